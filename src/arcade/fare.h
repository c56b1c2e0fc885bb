/* What a room can play, and the maps that each takes it through. */
#ifndef CUB3D_ARCADE_FARE_H
#define CUB3D_ARCADE_FARE_H

#include "cub3d/base/short_string.h"
#include "cub3d/campaign/map_id.h"
#include "cub3d/session/roster.h"

typedef enum {
    FARE_TAG,
    FARE_EPISODE,
    FARE_DESCENT,
    FARE_RACE,
    FARE_COUNT,
} Fare;

typedef struct {
    const char *title, *about;
    const char *stem; /* of an open room's name */
    Contest contest;
    int countdown;        /* in seconds, before anyone can move */
    const char *briefing; /* shown meanwhile */
} FareSpec;

const FareSpec *fare_spec(Fare fare);

/* A fare, as it is chosen. The first variant is that of an open room. */
typedef struct {
    Fare fare;
    int variant; /* bots or none in tag; the episode's level to start at; the size of a maze */
} Order;

int fare_variant_count(Fare fare);

/* It may come from a visitor's process. The functions below take only one that is sound. */
bool order_is_sound(Order order);

/* Empty if the fare has but one variant. */
ShortString order_variant_title(Order order);

bool order_has_bots(Order order);

MapId order_first_map(Order order, Random *random);

/* `is_won` if anyone reached the last one's exit. */
MapId order_next_map(Order order, MapId last, bool is_won, Random *random);

#endif
