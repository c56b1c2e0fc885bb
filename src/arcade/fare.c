/* What a room can play, and the maps that each takes it through. */
#include "config.h"

#include "arcade/fare.h"

#include "cub3d/base/numbers.h"
#include "cub3d/campaign/campaign.h"

static const FareSpec SPECS[FARE_COUNT] = {
    [FARE_TAG] = {"Lantern tag", "Tag rivals with bolts of light; the first to ten wins", "tag",
                  CONTEST_TAG, 3, "Three bolts tag a rival."},
    [FARE_EPISODE] = {"The Long Night, together", "Six levels with creatures, side by side",
                      "night", CONTEST_NONE, 0, ""},
    [FARE_DESCENT] = {"The descent, together",
                      "Ever harder floors, for as long as one of you lasts", "descent",
                      CONTEST_NONE, 0, ""},
    [FARE_RACE] = {"A race through a maze", "Find the key, and be the first out", "race",
                   CONTEST_RACE, 4, "Find the key, then the way out."},
};

static const char *const TAG_VARIANTS[] = {"with bots", "no bots"};
static const Size RACE_MAZES[] = {{21, 17}, {31, 25}, {13, 11}};

static const Episode *episode(void)
{
    return bundled_episode(EPISODE_COUNT - 1);
}

const FareSpec *fare_spec(Fare fare)
{
    return &SPECS[fare];
}

int fare_variant_count(Fare fare)
{
    const int counts[FARE_COUNT] = {[FARE_TAG] = COUNT_OF(TAG_VARIANTS),
                                    [FARE_EPISODE] = episode()->count,
                                    [FARE_DESCENT] = 1,
                                    [FARE_RACE] = COUNT_OF(RACE_MAZES)};
    return counts[fare];
}

bool order_is_sound(Order order)
{
    return (unsigned)order.fare < FARE_COUNT && order.variant >= 0 &&
           order.variant < fare_variant_count(order.fare);
}

ShortString order_variant_title(Order order)
{
    switch (order.fare) {
    case FARE_TAG:
        return shortf("%s", TAG_VARIANTS[order.variant]);
    case FARE_EPISODE:
        return shortf("%s", CAMPAIGN_BUNDLED.levels[episode()->first + order.variant].title);
    case FARE_RACE:
        return shortf("%dx%d", RACE_MAZES[order.variant].cols, RACE_MAZES[order.variant].rows);
    default:
        return (ShortString){""};
    }
}

bool order_has_bots(Order order)
{
    return order.fare == FARE_TAG && order.variant == 0;
}

static MapId arena(int number, Random *random)
{
    return (MapId){
        .kind = MAP_ARENA, .level = number % bundled_arena_count(), .seed = random_next(random)};
}

static MapId episode_level(int number)
{
    return (MapId){.kind = MAP_LEVEL, .level = episode()->first + number % episode()->count};
}

MapId order_first_map(Order order, Random *random)
{
    switch (order.fare) {
    case FARE_TAG:
        return arena(random_below(random, bundled_arena_count()), random);
    case FARE_EPISODE:
        return episode_level(order.variant);
    case FARE_RACE:
        return map_id_new_maze(RACE_MAZES[order.variant], random);
    default:
        return map_id_new_descent(random);
    }
}

MapId order_next_map(Order order, MapId last, bool is_won, Random *random)
{
    if (order.fare == FARE_TAG)
        return arena(last.level + 1, random);
    if (order.fare == FARE_EPISODE)
        return episode_level(last.level - episode()->first + is_won);
    last.depth++;
    return order.fare == FARE_DESCENT && is_won ? last : order_first_map(order, random);
}
