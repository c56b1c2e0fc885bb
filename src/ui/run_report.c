/* What is shown of a whole descent. */
#include "config.h"

#include "ui/run_report.h"

#include "cub3d/campaign/daily.h"
#include "cub3d/campaign/run_text.h"
#include "cub3d/game/ticks.h"
#include "cub3d/scene/floor_gen.h"
#include "cub3d/ui/messages.h"
#include "ui/descent_cards.h"

Track run_track(const RunSummary *run)
{
    if (run->floor.descent.edition == DESCENT_FIRST_EDITION)
        return (Track){0};
    const int above = (run->floor.depth - 1) / DESCENT_FLOORS * DESCENT_FLOORS;
    return (Track){DESCENT_FLOORS, FLOORS_PER_REGION, run->floors_cleared - above,
                   run->end == RUN_FELL};
}

static ShortString title_of(MapId floor)
{
    const char *practice = floor.descent.is_practice ? ", in practice" : "";
    if (floor.descent.is_daily)
        return shortf("The descent of %s%s", daily_date(floor.day).text, practice);
    return shortf("The descent of seed %" PRIu64 "%s", floor.seed, practice);
}

static ShortString details_of(const RunSummary *run)
{
    const DescentId id = run->floor.descent;
    const ShortString terms =
        shortf("%s, in %s", difficulty_def(run->difficulty)->name, ticks_as_clock(run->ticks).text);
    if (id.edition == DESCENT_FIRST_EDITION)
        return shortf("On %s", terms.text);
    return shortf("As the %s, %son %s", kit_def(id.kit)->title,
                  id.rank > 0 ? shortf("at rank %d ", id.rank).text : "", terms.text);
}

static const Texture *picture_of(const Ui *ui, const RunSummary *run)
{
    if (run->end != RUN_FELL)
        return kit_card(ui, run->floor.descent.kit).picture;
    if (run->cause.kind == SOURCE_CREATURE && run->cause.creature != CREATURE_NONE)
        return creature_card(ui, run->cause.creature).picture;
    return run->cause.kind == SOURCE_BARREL ? built_in_picture(ui, "barrel") : NULL;
}

static void add_row(Report *report, const char *what, ShortString amount, int64_t points)
{
    ReportRow *row = &report->rows[report->row_count++];
    SET_TEXT(row->what, what);
    SET_TEXT(row->amount, amount.text);
    SET_TEXT(row->points, run_points_text(points).text);
}

static void add_score(Report *report, const RunSummary *run)
{
    const struct {
        const char *what;
        ShortString amount;
    } parts[SCORE_PART_COUNT] = {
        [SCORE_FLOORS] = {"Floors cleared", shortf("%d", run->floors_cleared)},
        [SCORE_CREATURES] = {"Creatures", shortf("%d", run->stats.creatures)},
        [SCORE_TREASURE] = {"Treasure", shortf("%d", run->stats.treasure)},
        [SCORE_SECRETS] = {"Secrets", shortf("%d", run->stats.secrets)},
        [SCORE_WIN] = {"The win", {""}},
        [SCORE_SPEED] = {"Its time", ticks_as_clock(run->win_ticks)},
    };
    for (ScorePart part = 0; part < SCORE_PART_COUNT; part++)
        if (run_is_won(run) || (part != SCORE_WIN && part != SCORE_SPEED))
            add_row(report, parts[part].what, parts[part].amount, run_score_part(run, part));
    add_row(report, "Score", (ShortString){""}, run_score(run));
}

Report run_report(const Ui *ui, const RunSummary *run)
{
    Report report = {.headline.color = run_is_won(run)        ? THEME_ACCENT
                                       : run->end == RUN_FELL ? THEME_ALERT
                                                              : THEME_TEXT,
                     .track = run_track(run),
                     .picture = picture_of(ui, run),
                     .relics = run->relics};
    SET_TEXT(report.title, title_of(run->floor).text);
    SET_TEXT(report.headline.text, message_capitalized(run_end_text(run).text).text);
    SET_TEXT(report.details, details_of(run).text);
    add_score(&report, run);
    return report;
}
