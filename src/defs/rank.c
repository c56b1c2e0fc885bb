/* The tables of ranks and of depths. */
#include "config.h"

#include "cub3d/defs/rank.h"

#include "cub3d/base/numbers.h"

enum {
    MAX_ENDLESS_STEPS = 200,
    MAX_SPEED_PERCENT = 50, /* a player can still outwalk a spark */
};

static const RankDef RANKS[RANK_COUNT] = {
    {"The plain descent.", {0}},
    {"More creatures are marked.", {.variant_percent = 25}},
    {"Prices are half as high again.", {.price_percent = 50}},
    {"Bosses have far more health.", {.boss_health_percent = 80}},
    {"Creatures and their sparks are faster.", {.speed_percent = 20}},
    {"You start with one heart fewer.", {.health_loss = 1}},
    {"A heart heals half as much.", {.heart_loss = 1}},
};

/* Creatures keep pace with the relics. The Queen often lies open, and the Bell seldom does. */
static const Hardship REGIONS[DESCENT_FLOORS / FLOORS_PER_REGION] = {
    {0},
    {.speed_percent = 10, .health_percent = 45, .boss_health_percent = 55},
    {.speed_percent = 20, .health_percent = 105, .boss_health_percent = -45},
    {.speed_percent = 30, .health_percent = 190},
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
    add(&sum, &REGIONS[(clamp_int(depth, 1, DESCENT_FLOORS) - 1) / FLOORS_PER_REGION], 1);
    if (depth > DESCENT_FLOORS)
        add(&sum, &ENDLESS_STEP, min_int(depth - DESCENT_FLOORS, MAX_ENDLESS_STEPS));
    sum.speed_percent = min_int(sum.speed_percent, MAX_SPEED_PERCENT);
    return sum;
}
