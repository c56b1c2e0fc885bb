/* Whether a map that passes the strict rules would also load in another cub3D. */
#ifndef CUB3D_SCENE_PORTABILITY_H
#define CUB3D_SCENE_PORTABILITY_H

#include "scene/art/search.h"
#include "scene/report.h"

/* What the rule book does not forbid, but few cub3Ds accept. */
typedef enum {
    QUIRK_MAP_ENDING,
    QUIRK_BYTE_ORDER_MARK,
    QUIRK_CARRIAGE_RETURN,
    QUIRK_TEXTURE_ELSEWHERE,
    QUIRK_TEXTURE_ENDING,
    QUIRK_TEXTURE_SPACE,
    QUIRK_COUNT,
} Quirk;

/* Starts as {0}, and points into the map's text. */
typedef struct {
    bool has[QUIRK_COUNT];
    SourceLoc first[QUIRK_COUNT];
    char texture_folder[PATH_MAX]; /* from which the first QUIRK_TEXTURE_ELSEWHERE was found */
} Portability;

/* `path` is as the user gave it, or NULL for a map that is no file. */
void portability_check_file(Portability *portability, const char *path, Span text);

/* `place.part` is the path that led to `found`. An ending that belies the content is a fault. */
void portability_check_texture(Portability *portability, Reporter *reporter, SourceLoc place,
                               const Found *found);

/* Adds a note for each quirk. It is for a map that has passed. */
void portability_report(const Portability *portability, Diagnostics *diagnostics);

#endif
