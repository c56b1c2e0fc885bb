/* The tally at an exit, and the campaign's at its end. */
#include "config.h"

#include "cub3d/session/result.h"

#include <stdio.h>

#include "cub3d/base/numbers.h"
#include "cub3d/game/ticks.h"
#include "cub3d/session/wording.h"

enum {
    ENDING_MAX_LEVELS = 12 /* that are listed one by one */
};

static const struct {
    const char *name, *stars;
    Rgb color;
    int halves_of_par;
} MEDALS[] = {
    [MEDAL_NONE] = {"none", "   ", THEME_DIM, 0},
    [MEDAL_BRONZE] = {"bronze", "★  ", 0xe0915a, 6},
    [MEDAL_SILVER] = {"silver", "★★ ", 0xe4ecf7, 3},
    [MEDAL_GOLD] = {"gold", "★★★", THEME_ACCENT, 2},
};

/* The longest that earns it, in ticks. */
static int64_t medal_time(int par, Medal medal)
{
    return (int64_t)par * MEDALS[medal].halves_of_par / 2 * TICKS_PER_SECOND;
}

Medal result_medal(int par, int64_t ticks)
{
    /* Times are shown in tenths, and one that reads the same as the target has met it. */
    const int64_t shown = ticks - ticks % (TICKS_PER_SECOND / 10);
    Medal medal = par > 0 && ticks > 0 ? MEDAL_GOLD : MEDAL_NONE;
    while (medal != MEDAL_NONE && shown > medal_time(par, medal))
        medal--;
    return medal;
}

Result result_of(const Run *run, bool counts)
{
    Result result = {.ticks = run_player(run)->ticks,
                     .counts = counts,
                     .explored = game_explored(&run->game, RUN_PLAYER)};
    for (size_t i = 0; i < scene_area(run->scene); i++) {
        const TileKind kind = run->scene->legend[run->scene->tiles[i]].kind;
        result.most.keys += kind == TILE_KEY;
        result.most.treasure += run->scene->legend[run->scene->tiles[i]].item == ITEM_TREASURE;
        result.most.secrets += kind == TILE_SECRET;
    }
    result.most.creatures = run->game.has_creatures ? run->scene->creature_count : 0;
    return result;
}

static void add_best(Panel *panel, const Result *result)
{
    const bool is_record =
        result->counts && (result->best_before == 0 || result->ticks < result->best_before);
    const int64_t best = is_record ? result->ticks : result->best_before;
    panel_add(panel, "Best time", best ? ticks_as_duration(best).text : "-");
    if (is_record && result->best_before) {
        const double seconds = (double)(result->best_before - best) / (double)TICKS_PER_SECOND;
        panel_add(panel, "", shortf("a new record, by %.2f s", seconds).text)->color = THEME_ACCENT;
    }
}

static void add_medal(Panel *panel, const Result *result, int par)
{
    const Medal medal = result_medal(par, result->ticks);
    panel_add(panel, "Par", ticks_as_duration(medal_time(par, MEDAL_GOLD)).text);
    if (!result->counts)
        return;
    panel_add(panel, "Medal",
              medal == MEDAL_NONE ? "-"
                                  : shortf("%s %s", MEDALS[medal].name, MEDALS[medal].stars).text)
        ->color = MEDALS[medal].color;
    if (medal != MEDAL_GOLD)
        panel_add(panel, "",
                  shortf("%s at %s", MEDALS[medal + 1].name,
                         ticks_as_clock(medal_time(par, medal + 1)).text)
                      .text);
}

static void add_count(Panel *panel, const char *what, int found, int most)
{
    if (most > 0)
        panel_add(panel, what, shortf("%d of %d", found, most).text)->color =
            found == most ? THEME_ACCENT : THEME_DIM;
}

static void add_tally(Panel *panel, const Result *result, const Run *run)
{
    const Stats *tally = &run_player(run)->stats;
    add_count(panel, "Keys", tally->keys, result->most.keys);
    add_count(panel, "Creatures", tally->creatures, result->most.creatures);
    add_count(panel, "Treasure", tally->treasure, result->most.treasure);
    add_count(panel, "Secrets", tally->secrets, result->most.secrets);
    if (tally->deaths > 0 && run->map.kind != MAP_FLOOR)
        panel_add(panel, "Falls", shortf("%d", tally->deaths).text);
    panel_add(panel, "Explored", shortf("%d%%", result->explored).text);
}

