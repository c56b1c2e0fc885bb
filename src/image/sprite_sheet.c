/* The frames of a creature or a player: four sides in each of four stances. */
#include "config.h"

#include "cub3d/image/sprite_sheet.h"

#include <stdlib.h>

enum {
    SHEET_BITS = 2
};

SpriteSheet *sprite_sheet_create(const Texture *source, bool is_sheet)
{
    SpriteSheet *sprite_sheet = calloc(1, sizeof *sprite_sheet);
    if (!sprite_sheet)
        return NULL;
    sprite_sheet->source = source;
    for (int i = 0; is_sheet && source->bits >= SHEET_BITS && i < STANCE_COUNT * SPRITE_SHEET_SIDES;
         i++) {
        Texture **frames = &sprite_sheet->frames[i / SPRITE_SHEET_SIDES][i % SPRITE_SHEET_SIDES];
        *frames = texture_cut(source, SHEET_BITS, i % SPRITE_SHEET_SIDES, i / SPRITE_SHEET_SIDES);
        if (!*frames) {
            sprite_sheet_destroy(sprite_sheet);
            return NULL;
        }
    }
    return sprite_sheet;
}

void sprite_sheet_destroy(SpriteSheet *sprite_sheet)
{
    for (int i = 0; sprite_sheet && i < STANCE_COUNT * SPRITE_SHEET_SIDES; i++)
        texture_destroy(sprite_sheet->frames[i / SPRITE_SHEET_SIDES][i % SPRITE_SHEET_SIDES]);
    free(sprite_sheet);
}
