/* Health, and where damage comes from. */
#include "config.h"

#include "cub3d/render/damage_hud.h"

#include "cub3d/base/numbers.h"

enum {
    HURT_COLOR = 0xe82838,
    AHEAD_WITHIN = 30 * ANGLE_DEGREE, /* what the narrowest usual view takes in */
    BEHIND_BEYOND = 135 * ANGLE_DEGREE,
    BOSS_COLS = 20,
};

bool damage_hud_equals(DamageHud a, DamageHud b)
{
    return a.health == b.health && a.max_health == b.max_health && a.hit_sides == b.hit_sides &&
           a.threat_sides == b.threat_sides && a.boss_health == b.boss_health &&
           a.max_boss_health == b.max_boss_health;
}

unsigned damage_hud_side(Angle off)
{
    if (off >= -AHEAD_WITHIN && off <= AHEAD_WITHIN)
        return 1U << SIDE_AHEAD;
    if (off < -BEHIND_BEYOND || off > BEHIND_BEYOND)
        return 1U << SIDE_BEHIND;
    return 1U << (off > 0 ? SIDE_RIGHT : SIDE_LEFT);
}

/* The middle of one edge, `share` of its length in eighths. */
static Rect edge(Rect view, Side side, int share)
{
    const Size bar = {max_int(view.cols * share / 8, 1), max_int(view.rows * share / 8, 1)};
    const Point start = {view.x + (view.cols - bar.cols) / 2, view.y + (view.rows - bar.rows) / 2};
    if (side == SIDE_AHEAD || side == SIDE_BEHIND)
        return (Rect){start.x, side == SIDE_AHEAD ? view.y : view.y + view.rows - 1, bar.cols, 1};
    return (Rect){side == SIDE_LEFT ? view.x : view.x + view.cols - 2, start.y, 2, bar.rows};
}

/* Hits and threats differ by character as well as by colour. */
static void draw_sides(Canvas *canvas, Rect view, DamageHud damage)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (damage.hit_sides >> side & 1)
            canvas_fill(canvas, edge(view, side, 6),
                        canvas_cell(
                            canvas, (uint32_t) "^>v<" [side], (Style) { THEME_TEXT, HURT_COLOR }));
        else if (damage.threat_sides >> side & 1)
            canvas_fill(canvas, edge(view, side, 2),
                        canvas_cell(canvas, '!', (Style){THEME_BACK, THEME_ACCENT}));
    }
}

static void draw_hearts(Canvas *canvas, Rect view, DamageHud damage)
{
    const Rect row = {view.x, view.y + view.rows - 1, 2 * damage.max_health + 1, 1};
    canvas_fill(canvas, row, canvas_cell(canvas, ' ', (Style){THEME_TEXT, THEME_BACK}));
    for (int i = 0; i < damage.max_health; i++) {
        const bool is_whole = i < damage.health;
        const uint32_t glyph =
            is_whole ? canvas_symbol(canvas, L'♥', 'O') : canvas_symbol(canvas, L'·', '.');
        canvas_fill(
            canvas, (Rect){row.x + 1 + 2 * i, row.y, 1, 1},
            canvas_cell(canvas, glyph, (Style){is_whole ? THEME_ALERT : THEME_DIM, THEME_BACK}));
    }
}

static void draw_boss(Canvas *canvas, Rect view, DamageHud damage)
{
    Rect bar = {view.x + (view.cols - BOSS_COLS) / 2, view.y + 2, BOSS_COLS, 1};
    canvas_fill(canvas, bar, canvas_cell(canvas, '-', (Style){THEME_LINE, THEME_BACK}));
    bar.cols =
        (damage.boss_health * BOSS_COLS + damage.max_boss_health - 1) / damage.max_boss_health;
    canvas_fill(
        canvas, bar,
        canvas_cell(canvas, canvas_symbol(canvas, L'■', '#'), (Style){THEME_ACCENT, THEME_BACK}));
}

void damage_hud_draw(Canvas *canvas, Rect viewport, DamageHud damage)
{
    draw_sides(canvas, viewport, damage);
    if (damage.max_health > 0)
        draw_hearts(canvas, viewport, damage);
    if (damage.max_boss_health > 0)
        draw_boss(canvas, viewport, damage);
}
