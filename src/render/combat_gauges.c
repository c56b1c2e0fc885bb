/* Health, fuel and weapons at the foot of the view, and a boss's health at its top. */
#include "config.h"

#include "cub3d/render/combat_hud.h"

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"

enum {
    HEART_COLOR = 0xc81e30,
    FUEL_COLOR = 0xffb030,
    FUEL_COLS = 8,
    BOSS_COLS = 20,
    USUAL_ROWS = 22, /* of a view, for each row that the gauges take */
    USUAL_COLS = 60,
};

bool combat_hud_equals(const CombatHud *a, const CombatHud *b)
{
    return a->health == b->health && a->max_health == b->max_health && a->fuel == b->fuel &&
           a->max_fuel == b->max_fuel && a->weapons == b->weapons && a->weapon == b->weapon &&
           a->dash == b->dash && a->has_shield == b->has_shield && a->crosshair == b->crosshair &&
           a->blow == b->blow && a->threat_sides == b->threat_sides && a->boss == b->boss &&
           a->boss_health == b->boss_health && a->max_boss_health == b->max_boss_health;
}

int combat_hud_scale(Size viewport)
{
    return max_int(min_int(viewport.rows / USUAL_ROWS, viewport.cols / USUAL_COLS), 1);
}

int combat_hud_rows(const CombatHud *hud, Rect viewport)
{
    return hud->max_health > 0 ? combat_hud_scale((Size){viewport.cols, viewport.rows}) : 0;
}

/* The gauges are laid from left to right, and grow with the window. */
typedef struct {
    Canvas *canvas;
    Rect free;
} Strip;

/* Takes `cols` columns at the usual size, as far as they fit, and fills them. */
static Rect add_block(Strip *strip, int cols, Rgb color)
{
    Rect block = strip->free;
    block.cols = min_int(cols * block.rows, block.cols);
    canvas_fill(strip->canvas, block, canvas_cell(strip->canvas, ' ', (Style){THEME_TEXT, color}));
    strip->free.x += block.cols;
    strip->free.cols -= block.cols;
    return block;
}

static void add_label(Strip *strip, const char *text, int cols, Style style)
{
    const Rect block = add_block(strip, cols, style.bg);
    canvas_text_centered(strip->canvas, (Rect){block.x, block.y + block.rows / 2, block.cols, 1},
                         text, style);
}

/* A solid bar in a colour, and a row of characters without. */
static void add_cells(Strip *strip, int cols, uint32_t glyph, Style style)
{
    canvas_fill(strip->canvas, add_block(strip, cols, style.bg),
                canvas_cell(strip->canvas, glyph, style));
}

static void add_hearts(Strip *strip, const CombatHud *hud)
{
    const Style whole = {0xffffff, HEART_COLOR};
    const Style lost = {THEME_DIM, THEME_BACK};
    const bool has_unicode = strip->canvas->look.unicode;
    add_block(strip, 1, hud->health > 0 ? HEART_COLOR : THEME_BACK);
    for (int i = 0; i < hud->max_health; i++) {
        if (i < hud->health)
            add_label(strip, has_unicode ? "♥" : "O", 2, whole);
        else
            add_label(strip, has_unicode ? "·" : ".", 2, lost);
    }
    if (hud->has_shield)
        add_label(strip, "(+)", 3, (Style){THEME_BACK, THEME_NOTE});
}

/* The bar is rounded up, so that it is empty only when the fuel is. */
static void add_fuel(Strip *strip, const CombatHud *hud)
{
    const int full = (hud->fuel * FUEL_COLS + hud->max_fuel - 1) / hud->max_fuel;
    add_label(strip, shortf("oil %d", hud->fuel).text, 8,
              (Style){hud->fuel > 0 ? FUEL_COLOR : THEME_ALERT, THEME_BACK});
    add_cells(strip, full, canvas_symbol(strip->canvas, L'█', '#'),
              (Style){FUEL_COLOR, FUEL_COLOR});
    add_cells(strip, FUEL_COLS - full, canvas_symbol(strip->canvas, L'·', '.'),
              (Style){THEME_DIM, THEME_BAR});
    add_block(strip, 1, THEME_BACK);
}

static void add_weapons(Strip *strip, const CombatHud *hud)
{
    for (int number = 1; hud->weapons >> (number - 1) && number <= 9; number++) {
        if (number == hud->weapon)
            add_label(strip, shortf("[%d]", number).text, 3, (Style){THEME_BACK, THEME_ACCENT});
        else if (hud->weapons >> (number - 1) & 1)
            add_label(strip, shortf("%d", number).text, 3, (Style){THEME_TEXT, THEME_BACK});
    }
}

static void draw_boss(Canvas *canvas, Rect view, const CombatHud *hud)
{
    const ShortString name = shortf(" %s ", creature_def(hud->boss)->title);
    const int cols = BOSS_COLS * combat_hud_rows(hud, view);
    const int name_cols =
        min_int(canvas_text_width(canvas, name.text), max_int(view.cols - cols, 0));
    Rect bar = {view.x + (view.cols - cols + name_cols) / 2, view.y + 2, cols, 1};
    canvas_text(canvas, (Rect){bar.x - name_cols, bar.y, name_cols, 1}, name.text,
                (Style){THEME_TEXT, THEME_BACK});
    canvas_fill(canvas, bar, canvas_cell(canvas, '-', (Style){THEME_LINE, THEME_BACK}));
    bar.cols = (hud->boss_health * cols + hud->max_boss_health - 1) / hud->max_boss_health;
    canvas_fill(
        canvas, bar,
        canvas_cell(canvas, canvas_symbol(canvas, L'■', '#'), (Style){THEME_ACCENT, THEME_BACK}));
}

void combat_hud_draw_gauges(const CombatHud *hud, Canvas *canvas, Rect viewport)
{
    const int rows = combat_hud_rows(hud, viewport);
    Strip strip = {canvas, {viewport.x, viewport.y + viewport.rows - rows, viewport.cols, rows}};
    if (rows == 0)
        return;
    add_hearts(&strip, hud);
    if (hud->max_fuel > 0)
        add_fuel(&strip, hud);
    add_weapons(&strip, hud);
    if (hud->dash != DASH_NONE)
        add_label(&strip, hud->dash == DASH_READY ? "dash" : "....", 6,
                  (Style){hud->dash == DASH_READY ? THEME_NOTE : THEME_LINE, THEME_BACK});
    if (hud->boss != CREATURE_NONE && hud->max_boss_health > 0)
        draw_boss(canvas, viewport, hud);
}
