/* Puts a View and a Hud on the terminal, whenever they differ from the last frame. */
#include "config.h"

#include "cub3d/client/presenter.h"

#include <string.h>

#include "cub3d/base/numbers.h"

#define NOTICE_TIME (10 * SECOND)

void presenter_open(Presenter *presenter, Terminal *terminal, LookChoice look,
                    DisplaySettings settings, Time now)
{
    *presenter =
        (Presenter){.notice_changes_at = terminal->capabilities.multiplexer == MULTIPLEXER_NONE
                                             ? NEVER
                                             : now + DISPLAY_NOTICE_DELAY};
    presenter->is_unshaded = look.is_unshaded;
    Dialect dialect = terminal->capabilities.dialect;
    const Look chosen = look_choose(look, dialect.colors, terminal->capabilities.unicode);
    presenter->plain_glyphs = chosen.glyphs == GLYPHS_BLOCKS ? GLYPHS_LOWER : chosen.glyphs;
    dialect.colors = chosen.colors;
    dialect.any_block &= chosen.glyphs == GLYPHS_BLOCKS ||
                         (look.glyphs == CHOICE_AUTO && chosen.glyphs == GLYPHS_LOWER);
    display_open(&presenter->display, terminal, settings, dialect, now);
    if (!frame_init(&presenter->frame, chosen))
        presenter->display.failure = DISPLAY_OUT_OF_MEMORY;
}

void presenter_close(Presenter *presenter)
{
    display_close(&presenter->display);
    frame_free(&presenter->frame);
}

static Time paint_if_due(Presenter *presenter, ScreenOutput *output, const Settings *settings,
                         Time now)
{
    Display *display = &presenter->display;
    View *view = &output->view;
    Hud *hud = &output->hud;
    const int64_t anim_frame = view->anim_frame;
    if (!presenter->frame.is_animated)
        view->anim_frame = presenter->view.anim_frame;

    /* The link's figures change as the picture sharpens, which must not pass for motion. */
    memcpy(hud->status.link_stats, presenter->hud.status.link_stats, sizeof hud->status.link_stats);
    const bool is_finer =
        presenter_caps(presenter).has_finer_blocks && settings_is_on(settings, SETTING_GLYPHS);
    const Glyphs glyphs = is_finer ? GLYPHS_BLOCKS : presenter->plain_glyphs;
    const bool at_rest = display->has_painted && glyphs == presenter->frame.canvas.look.glyphs &&
                         view_equals(view, &presenter->view) && hud_equals(hud, &presenter->hud);
    display_format_stats(display, hud->status.link_stats, sizeof hud->status.link_stats);
    if (at_rest && display->is_exact &&
        strcmp(hud->status.link_stats, presenter->hud.status.link_stats) == 0)
        return output->next_change;

    const Time turn = display_next_frame_time(display, now);
    if (turn > now)
        return turn;
    view->anim_frame = anim_frame;
    presenter->frame.canvas.look.glyphs = glyphs;
    presenter->view = *view;
    presenter->hud = *hud;
    if (frame_compose(&presenter->frame, display->size, view, hud))
        display_paint(display, &presenter->frame.canvas.grid, at_rest, now);
    else
        display->failure = DISPLAY_OUT_OF_MEMORY;
    return now;
}

Time presenter_update(Presenter *presenter, ScreenOutput *output, const Settings *settings,
                      Notice warning, Time now)
{
    if (now >= presenter->notice_changes_at) {
        presenter->notice =
            presenter->notice.cause ? (Notice){0} : display_notice(&presenter->display);
        presenter->notice_changes_at = presenter->notice.cause ? now + NOTICE_TIME : NEVER;
    }
    const Notice notice = warning.cause ? warning : presenter->notice;
    if (notice.cause) {
        SET_TEXT(output->hud.banners.notice[0], notice.cause);
        SET_TEXT(output->hud.banners.notice[1], notice.remedy);
    }
    display_advance(&presenter->display, now);
    terminal_use_mouse(presenter->display.terminal, settings_is_on(settings, SETTING_MOUSE));
    return min_int64(paint_if_due(presenter, output, settings, now), presenter->notice_changes_at);
}
