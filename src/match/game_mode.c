/* The ways to play, as rows. */
#include "config.h"

#include "cub3d/match/game_mode.h"

#include "cub3d/base/numbers.h"
#include "cub3d/game/ticks.h"

enum {
    TAG_PLAYERS = 4,
    EPISODE_VARIANTS = 6, /* a level of the last episode to start at */
};

#define FIND_THE_KEY "Find the key, then the way out."
#define RACE_ARRIVAL (INT64_C(1) << 40) /* the score for arriving at tick 0 */

static const Size RACE_MAZES[] = {{21, 17}, {31, 25}, {13, 11}};

static int64_t score_tags(const Stats *stats, int64_t exit_tick)
{
    (void)exit_tick;
    return stats->tags;
}

static int64_t score_kills(const Stats *stats, int64_t exit_tick)
{
    (void)exit_tick;
    return stats->creatures;
}

static ShortString count_text(int64_t score)
{
    return shortf("%2d", (int)score);
}

static int64_t score_race(const Stats *stats, int64_t exit_tick)
{
    return exit_tick > 0 ? RACE_ARRIVAL - exit_tick : stats->keys > 0;
}

static ShortString race_text(int64_t score)
{
    return score > 1 ? ticks_as_duration(RACE_ARRIVAL - score) : shortf("%s", score ? "key" : "-");
}

static ModeVariant tag_variant(int index)
{
    return index == 0 ? (ModeVariant){{"with bots"}, TAG_PLAYERS} : (ModeVariant){{"no bots"}, 0};
}

static MapId arena(int number, Random *random)
{
    return (MapId){
        .kind = MAP_ARENA, .level = number % bundled_arena_count(), .seed = random_next(random)};
}

static MapId first_arena(int variant, Random *random)
{
    (void)variant;
    return arena(random_below(random, bundled_arena_count()), random);
}

static bool next_arena(Outcome outcome, Random *random, MapId *next)
{
    *next = arena(outcome.map.level + 1, random);
    return true;
}

static MapId episode_level(int number, Random *random)
{
    (void)random;
    const Episode *episode = bundled_episode(EPISODE_LONG_NIGHT);
    return map_id_level(&CAMPAIGN_BUNDLED, episode->first + number % episode->count);
}

static ModeVariant episode_variant(int index)
{
    return (ModeVariant){shortf("%s", bundled_level(episode_level(index, NULL).level)->title), 0};
}

/* A level that nobody finished is played again. */
static bool next_episode_level(Outcome outcome, Random *random, MapId *next)
{
    *next =
        episode_level(outcome.map.level - episode_level(0, random).level + outcome.is_won, random);
    return true;
}

static ModeVariant only_variant(int index)
{
    (void)index;
    return (ModeVariant){0};
}

static MapId first_floor(int variant, Random *random)
{
    (void)variant;
    return map_id_new_descent(random);
}

static bool next_descent(Outcome outcome, Random *random, MapId *next)
{
    *next = map_id_new_descent(random);
    if (!outcome.map.descent.is_daily) {
        next->descent.rank = outcome.map.descent.rank;
        next->descent.kit = outcome.map.descent.kit;
    }
    return true;
}

static ModeVariant race_variant(int index)
{
    return (ModeVariant){shortf("%dx%d", RACE_MAZES[index].cols, RACE_MAZES[index].rows), 0};
}

static MapId first_race(int variant, Random *random)
{
    return map_id_new_maze(RACE_MAZES[variant], random);
}

static bool next_maze(Outcome outcome, Random *random, MapId *next)
{
    *next = map_id_new_maze(outcome.map.maze, random);
    return true;
}

/*
 * The prologue leads to the descent. After an episode's last level comes the first one in it that
 * is still unfinished.
 */
static bool next_level(Outcome outcome, Random *random, MapId *next)
{
    const Campaign *campaign = map_id_campaign(outcome.map);
    if (campaign_is_prologue(campaign, outcome.map.level)) {
        *next = map_id_new_descent(random);
        return true;
    }
    const Episode *episode = campaign_episode_of(campaign, outcome.map.level);
    const bool is_last = outcome.map.level + 1 == episode->first + episode->count;
    const int level = episode->is_extra ? campaign_next(campaign, outcome.progress)
                      : is_last         ? campaign_next_in(campaign, episode, outcome.progress)
                                        : outcome.map.level + 1;
    *next = map_id_level(campaign, level);
    return level != LEVEL_NONE;
}

