/* The tables of ranks and of the endless floors. */
#include "config.h"

#include "cub3d/defs/rank.h"

#include "cub3d/base/numbers.h"

enum {
    MAX_ENDLESS_STEPS = 200,
    MAX_SPEED_PERCENT = 50, /* a player can still outwalk a spark */
};

static const RankDef RANKS[RANK_COUNT] = {
    {"The plain descent.", {0}},
    {"More creatures are marked.", {.variant_percent = 15}},
    {"Prices are half as high again.", {.price_percent = 50}},
    {"Creatures and their sparks are faster.", {.speed_percent = 15}},
    {"A heart heals half as much.", {.heart_loss = 1}},
    {"Bosses have half as much health again.", {.boss_health_percent = 50}},
    {"You start with one heart fewer.", {.health_loss = 1}},
};

/* What each floor past DESCENT_FLOORS adds. */
static const Hardship ENDLESS_STEP = {
    .variant_percent = 4, .price_percent = 5, .speed_percent = 2, .health_percent = 15};

const RankDef *rank_def(int rank)
{
    return &RANKS[rank];
}

static void add(Hardship *sum, const Hardship *part, int times)
{
    sum->variant_percent += part->variant_percent * times;
    sum->price_percent += part->price_percent * times;
    sum->speed_percent += part->speed_percent * times;
    sum->health_percent += part->health_percent * times;
    sum->boss_health_percent += part->boss_health_percent * times;
    sum->heart_loss += part->heart_loss * times;
    sum->health_loss += part->health_loss * times;
}

Hardship hardship_at(int rank, int depth)
{
    Hardship sum = {0};
    for (int i = 0; i <= rank && i < RANK_COUNT; i++)
        add(&sum, &RANKS[i].adds, 1);
    if (depth > DESCENT_FLOORS)
        add(&sum, &ENDLESS_STEP, min_int(depth - DESCENT_FLOORS, MAX_ENDLESS_STEPS));
    sum.speed_percent = min_int(sum.speed_percent, MAX_SPEED_PERCENT);
    return sum;
}
