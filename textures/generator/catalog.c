/* Every picture that the game ships, and the file that each becomes. */
#include "config.h"

#include "catalog.h"

#include <assert.h>

#include "cub3d/base/numbers.h"

static const Artwork *const THEMES[] = {
    COMMON_ART, CASTLE_ART, GARDEN_ART, HARBOR_ART, TEMPLE_ART, ICE_ART, FOUNDRY_ART,
};

/* The artwork that a file belongs to, and which of its panels it is. NULL past the last file. */
static const Artwork *find(int number, int *panel)
{
    *panel = number;
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        for (const Artwork *art = THEMES[i]; art->name; art++) {
            const int panels = art->format == FORMAT_MURAL ? MURAL_PANELS : 1;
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

bool catalog_draw(int number, Image *image, Buffer *path)
{
    int panel;
    const Artwork *art = find(number, &panel);
    assert(art);
    buffer_append_text(path, art->name);
    if (art->format == FORMAT_MURAL)
        buffer_printf(path, "-%d", panel + 1);
    buffer_append_text(path, ".png");

    Sheet sheet;
    if (path->failed || !sheet_init(&sheet, panel))
        return false;
    art->draw(&sheet);
    const bool reduced =
        sheet_reduce(&sheet, art->format == FORMAT_DOUBLE ? 2 * SIDE : SIDE, image);
    sheet_free(&sheet);
    return reduced;
}
