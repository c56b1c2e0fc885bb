/* The places to which "Continue" can lead, the likeliest first. */
#include "config.h"

#include "ui/solo/resume_options.h"

#include "cub3d/base/numbers.h"
#include "cub3d/campaign/daily.h"
#include "cub3d/game/ticks.h"

static ShortString level_label(const Campaign *campaign, int level)
{
    const int number = campaign_level_number(campaign, level);
    return number > 0 ? shortf("level %d", number) : shortf("%s", campaign->levels[level].id);
}

static ShortString place_name(MapId map, Day today)
{
    switch (map.kind) {
    case MAP_LEVEL:
        return level_label(map_id_campaign(map), map.level);
    case MAP_FILE:
        return shortf("own map");
    case MAP_ARENA:
        return shortf("lantern tag");
    case MAP_FLOOR:
        return shortf("%sfloor %d",
                      map.descent.is_practice ? "practice, "
                      : map.descent.is_daily  ? "daily, "
                                              : "",
                      map.depth);
    case MAP_DAILY:
        return map.day == today ? shortf("daily maze") : daily_date(map.day);
    default:
        return shortf("maze %dx%d", map.maze.cols, map.maze.rows);
    }
}

ShortString resume_option_label(const ResumeOption *option, const Ui *ui)
{
    const LoadRequest *request = &option->request;
    ShortString label = place_name(request->map, ui->today);
    if (option->ticks > 0)
        label = shortf("%s, %s", label.text, ticks_as_clock(option->ticks).text);
    /* A run keeps the difficulty that it began at. With no creatures, that is "explore". */
    const bool is_begun = option->ticks > 0 || request->map.depth > 1;
    if (is_begun && request->difficulty != DIFFICULTY_EXPLORE && !request->map.descent.is_daily &&
        request->difficulty != settings_difficulty(&ui->profile->settings))
        label = shortf("%s, %s", label.text, difficulty_def(request->difficulty)->name);
    return label;
}

/*
 * A folder's level is known by its name, since the file may have moved. A save on a map that only a
 * newer version has, or that has left the folder, is not offered.
 */
static bool find_map(const SoloGame *game, const Save *save, MapId *map)
{
    const Match *current = solo_match(game);
    const Campaign *campaign = map_id_campaign(current->map->id);
    if (campaign != &CAMPAIGN_BUNDLED) {
        *map = map_id_level(campaign, campaign_find(campaign, span_of(save->map.text)));
        return map->level != LEVEL_NONE;
    }
    if (!map_id_parse(buffer_text(&save->header.map), map))
        return false;
    map->depth = max_int(map->depth, save->header.depth);
    /* The file that is open has this layout, whatever has become of the one that the save names. */
    if (map->kind == MAP_FILE)
        map->path = current->map->id.kind == MAP_FILE &&
                            current->map->fingerprint == save->header.fingerprint
                        ? current->map->id.path
                        : "";
    return map->kind != MAP_FILE || game->options.opens_files;
}

/* A crash may leave the save of a try that has been scored. */
static bool is_used_try(const SoloGame *game, MapId map)
{
    const PastRun *past =
        floor_is_daily_try(map) ? history_try(&game->ui->profile->history, map.day) : NULL;
    return past && past->is_over;
}

static void add_save(ResumeOptions *options, const SoloGame *game, const Save *save,
                     const MapId *wanted)
{
    MapId map;
    for (int i = 0; i < options->count; i++)
        if (options->items[i].request.save == save->id)
            return;
    if (save->state == SAVE_LISTED && find_map(game, save, &map) && !is_used_try(game, map) &&
        (!wanted || map_id_equals(map, *wanted)))
        options->items[options->count++] =
            (ResumeOption){{map, save->header.difficulty, save->id}, save->header.ticks, false};
}

/* `wanted`, unless NULL, is the only map that will do. */
static void add_saves(ResumeOptions *options, const SoloGame *game, bool takes_stale,
                      const MapId *wanted)
{
    const Saves *saves = &game->ui->profile->saves;
    for (const Save *save = saves->items; save < saves->items + saves->count; save++)
        if (takes_stale || !save->is_stale)
            add_save(options, game, save, wanted);
}

static bool leads_to(const ResumeOptions *options, MapId map)
{
    for (int i = 0; i < options->count; i++)
        if (map_id_equals(options->items[i].request.map, map))
            return true;
    return false;
}

static MapId next_map(const SoloGame *game)
{
    const Campaign *campaign = map_id_campaign(solo_match(game)->map->id);
    const int level = campaign_next(campaign, &game->ui->profile->progress);
    if (level == LEVEL_NONE && campaign == &CAMPAIGN_BUNDLED)
        return map_id_daily(game->ui->today);
    return map_id_level(campaign, level == LEVEL_NONE ? 0 : level);
}

/* Before its first move, a run gives way to one that was left on the same map. */
static void add_current(ResumeOptions *options, const SoloGame *game)
{
    const Match *match = solo_match(game);
    const int64_t ticks = match->descent.ticks + match_solo_player(match)->ticks;
    options->items[options->count++] =
        (ResumeOption){{match->map->id, match->config.difficulty, SAVE_NONE}, ticks, true};
    const Save *earlier = saves_newest_listed(&game->ui->profile->saves, match_run_name(match));
    if (earlier && ticks == 0 && match->map->id.depth <= 1) {
        add_save(options, game, earlier, NULL);
        options->selected = options->count - 1;
    }
}

void resume_options_list(ResumeOptions *options, const SoloGame *game)
{
    const MapId next = next_map(game);
    options->count = options->selected = 0;
    if (game->is_players_choice && !solo_game_is_over(game))
        add_current(options, game);
    add_saves(options, game, false, NULL);
    add_saves(options, game, true, &next);
    if (!leads_to(options, next))
        options->items[options->count++] = (ResumeOption){.request.map = next};
    add_saves(options, game, true, NULL);
}
