/* The frames of a creature or a player: four sides in each of four stances. */
#ifndef CUB3D_IMAGE_SPRITE_SHEET_H
#define CUB3D_IMAGE_SPRITE_SHEET_H

#include "cub3d/image/texture.h"

/* The rows of a sheet. Its columns are the front, facing right, the back, and facing left. */
typedef enum {
    STANCE_STAND,
    STANCE_STEP,
    STANCE_WIND_UP,
    STANCE_SPENT,
    STANCE_COUNT,
} Stance;

enum {
    SPRITE_SHEET_SIDES = 4
};

typedef struct {
    const Texture *source;
    Texture *frames[STANCE_COUNT][SPRITE_SHEET_SIDES]; /* all NULL if `source` is a single frame */
} SpriteSheet;

/*
 * Cuts `source` into frames if `is_sheet`. `source` must outlive the result. NULL if out of memory.
 */
SpriteSheet *sprite_sheet_create(const Texture *source, bool is_sheet);
void sprite_sheet_destroy(SpriteSheet *sprite_sheet);

static inline const Texture *sprite_sheet_frame(const SpriteSheet *sprite_sheet, Stance stance,
                                                int side)
{
    return sprite_sheet->frames[stance][side] ? sprite_sheet->frames[stance][side]
                                              : sprite_sheet->source;
}

#endif
