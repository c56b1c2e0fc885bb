/* What a fight puts on the picture: the crosshair, warnings, and the direction of a blow. */
#include "config.h"

#include "cub3d/render/combat_hud.h"

#include <math.h>

#include "cub3d/base/numbers.h"

enum {
    HURT_COLOR = 0xe82838,
    DEAD_BLACK = 0x06060c, /* what black and white become once the lantern is out */
    DEAD_WHITE = 0x584c68,
    AHEAD_WITHIN = 30 * ANGLE_DEGREE, /* what the narrowest usual view takes in */
    BEHIND_BEYOND = 135 * ANGLE_DEGREE,
    TINT_BANDS = 3, /* which cost fewer bytes than a slope */
};

/* The crosshairs that are drawn as characters. The idle one is painted into the pixels. */
static const struct {
    char left, right;
    Rgb color;
    int spread; /* columns from the middle, in the usual window */
} CROSSHAIRS[CROSSHAIR_COUNT] = {
    [CROSSHAIR_ON_TARGET] = {'[', ']', THEME_ACCENT, 3},
    [CROSSHAIR_BLOCKED] = {'|', '|', THEME_DIM, 3},
    [CROSSHAIR_HIT] = {'>', '<', 0xffffff, 3},
    [CROSSHAIR_PUT_OUT] = {'*', '*', 0x80ff90, 4},
};

unsigned combat_hud_side(Angle off)
{
    if (off >= -AHEAD_WITHIN && off <= AHEAD_WITHIN)
        return 1U << SIDE_AHEAD;
    if (off < -BEHIND_BEYOND || off > BEHIND_BEYOND)
        return 1U << SIDE_BEHIND;
    return 1U << (off > 0 ? SIDE_RIGHT : SIDE_LEFT);
}

