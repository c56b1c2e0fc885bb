/* The end of a solo descent. */
#include "config.h"

#include "ui/solo/descent_end.h"

#include <string.h>

#include "cub3d/campaign/run_text.h"
#include "cub3d/match/descent.h"
#include "cub3d/ui/messages.h"
#include "ui/run_report.h"
#include "ui/solo/slow_turn.h"

#define VERSE_TIME (3500 * MILLISECOND)
/* An Enter that was meant to skip the story must not also leave the report. */
#define REPORT_INPUT_DELAY SECOND

enum {
    LIST_COLS = 48 /* with its label and a count of the rest, a list is one row of the report */
};

static const char *const VERSES[] = {
    "The Eclipse is out, and the dark is only dark.", "You climb, past every door that you opened.",
    "The last stair is warm under your hand.",        "It is morning, the first in a long while.",
    "Below, the floors are already shifting.",
};

/* In The Harbor, where the turn passes the town and then the open sea. */
static const Pose QUAY = {{FIXED_ONE * 67 / 2, FIXED_ONE * 7 / 2}, 150 * ANGLE_DEGREE};

typedef struct {
    Screen screen;
    SoloGame *game;
    Report report;
    bool has_climbed_out; /* and so the backdrop is the morning above */
    Time story_ends;      /* and the report is shown */
    SlowTurn morning;
} DescentEnd;

/* Taken from the history before a run is added and after, to tell what the run has changed. */
typedef struct {
    int kits, ranks;
    int64_t best_score; /* -1 if there was no best run */
    int pages;          /* of the book */
    RelicSet stars;
    FeatSet feats;
} Achievements;

static Achievements achievements_of(const History *history)
{
    const PastRun *best = history_best(history);
    return (Achievements){history_open_kits(history),
                          history_open_ranks(history),
                          best ? run_score(&best->summary) : -1,
                          history_pages_filled(history),
                          history->stars,
                          history->feats};
}

static ShortString opened_text(Achievements before, Achievements after)
{
    const ShortString kit = shortf("the %s's kit", kit_def((KitKind)(after.kits - 1))->title);
    const ShortString rank = shortf("rank %d", after.ranks - 1);
    const bool has_kit = after.kits > before.kits;
    const bool has_rank = after.ranks > before.ranks;
    if (!has_kit && !has_rank)
        return (ShortString){""};
    return shortf("This win opens %s%s%s.", has_kit ? kit.text : "",
                  has_kit && has_rank ? " and " : "", has_rank ? rank.text : "");
}

static ShortString record_text(Achievements before, Achievements after, int streak)
{
    const int pages = after.pages - before.pages;
    ShortString text = {""};
    if (before.best_score >= 0 && after.best_score > before.best_score)
        text = shortf("Your best, by %s! ",
                      run_points_text(after.best_score - before.best_score).text);
    else if (before.best_score >= 0)
        text = shortf("Your best is %s. ", run_points_text(before.best_score).text);
    if (streak > 1)
        text = shortf("%s%d days in a row. ", text.text, streak);
    if (pages > 0)
        text = shortf("%s%s in the book.", text.text, plural(pages, "new page").text);
    return text;
}

static const char *relic_title(int kind)
{
    return relic_def((RelicKind)kind)->title;
}

static const char *feat_title(int feat)
{
    return feat_def(feat)->title;
}

/* As "New stars: Flint, Spur and 9 more.", or empty for an empty set. */
static ShortString awards_text(const char *noun, uint64_t set, const char *(*title)(int member))
{
    const int count = __builtin_popcountll(set);
    ShortString list = {""};
    for (; set; set &= set - 1) {
        const ShortString longer =
            shortf("%s%s%s", list.text, list.text[0] ? ", " : "", title(__builtin_ctzll(set)));
        if (strlen(longer.text) > LIST_COLS)
            break;
        list = longer;
    }
    if (count == 0)
        return list;
    return shortf("New %s%s: %s%s.", noun, count > 1 ? "s" : "", list.text,
                  set ? shortf(" and %d more", __builtin_popcountll(set)).text : "");
}

/* Most feats need a win, so they are no advice for a player who is still far from one. */
static ShortString suggestion_text(const History *history)
{
    const PastRun *best = history_best(history);
    const bool is_near_win = best && best->summary.floor.depth > DESCENT_FLOORS / 2;
    const FeatDef *feat = is_near_win ? feat_to_suggest(history->feats, history->played) : NULL;
    return feat ? shortf("A feat to try: %s. %s", feat->title, feat->text) : (ShortString){""};
}

