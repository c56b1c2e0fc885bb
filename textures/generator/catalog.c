/* Every picture that the game ships, and the file that each becomes. */
#include "config.h"

#include "catalog.h"

#include <assert.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "draw.h"

static const Artwork *const THEMES[] = {
    COMMON_ART,  CASTLE_ART,  GARDEN_ART,   HARBOR_ART,  TEMPLE_ART, ICE_ART,      FOUNDRY_ART,
    CRYPT_ART,   CAVERN_ART,  SKY_ART,      TOWER_ART,   ITEM_ART,   CHASER_ART,   THROWER_ART,
    GUARD_ART,   STATUE_ART,  WARDEN_ART,   BEARER_ART,  MOTH_ART,   SPLITTER_ART, MENDER_ART,
    HIVE_ART,    WATCHER_ART, PUFFBALL_ART, CRAB_ART,    QUEEN_ART,  BELL_ART,     COMPASS_ART,
    TRIGGER_ART, PLANE_ART,   WEAPON_ART,   ECLIPSE_ART, RELIC_ART,  ICON_ART,     DESCENT_ART,
};

/*
 * The artwork that a file belongs to, and which of its panels or frames it is. NULL past the last
 * file.
 */
static const Artwork *find(int number, int *panel)
{
    *panel = number;
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        for (const Artwork *art = THEMES[i]; art->name; art++) {
            const int panels = art->format == FORMAT_WIDE       ? WIDE_PANELS
                               : art->format == FORMAT_ANIMATED ? FRAMES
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

bool catalog_has_xpm(int number)
{
    int panel;
    const Artwork *art = find(number, &panel);
    return art && art->format == FORMAT_WITH_XPM;
}

/* Draws one square of a picture, `side` pixels each way. */
static bool draw_panel(const Artwork *art, int panel, int frame, int side, Image *image)
{
    Drawing drawing;
    if (!drawing_init(&drawing, panel))
        return false;
    drawing.frame = frame;
    art->draw(&drawing);
    const bool reduced = drawing_reduce(&drawing, side, image);
    drawing_free(&drawing);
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

/* A creature is never asked for its left view, which is its right view reflected. */
static bool draw_pose(const Artwork *art, View view, Stance stance, Image *image)
{
    Drawing drawing;
    if (!drawing_init(&drawing, 0))
        return false;
    drawing.view = view == VIEW_LEFT ? VIEW_RIGHT : view;
    drawing.stance = stance;
    art->draw(&drawing);
    if (view == VIEW_LEFT)
        draw_flip(&drawing);
    const bool reduced = drawing_reduce(&drawing, SIDE, image);
    drawing_free(&drawing);
    return reduced;
}

static void paste(Image *to, int left, int top, const Image *from)
{
    for (int y = 0; y < from->height; y++)
        memcpy(image_row(to, top + y) + left, image_row(from, y),
               (size_t)from->width * sizeof(Rgba));
}

static bool draw_creature(const Artwork *art, Image *image)
{
    Image square = {0};
    bool drawn = image_resize(image, VIEW_COUNT * SIDE, STANCE_COUNT * SIDE);
    for (int cell = 0; drawn && cell < VIEW_COUNT * STANCE_COUNT; cell++) {
        const int column = cell % VIEW_COUNT;
        const int row = cell / VIEW_COUNT;
        drawn = draw_pose(art, (View)column, (Stance)row, &square);
        if (drawn)
            paste(image, column * SIDE, row * SIDE, &square);
    }
    image_free(&square);
    return drawn;
}

bool catalog_draw(int number, Image *image, Buffer *path)
{
    int part;
    const Artwork *art = find(number, &part);
    assert(art);
    buffer_append_text(path, art->name);
    if (art->format == FORMAT_WIDE || part > 0)
        buffer_printf(path, "-%d", part + 1);
    buffer_append_text(path, ".png");
    if (path->failed)
        return false;
    if (art->format == FORMAT_SKY)
        return draw_sky(art, image);
    if (art->format == FORMAT_TALL)
        return draw_tower(art, image);
    if (art->format == FORMAT_CREATURE)
        return draw_creature(art, image);
    const bool is_mural = art->format == FORMAT_WIDE;
    return draw_panel(art, is_mural ? part : 0, is_mural ? 0 : part,
                      art->format == FORMAT_DOUBLE ? 2 * SIDE : SIDE, image);
}