/* On the screen, where ahead is up. Each part is -1, 0 or 1. */
static Point blow_direction(int blow)
{
    static const Point directions[BLOW_DIRECTIONS] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                      {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return directions[(unsigned)(blow - 1) % BLOW_DIRECTIONS];
}

/* How red a place is, out of 256. Its coordinates run from -1 to 1 across the view. */
static int blow_share(Point from, float x, float y)
{
    const float reach = from.x && from.y ? 1.25F : 1.2F;
    const float dx = x - (float)from.x * reach;
    const float dy = y - (float)from.y * reach;
    /* An oval that lies along an edge, or a circle in a corner. */
    const float along = from.x && from.y ? 1 : 0.4F;
    const float distance = hypotf(dx * (from.x ? 1 : along), dy * (from.y ? 1 : along));
    const float radius = from.x && from.y ? 1.05F : 0.6F;
    return clamp_int((int)ceilf((radius - distance) * 7), 0, TINT_BANDS) * 200 / TINT_BANDS;
}

static Rgba tinted(const CombatHud *hud, Rgba pixel, float x, float y)
{
    if (combat_hud_is_dead(hud))
        pixel = RGBA_OPAQUE | rgb_mix(DEAD_BLACK, DEAD_WHITE, rgb_luma(pixel));
    const int share = hud->blow ? blow_share(blow_direction(hud->blow), x, y) : 0;
    return share > 0 ? RGBA_OPAQUE | rgb_mix(pixel, HURT_COLOR, share) : pixel;
}

/* Two short lines, dark on a light picture and light on a dark one. */
static void paint_idle_crosshair(Image *pixels, Supersample supersample)
{
    const int scale = combat_hud_scale(
        (Size){pixels->width / supersample.across, pixels->height / supersample.down / 2});
    const int unit = scale * supersample.across;
    const int middle = pixels->width / 2;
    for (int y = pixels->height / 2; y < pixels->height / 2 + supersample.down; y++) {
        Rgba *row = image_row(pixels, y);
        for (int off = 2 * unit; off < min_int(4 * unit, middle); off++) {
            Rgba *const ends[] = {&row[middle - 1 - off], &row[middle + off]};
            for (int i = 0; i < COUNT_OF(ends); i++)
                *ends[i] =
                    RGBA_OPAQUE | rgb_mix(*ends[i], rgb_luma(*ends[i]) > 140 ? 0 : 0xffffff, 150);
        }
    }
}

void combat_hud_paint(const CombatHud *hud, Image *pixels, Supersample supersample)
{
    if (hud->crosshair == CROSSHAIR_IDLE)
        paint_idle_crosshair(pixels, supersample);
    if (hud->blow == 0 && !combat_hud_is_dead(hud))
        return;
    for (int y = 0; y < pixels->height; y++) {
        Rgba *row = image_row(pixels, y);
        for (int x = 0; x < pixels->width; x++)
            row[x] = tinted(hud, row[x], (float)(2 * x + 1) / (float)pixels->width - 1,
                            (float)(2 * y + 1) / (float)pixels->height - 1);
    }
}

static Point middle_of(Rect view)
{
    return (Point){view.x + view.cols / 2, view.y + view.rows / 2};
}

/* It stands on both sides of the middle, since a distant target is no larger than one cell. */
static void draw_crosshair(Canvas *canvas, Rect view, Crosshair kind)
{
    const Point middle = middle_of(view);
    const int spread = CROSSHAIRS[kind].spread * combat_hud_scale((Size){view.cols, view.rows});
    const Point ends[] = {{middle.x - spread - (view.cols + 1) % 2, middle.y},
                          {middle.x + spread, middle.y}};
    const char glyphs[] = {CROSSHAIRS[kind].left, CROSSHAIRS[kind].right};
    const Style style = {THEME_BACK, CROSSHAIRS[kind].color};
    for (int i = 0; i < 2 && 2 * spread + 2 <= view.cols; i++)
        canvas_fill(canvas, (Rect){ends[i].x, middle.y, 1, 1},
                    canvas_cell(canvas, (uint32_t)glyphs[i], style));
}

static void draw_blow(Canvas *canvas, Rect view, int blow)
{
    static const uint32_t arrows[BLOW_DIRECTIONS] = {L'↑', L'↗', L'→', L'↘',
                                                     L'↓', L'↙', L'←', L'↖'};
    const unsigned index = (unsigned)(blow - 1) % BLOW_DIRECTIONS;
    const Point from = blow_direction(blow);
    const Point middle = middle_of(view);
    const Rect area = {middle.x + from.x * view.cols / 4 - 1, middle.y + from.y * view.rows / 4, 3,
                       1};
    canvas_fill(canvas, area,
                canvas_cell(canvas, canvas_symbol(canvas, arrows[index], "^/>\\v/<\\"[index]),
                            (Style){0xffffff, HURT_COLOR}));
}

/* The middle quarter of one edge. */
static Rect edge(Rect view, Side side)
{
    const Size bar = {max_int(view.cols / 4, 1), max_int(view.rows / 4, 1)};
    const Point start = {view.x + (view.cols - bar.cols) / 2, view.y + (view.rows - bar.rows) / 2};
    if (side == SIDE_AHEAD || side == SIDE_BEHIND)
        return (Rect){start.x, side == SIDE_AHEAD ? view.y : view.y + view.rows - 1, bar.cols, 1};
    return (Rect){side == SIDE_LEFT ? view.x : view.x + view.cols - 2, start.y, 2, bar.rows};
}

void combat_hud_draw_overlay(const CombatHud *hud, Canvas *canvas, Rect viewport)
{
    Rect above_gauges = viewport;
    above_gauges.rows -= combat_hud_rows(hud, viewport);
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (hud->threat_sides >> side & 1 && !combat_hud_is_dead(hud))
            canvas_fill(canvas, edge(above_gauges, side),
                        canvas_cell(canvas, '!', (Style){THEME_BACK, THEME_ACCENT}));
    if (hud->crosshair > CROSSHAIR_IDLE && hud->crosshair < CROSSHAIR_COUNT)
        draw_crosshair(canvas, viewport, hud->crosshair);
    if (hud->blow != 0)
        draw_blow(canvas, viewport, hud->blow);
}