/* Another window may have finished a run since this one began, so the history is read again. */
static void store_run(SoloGame *game, const RunSummary *run, Report *report)
{
    Ui *ui = game->ui;
    const History *history = &ui->profile->history;
    const bool is_try = floor_is_daily_try(run->floor);
    profile_refresh_history(ui->profile);
    const PastRun *earlier = is_try ? history_try(history, run->floor.day) : NULL;
    if (run->floor.descent.is_practice || !solo_game_sets_time(game) ||
        (earlier && earlier->is_over)) {
        saves_set_state(&ui->profile->saves, game->save, SAVE_DELETED);
        report_add_note(report, "This was practice, which leaves no record.", THEME_DIM);
        return;
    }
    const Achievements before = achievements_of(history);
    ui->out_of_memory |= !profile_add_run(ui->profile, &(PastRun){*run, ui->today, true},
                                          &solo_match(game)->recording, game->save);
    const Achievements after = achievements_of(history);
    const int streak = is_try ? history_streak(history, ui->today) : 0;
    report_add_note(report, opened_text(before, after).text, THEME_ACCENT);
    report_add_note(report, awards_text("star", after.stars & ~before.stars, relic_title).text,
                    THEME_ACCENT);
    report_add_note(report, awards_text("feat", after.feats & ~before.feats, feat_title).text,
                    THEME_ACCENT);
    report_add_note(report, record_text(before, after, streak).text, THEME_TEXT);
    report_add_note(report, suggestion_text(history).text, THEME_NOTE);
    if (is_try) {
        ui->share_text = run_share_text(run);
        report_add_note(report, ui->share_text.text, THEME_ACCENT);
        report_add_note(report, "That line is printed when you quit, to paste to a friend.",
                        THEME_DIM);
    }
}

static void go_again(SoloGame *game, Time now)
{
    const Match *match = solo_match(game);
    LoadRequest request = {.difficulty = settings_difficulty(&game->ui->profile->settings)};
    game_mode(match->config.mode)
        ->next_map((Outcome){.map = match->map->id}, &game->ui->random, &request.map);
    solo_game_request(game, request, NULL, now);
}

static bool handle(Screen *screen, const UiInput *input)
{
    DescentEnd *end = (DescentEnd *)screen;
    if (input_is_enter(input) && input->now < end->story_ends + REPORT_INPUT_DELAY)
        end->story_ends = min_int64(end->story_ends, input->now - REPORT_INPUT_DELAY);
    else if (input_is_enter(input) && end->game->options.allows_next_run)
        go_again(end->game, input->now);
    else
        return false;
    return true;
}

static Time after_input(Screen *screen, Time now)
{
    DescentEnd *end = (DescentEnd *)screen;
    if (end->has_climbed_out)
        slow_turn_load(&end->morning, screen->ui, now);
    return NEVER;
}

static void draw_story(const DescentEnd *end, ScreenOutput *output, Time now)
{
    const int64_t verse = (now - end->morning.began) / VERSE_TIME;
    SET_TEXT(output->hud.banners.hint, VERSES[verse]);
    SET_TEXT(output->hud.status.name, "Morning");
    SET_TEXT(output->hud.status.reminder, "Enter goes on");
    output->next_change =
        min_int64(output->next_change, end->morning.began + (verse + 1) * VERSE_TIME);
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    const DescentEnd *end = (DescentEnd *)screen;
    if (end->has_climbed_out)
        slow_turn_draw(&end->morning, end->game, output, now);
    output->hud.offer.count = 0;
    if (now < end->story_ends) {
        draw_story(end, output, now);
        return;
    }
    output->hud.report = end->report;
    SET_TEXT(output->hud.status.reminder,
             message_reminder(ui_bindings(screen->ui), screen->ui->caps.has_lobby).text);
}

static void destroy(Screen *screen)
{
    preview_free(&((DescentEnd *)screen)->morning.preview);
}

static ShortString keys_text(const SoloGame *game)
{
    const Bindings *bindings = ui_bindings(game->ui);
    const bool is_daily = solo_match(game)->map->id.descent.is_daily;
    if (!game->options.allows_next_run)
        return (ShortString){""};
    return shortf("Enter: a new descent%s%s",
                  message_key_within(bindings, "   ", ACTION_RETRY,
                                     is_daily ? ": practise" : ": this one again")
                      .text,
                  game->options.has_menu
                      ? message_key_within(bindings, "   ", ACTION_MENU, ": menu").text
                      : "");
}

void descent_end_open(SoloGame *game, Time now)
{
    static const ScreenType type = {.level = SCREEN_PAUSING,
                                    .handle = handle,
                                    .after_input = after_input,
                                    .draw = draw,
                                    .destroy = destroy};
    const RunSummary run = descent_summary(solo_match(game), SOLO_PLAYER);
    Report report = run_report(game->ui, &run);
    if (run.end == RUN_FELL && !run_is_won(&run))
        report_add_note(&report, message_death_cause(run.cause, SOLO_PLAYER).advice, THEME_NOTE);
    if (!game->is_finished)
        store_run(game, &run, &report);
    game->save = SAVE_NONE;
    game->is_finished = true;
    game->ui->news_until = 0;
    SET_TEXT(report.keys, keys_text(game).text);
    screen_close_above(game->top);
    DescentEnd *end = screen_push(game->ui, &type, sizeof *end);
    if (!end)
        return;
    end->game = game;
    end->report = report;
    end->has_climbed_out = run.end == RUN_CLIMBED_OUT;
    end->story_ends =
        end->has_climbed_out ? now + COUNT_OF(VERSES) * VERSE_TIME : now - REPORT_INPUT_DELAY;
    end->morning =
        (SlowTurn){.level = map_id_level(&CAMPAIGN_BUNDLED, bundled_find_level("harbor")),
                   .pose = QUAY,
                   .began = now};
}
