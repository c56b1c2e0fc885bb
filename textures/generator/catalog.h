/* Every picture that the game ships, and the file that each becomes. */
#ifndef TEXTURES_GENERATOR_CATALOG_H
#define TEXTURES_GENERATOR_CATALOG_H

#include "cub3d/base/buffer.h"
#include "drawing.h"

typedef enum {
    FORMAT_SQUARE,   /* NAME.png */
    FORMAT_WIDE,     /* three cells wide: NAME-1.png to NAME-3.png, from the left */
    FORMAT_DOUBLE,   /* NAME.png, with twice the pixels each way */
    FORMAT_ANIMATED, /* NAME.png, NAME-2.png and NAME-3.png: the frames of an animation */
    FORMAT_TALL,     /* NAME.png, four times as tall as wide: the middle 16 units */
    FORMAT_SKY,      /* NAME.png, SKY_WIDTH units wide */
    FORMAT_CREATURE, /* NAME.png, with a column for each View and a row for each Stance */
    FORMAT_WITH_XPM, /* NAME.png, and the same as NAME.xpm: opaque, and in few colours */
} Format;

typedef struct {
    const char *name; /* under textures/; NULL ends a theme */
    void (*draw)(Drawing *drawing);
    Format format;
} Artwork;

extern const Artwork COMMON_ART[], CASTLE_ART[], GARDEN_ART[], HARBOR_ART[], TEMPLE_ART[],
    ICE_ART[], FOUNDRY_ART[], CRYPT_ART[], CAVERN_ART[], SKY_ART[], TOWER_ART[], ITEM_ART[],
    CHASER_ART[], THROWER_ART[], GUARD_ART[], STATUE_ART[], WARDEN_ART[], BEARER_ART[], MOTH_ART[],
    SPLITTER_ART[], MENDER_ART[], HIVE_ART[], WATCHER_ART[], PUFFBALL_ART[], CRAB_ART[],
    QUEEN_ART[], BELL_ART[], COMPASS_ART[], TRIGGER_ART[], PLANE_ART[], WEAPON_ART[], ECLIPSE_ART[],
    RELIC_ART[], ICON_ART[];

extern const Artwork DESCENT_ART[];

int catalog_count(void);

/* Draws a file, numbered from 0, and appends its path under textures/. False if out of memory. */
bool catalog_draw(int number, Image *image, Buffer *path);

/* Whether that file has an XPM beside it. */
bool catalog_has_xpm(int number);

#endif
