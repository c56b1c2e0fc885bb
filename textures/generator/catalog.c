/* Every picture that the game ships, and the file that each becomes. */
#include "config.h"

#include "catalog.h"

#include <assert.h>
#include <string.h>

#include "cub3d/base/numbers.h"

static const Artwork *const THEMES[] = {
    COMMON_ART, CASTLE_ART,  GARDEN_ART, HARBOR_ART, TEMPLE_ART,
    ICE_ART,    FOUNDRY_ART, SKY_ART,    TOWER_ART,
};

/* The artwork that a file belongs to, and which of its panels or frames it is. NULL past the last
 * file. */
static const Artwork *find(int number, int *panel)
{
    *panel = number;
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        for (const Artwork *art = THEMES[i]; art->name; art++) {
            const int panels = art->format == FORMAT_MURAL    ? MURAL_PANELS
                               : art->format == FORMAT_MOVING ? FRAMES
                                                              : 1;
            if (*panel < panels)
                return art;
            *panel -= panels;
        }
    }
    return NULL;
}

int catalog_count(void)
{
    int count = 0;
    int panel;
    while (find(count, &panel))
        count++;
    return count;
}

/* Draws one square of a picture, `side` pixels each way. */
static bool draw_panel(const Artwork *art, int panel, int frame, int side, Image *image)
{
    Sheet sheet;
    if (!sheet_init(&sheet, panel))
        return false;
    sheet.frame = frame;
    art->draw(&sheet);
    const bool reduced = sheet_reduce(&sheet, side, image);
    sheet_free(&sheet);
    return reduced;
}

static void copy_columns(Image *to, int at, const Image *from, int first, int count)
{
    for (int y = 0; y < to->height; y++)
        memcpy(image_row(to, y) + at, image_row(from, y) + first, (size_t)count * sizeof(Rgba));
}

static bool draw_sky(const Artwork *art, Image *image)
{
    Image square = {0};
    bool drawn = image_resize(image, SKY_WIDTH, SIDE);
    for (int panel = 0; drawn && panel < SKY_PANELS; panel++) {
        drawn = draw_panel(art, panel, 0, SIDE, &square);
        if (drawn)
            copy_columns(image, panel * SIDE, &square, 0, SIDE);
    }
    image_free(&square);
    return drawn;
}

static bool draw_tower(const Artwork *art, Image *image)
{
    Image square = {0};
    const bool drawn =
        draw_panel(art, 0, 0, 2 * SIDE, &square) && image_resize(image, SIDE / 2, 2 * SIDE);
    if (drawn)
        copy_columns(image, 0, &square, SIDE * 3 / 4, SIDE / 2);
    image_free(&square);
    return drawn;
}

bool catalog_draw(int number, Image *image, Buffer *path)
{
    int part;
    const Artwork *art = find(number, &part);
    assert(art);
    buffer_append_text(path, art->name);
    if (art->format == FORMAT_MURAL || part > 0)
        buffer_printf(path, "-%d", part + 1);
    buffer_append_text(path, ".png");
    if (path->failed)
        return false;
    if (art->format == FORMAT_SKY)
        return draw_sky(art, image);
    if (art->format == FORMAT_TOWER)
        return draw_tower(art, image);
    const bool is_mural = art->format == FORMAT_MURAL;
    return draw_panel(art, is_mural ? part : 0, is_mural ? 0 : part,
                      art->format == FORMAT_DOUBLE ? 2 * SIDE : SIDE, image);
}