static void add_depth(Panel *panel, const Run *run, const Progress *progress)
{
    const int best = progress_best_depth(progress, run->recording.difficulty);
    panel_add(panel, "Depth", shortf("%d", run->map.depth).text)->color = THEME_TEXT;
    panel_add(panel, "Best depth", shortf("%d", max_int(best, run->map.depth)).text);
}

static const char *title_of(const Result *result, const Run *run)
{
    if (game_is_dead(&run->game, RUN_PLAYER))
        return "The descent ends";
    if (result->ends_episode)
        return map_id_campaign(run->map)->episode_count > 1 ? "Episode complete"
                                                            : "Campaign complete";
    return run->map.kind == MAP_DAILY ? "Daily maze complete" : "Level complete";
}

Panel result_panel(const Result *result, const Run *run, const Profile *profile, const char *next,
                   bool may_retry)
{
    Panel panel = {.selected = PANEL_NO_SELECTION};
    snprintf(panel.title, sizeof panel.title, "%s", title_of(result, run));
    if (run->map.kind == MAP_FLOOR) {
        add_depth(&panel, run, profile->progress);
    } else {
        panel_add(&panel, "Time", ticks_as_duration(result->ticks).text)->color = THEME_TEXT;
        if (result->counts || may_retry)
            add_best(&panel, result);
    }
    if (run->scene->caption.par > 0)
        add_medal(&panel, result, run->scene->caption.par);
    add_tally(&panel, result, run);
    if (result->boast.text[0]) {
        panel_add(&panel, "", "");
        panel_add(&panel, result->boast.text, "");
        panel_note(&panel, "That line is printed when you quit, to paste to a friend.");
    }
    const ShortString retry =
        wording_key_and(&profile->settings.bindings, ACTION_RETRY, ": try again");
    if (next || may_retry)
        panel_add(&panel, "", "");
    if (next)
        panel_add(&panel, shortf("Enter: %s", next).text, "");
    /* On a map that stands alone, Enter already offers another go. */
    if (may_retry && retry.text[0] && run->map.kind != MAP_FILE)
        panel_add(&panel, retry.text, "");
    return panel;
}

void result_add_level(Panel *panel, MapId level, const Progress *progress, Difficulty difficulty)
{
    const Level *listed = &map_id_campaign(level)->levels[level.level];
    const int64_t best = level_best(listed, progress, difficulty);
    const Medal medal = result_medal(listed->par, best);
    const ShortString time =
        best ? ticks_as_duration(best) : shortf("%s", listed->has_exit ? "-" : "no exit");
    panel_add(panel, shortf("%d %s", level.level + 1, listed->title).text,
              shortf("%s %s", time.text, MEDALS[medal].stars).text)
        ->color = MEDALS[medal].color;
}

Panel result_ending(const Run *last, const Profile *profile)
{
    const Progress *progress = profile->progress;
    /* A level without creatures has no difficulty, though others in its episode may. */
    const Difficulty difficulty = last->scene->creature_count > 0
                                      ? last->recording.difficulty
                                      : settings_difficulty(&profile->settings);
    const Campaign *campaign = map_id_campaign(last->map);
    const Episode *episode = campaign_episode_of(campaign, last->map.level);
    Panel panel = {.title = "The End", .selected = PANEL_NO_SELECTION, .is_table = true};
    int64_t total = 0;
    for (int i = episode->first; i < episode->first + episode->count; i++) {
        if (episode->count <= ENDING_MAX_LEVELS)
            result_add_level(&panel, map_id_level(campaign, i), progress, difficulty);
        /* A time in the file may be any number. */
        total += min_int64(level_best(&campaign->levels[i], progress, difficulty),
                           INT64_MAX / episode->count);
    }
    panel_add(&panel, "In all", shortf("%s    ", ticks_as_duration(total).text).text)->color =
        THEME_TEXT;
    if (episode + 1 < campaign->episodes + campaign->episode_count) {
        snprintf(panel.title, sizeof panel.title, "The end of %s", episode->title);
        panel_add(&panel, shortf("Next: %s", episode[1].title).text, "");
    }
    panel_note(&panel, episode->ending.story);
    return panel;
}
