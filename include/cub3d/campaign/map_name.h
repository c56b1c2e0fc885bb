/* The word by which a map's times, ghosts and saves are kept. */
#ifndef CUB3D_CAMPAIGN_MAP_NAME_H
#define CUB3D_CAMPAIGN_MAP_NAME_H

#include "cub3d/base/fixed.h"
#include "cub3d/base/span.h"
#include "cub3d/game/ruleset.h"

/* As "7-abbey+hard": the map, and then what keeps its times apart. */
typedef struct {
    char text[64];
} MapName;

MapName map_name(const char *text);
bool map_name_equals(MapName a, MapName b);

/* A map with danger has its times kept by difficulty. */
MapName map_name_at(MapName name, Difficulty difficulty);

/* Times are kept apart by the edition of the rules, since one edition may be faster. */
MapName map_name_in_edition(MapName name, int edition);

/* A name without its difficulty and edition. */
Span map_name_stem(Span name);

/* For a map that has no name of its own. */
MapName map_name_of_layout(uint64_t fingerprint, Pose start);

#endif
