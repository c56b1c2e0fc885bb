/* Decides when a session needs a new frame, and puts it on the terminal. */
#include "config.h"

#include "cub3d/app/presenter.h"

#include <string.h>

#include "cub3d/app/session_frame.h"
#include "cub3d/base/numbers.h"

void presenter_start_over(Presenter *presenter)
{
    const Size window = terminal_size();
    const Size largest = presenter->options->largest;
    presenter->size =
        (Size){min_int(window.cols, largest.cols), min_int(window.rows, largest.rows)};
    display_start_over(&presenter->display, size_area(presenter->size) < size_area(window));
    presenter->has_painted = false;
}

bool presenter_open(Presenter *presenter, Terminal *terminal, const Options *options, Time now)
{
    *presenter = (Presenter){.options = options};
    const Capabilities *capabilities = &terminal->capabilities;
    const Look look = options_look(options, capabilities->dialect.colors, capabilities->unicode);
    DisplaySettings settings = {options->painter, capabilities->dialect, options->fps,
                                options->bandwidth};
    settings.dialect.colors = look.colors;
    settings.dialect.any_block &= options->glyphs == CHOICE_AUTO && look.glyphs == GLYPHS_LOWER;
    if (!display_open(&presenter->display, terminal, settings, now) ||
        !frame_init(&presenter->frame, look))
        return false;
    presenter_start_over(presenter);
    return true;
}

void presenter_close(Presenter *presenter)
{
    display_close(&presenter->display);
    frame_free(&presenter->frame);
}

static void describe_link(const Presenter *presenter, char figures[FIGURES_SIZE])
{
    const Pacer *pacer = &presenter->display.pacer;
    figures[0] = '\0';
    if (options_has(presenter->options, OPTION_STATS))
        meter_describe(&presenter->display.meter,
                       pacer->hears_answers ? gauge_round_trip(&pacer->gauge) : 0, figures,
                       FIGURES_SIZE);
}

static bool picture_has_changed(const Presenter *presenter, const Session *session, Time now)
{
    return !presenter->has_painted || session->changed ||
           !pose_equals(presenter->pose, session_frame_pose(session, now));
}

static bool screen_is_current(const Presenter *presenter, const Session *session, Time now)
{
    char figures[FIGURES_SIZE];
    describe_link(presenter, figures);
    return presenter->display.is_exact && !picture_has_changed(presenter, session, now) &&
           strcmp(figures, presenter->figures) == 0;
}

static void paint(Presenter *presenter, Session *session, Time now)
{
    Display *display = &presenter->display;
    const bool at_rest = !picture_has_changed(presenter, session, now);
    describe_link(presenter, presenter->figures);
    const Surroundings surroundings = {presenter->size, presenter->figures,
                                       display->terminal->uses_mouse};
    session->out_of_memory |=
        !session_frame_compose(session, surroundings, now, &presenter->frame) ||
        !display_paint(display, &presenter->frame.canvas.grid, at_rest, now);
    presenter->pose = session_frame_pose(session, now);
    presenter->has_painted = true;
    session->changed = false;
}

Time presenter_update(Presenter *presenter, Session *session, Time now)
{
    display_advance(&presenter->display, now);
    if (!screen_is_current(presenter, session, now)) {
        const Time turn = display_next_turn(&presenter->display, now);
        if (turn > now)
            return turn;
        paint(presenter, session, now);
        return now;
    }
    return session_is_busy(session, now) ? now + SECOND / TICKS_PER_SECOND / 2 : NEVER;
}