static bool same_map(Outcome outcome, Random *random, MapId *next)
{
    (void)random;
    *next = outcome.map;
    return true;
}

static bool no_next_map(Outcome outcome, Random *random, MapId *next)
{
    same_map(outcome, random, next);
    return false;
}

static const GameMode MODES[MODE_COUNT] = {
    [MODE_TAG] = {.title = "Lantern tag",
                  .about = "Tag rivals with bolts of light; the first to ten wins",
                  .rules = {.difficulty = DIFFICULTY_HARD,
                            .is_free_for_all = true,
                            .is_pvp = true,
                            .tags_to_win = 10},
                  .has_fixed_difficulty = true,
                  .next_map = next_arena,
                  .next_label = "the next arena",
                  .room_prefix = "tag",
                  .countdown = 3,
                  .briefing = "Three bolts tag a rival.",
                  .variant_count = 2,
                  .variant = tag_variant,
                  .first_map = first_arena,
                  .score = score_tags,
                  .score_text = count_text},
    [MODE_COOP_EPISODE] = {.title = "The Long Night, together",
                           .about = "Six levels with creatures, side by side",
                           .rules = {.difficulty = DIFFICULTY_NORMAL},
                           .has_fixed_difficulty = true,
                           .next_map = next_episode_level,
                           .room_prefix = "night",
                           .variant_count = EPISODE_VARIANTS,
                           .variant = episode_variant,
                           .first_map = episode_level,
                           .score = score_kills,
                           .score_text = count_text},
    [MODE_COOP_DESCENT] = {.title = "The descent, together",
                           .about = "Twelve floors of relics; revive a friend who falls",
                           .goal = FIND_THE_KEY,
                           .rules = {.difficulty = DIFFICULTY_NORMAL,
                                     .has_one_life = true,
                                     .allows_revival = true},
                           .has_fixed_difficulty = true,
                           .next_map = next_descent,
                           .room_prefix = "descent",
                           .variant_count = 1,
                           .variant = only_variant,
                           .first_map = first_floor,
                           .score = score_kills,
                           .score_text = count_text},
    [MODE_RACE] = {.title = "A race through a maze",
                   .about = "Find the key, and be the first out",
                   .goal = FIND_THE_KEY,
                   .rules = {.is_free_for_all = true, .keys_stay = true, .exit_needs_key = true},
                   .has_fixed_difficulty = true,
                   .next_map = next_maze,
                   .room_prefix = "race",
                   .countdown = 4,
                   .briefing = FIND_THE_KEY,
                   .variant_count = COUNT_OF(RACE_MAZES),
                   .variant = race_variant,
                   .first_map = first_race,
                   .score = score_race,
                   .score_text = race_text},
    [MODE_CAMPAIGN] = {.next_map = next_level},
    [MODE_SINGLE_MAP] = {.next_map = same_map, .next_label = "play again"},
    [MODE_MAZE] = {.goal = FIND_THE_KEY, .next_map = next_maze, .next_label = "another maze"},
    [MODE_DAILY] = {.title = "Daily maze", .goal = FIND_THE_KEY, .next_map = no_next_map},
    [MODE_DESCENT] = {.goal = FIND_THE_KEY,
                      .rules = {.has_one_life = true},
                      .next_map = next_descent,
                      .next_label = "a new descent"},
};

const GameMode *game_mode(GameModeId id)
{
    return &MODES[id];
}

GameModeId game_mode_for_map(MapId map)
{
    static const GameModeId modes[] = {
        [MAP_LEVEL] = MODE_CAMPAIGN, [MAP_ARENA] = MODE_TAG,     [MAP_FILE] = MODE_SINGLE_MAP,
        [MAP_MAZE] = MODE_MAZE,      [MAP_FLOOR] = MODE_DESCENT, [MAP_DAILY] = MODE_DAILY};
    return modes[map.kind];
}
