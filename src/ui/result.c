/* What is shown at an exit. */
#include "config.h"

#include "ui/result.h"

#include "cub3d/campaign/medal.h"
#include "cub3d/game/ticks.h"

static const struct {
    const char *name, *stars;
    Rgb color;
} MEDALS[] = {
    [MEDAL_NONE] = {"none", "   ", THEME_DIM},
    [MEDAL_BRONZE] = {"bronze", "★  ", 0xe0915a},
    [MEDAL_SILVER] = {"silver", "★★ ", 0xe4ecf7},
    [MEDAL_GOLD] = {"gold", "★★★", THEME_ACCENT},
};

/* All that the match's map holds. */
static Stats result_totals(const Match *match)
{
    const Scene *scene = match->map->scene;
    Stats totals = {.creatures = match->game.creature_count};
    for (size_t i = 0; i < scene_area(scene); i++) {
        const TileType *type = &scene->legend[scene->tiles[i]];
        totals.keys += type->kind == TILE_KEY;
        totals.treasure += tile_type_item(type) == ITEM_TREASURE;
        totals.secrets += type->kind == TILE_SECRET;
    }
    return totals;
}

static void add_best(Panel *panel, const Result *result, int64_t ticks)
{
    const bool is_record =
        result->counts && (result->best_before == 0 || ticks < result->best_before);
    const int64_t best = is_record ? ticks : result->best_before;
    if (is_record && !result->best_before) {
        panel_add(panel, "", "your first finish here!")->color = THEME_ACCENT;
        return;
    }
    panel_add(panel, "Best time", best ? ticks_as_duration(best).text : "-");
    if (is_record) {
        const double seconds = (double)(result->best_before - best) / (double)TICKS_PER_SECOND;
        panel_add(panel, "", shortf("a new record, by %.2f s", seconds).text)->color = THEME_ACCENT;
    }
}

static void add_medal(Panel *panel, int par, int64_t ticks)
{
    const Medal medal = medal_for(par, ticks);
    if (medal != MEDAL_NONE)
        panel_add(panel, "Medal", shortf("%s %s", MEDALS[medal].name, MEDALS[medal].stars).text)
            ->color = MEDALS[medal].color;
    if (medal != MEDAL_GOLD)
        panel_add(panel, "To beat",
                  shortf("%s at %s", MEDALS[medal + 1].name,
                         ticks_as_clock(medal_time(par, medal + 1)).text)
                      .text);
}

static void add_count(Panel *panel, const char *what, int found, int total)
{
    if (total > 0)
        panel_add(panel, what, shortf("%d of %d", found, total).text)->color =
            found == total ? THEME_ACCENT : THEME_DIM;
}

static void add_stats(Panel *panel, const Match *match)
{
    const Stats *stats = &match_solo_player(match)->stats;
    const Stats totals = result_totals(match);
    add_count(panel, "Keys", stats->keys, totals.keys);
    add_count(panel, "Creatures", stats->creatures, totals.creatures);
    add_count(panel, "Treasure", stats->treasure, totals.treasure);
    add_count(panel, "Secrets", stats->secrets, totals.secrets);
    if (stats->deaths > 0)
        panel_add(panel, "Falls", shortf("%d", stats->deaths).text);
    panel_add(panel, "Explored", shortf("%d%%", game_explored(&match->game, SOLO_PLAYER)).text);
}

static ShortString title_of(const Result *result, const Match *match)
{
    const char *what = game_mode(match->config.mode)->title;
    if (result->ends_episode)
        what = map_id_campaign(match->map->id)->episode_count > 1 ? "Episode" : "Campaign";
    return shortf("%s complete", what ? what : "Level");
}

Panel result_panel(const Result *result, const Match *match)
{
    const int64_t ticks = match_solo_player(match)->ticks;
    const int par = match->map->scene->caption.par;
    Panel panel = {.selected = PANEL_NO_SELECTION};
    SET_TEXT(panel.title, title_of(result, match).text);
    panel_add(&panel, "Time", ticks_as_duration(ticks).text)->color = THEME_TEXT;
    if (result->shows_best)
        add_best(&panel, result, ticks);
    if (par > 0)
        panel_add(&panel, "Par", ticks_as_duration(medal_time(par, MEDAL_GOLD)).text);
    if (par > 0 && result->counts)
        add_medal(&panel, par, ticks);
    add_stats(&panel, match);
    if (result->share_text.text[0]) {
        panel_add(&panel, "", "");
        panel_add(&panel, result->share_text.text, "");
        panel_note(&panel, "That line is printed when you quit, to paste to a friend.");
    }
    return panel;
}

PanelLine result_level_line(MapId level, const Progress *progress, Difficulty difficulty)
{
    const Level *listed = &map_id_campaign(level)->levels[level.level];
    const int64_t best = level_best(listed, progress, difficulty);
    const Medal medal = medal_for(listed->par, best);
    const ShortString time =
        best ? ticks_as_duration(best) : shortf("%s", listed->has_exit ? "-" : "no exit");
    PanelLine line = {.color = MEDALS[medal].color};
    SET_TEXT(line.first, campaign_level_title(map_id_campaign(level), level.level).text);
    SET_TEXT(line.second, shortf("%s %s", time.text, MEDALS[medal].stars).text);
    return line;
}
