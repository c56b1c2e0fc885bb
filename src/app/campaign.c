/* The bundled levels, in the order of play. */
#include "config.h"

#include "cub3d/app/campaign.h"

#include "cub3d/base/numbers.h"

static const Level LEVELS[] = {
    {"1-gatehouse", "The Gatehouse", "Find the way out"},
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
