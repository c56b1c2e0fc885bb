/* The bundled levels, in the order of play. */
#include "config.h"

#include "cub3d/app/campaign.h"

#include "cub3d/base/numbers.h"

static const Level LEVELS[] = {
    {"1-gatehouse", "The Gatehouse", "Find the key for the locked gate."},
    {"2-garden", "The Rose Garden", "Two keys: one among roses, one among sunflowers."},
    {"3-harbor", "The Harbor", "Find the way through town to the lighthouse."},
    {"4-temple", "The Temple of Two Skies", "Find the river's key, then choose: sun or moon."},
    {"5-glacier", "The Glacier", "The red flags mark the trail to each key."},
    {"6-foundry", "The Foundry", "Four locks, four pipes. Follow each to its key."},
};

int campaign_count(void)
{
    return COUNT_OF(LEVELS);
}

const Level *campaign_level(int index)
{
    return &LEVELS[index];
}

int campaign_find(Span id)
{
    for (int i = 0; i < COUNT_OF(LEVELS); i++)
        if (span_equals(id, LEVELS[i].id))
            return i;
    return -1;
}
