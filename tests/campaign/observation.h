/* All that a bot learns of a game: what one frame shows a player in a window of 80x24. */
#ifndef TESTS_CAMPAIGN_OBSERVATION_H
#define TESTS_CAMPAIGN_OBSERVATION_H

#include "cub3d/game/ware.h"
#include "cub3d/match/state.h"
#include "cub3d/render/combat_hud.h"

enum {
    OBSERVATION_MAX_SIGHTINGS = 48,
    OBSERVATION_MAX_TELEGRAPHS = 16,
    OBSERVATION_RANGE = 14, /* in tiles, beyond which a creature is a few dim pixels */
    OBSERVATION_HALF_VIEW = 31 * ANGLE_DEGREE,
};

/* A creature or a spark that is in the field of view, with a clear line to it. */
typedef struct {
    ThingId id;
    CreatureKind kind; /* none for a spark */
    Pose pose;         /* a creature's heading is only as exact as the side that is drawn */
    AiState state;
    bool flinches, holds_key;
    bool is_mended;
} Sighting;

/* A line or a ring of sparks, which shows wherever its creature is. A ring has both ends alike. */
typedef struct {
    ThingId id;
    Vec from, to;
    Fixed radius; /* of a ring */
} Telegraph;

typedef struct {
    Pose pose;
    int count; /* of sightings */
    int keys, gold;
    unsigned color_keys;
    RelicSet relics;
    WeaponKind weapon;
    unsigned usable_weapons; /* the bit 1 << WeaponKind, for each that is owned and fuelled */
    unsigned wanted_items;   /* the bit 1 << ItemKind, for each pick-up that would be of use */
    CombatHud combat;
    Ware ware;       /* that it faces */
    Time glare_in;   /* by the closing ring; 0 unless a glare is on its way from in front */
    bool auto_walks; /* by the status line */
    unsigned char *tiles, *marks; /* as on the minimap: void where nothing has been seen */
    uint64_t map_digest;          /* of what those were copied from */
    Sighting sightings[OBSERVATION_MAX_SIGHTINGS];
    Telegraph telegraphs[OBSERVATION_MAX_TELEGRAPHS];
    int telegraph_count;
} Observation;

/* Fills an observation that is {0} or was taken before. If `known` is NULL, no tile is void. */
void observation_take(Observation *observation, const Match *match, const TileSet *known);
void observation_free(Observation *observation);

/* Whether `place` is in range, within `half_view` of the heading, and in a clear line. */
bool observation_covers(const World *world, Pose eye, Vec place, Angle half_view);

#endif
