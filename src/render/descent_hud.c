/* The depth, the gold and the relics of a player. */
#include "config.h"

#include "cub3d/render/descent_hud.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"

enum {
    MARGIN = 2,     /* the frame and a space */
    GLYPH_COLS = 2, /* with the space after it */
    FRAME_AND_GOLD_ROWS = 3,
};

static const Style GOLD = {THEME_ACCENT, THEME_BACK};

/* A title that is too long gives way to its last word, as "Brass Knuckle" does to "Knuckle". */
static const char *title_within(const Canvas *canvas, const char *title, int cols)
{
    const char *const space = strrchr(title, ' ');
    return space && canvas_text_width(canvas, title) > cols ? space + 1 : title;
}

/* Fills the area row by row, with each relic `cols` wide; titles show where that leaves room. */
static void draw_relics(Canvas *canvas, Rect area, DescentHud hud, int cols)
{
    const int across = max_int(area.cols / cols, 1);
    int place = 0;
    for (RelicKind kind = 0; kind < RELIC_KIND_COUNT && place < across * area.rows; kind++) {
        if (!relic_set_has(hud.relics, kind))
            continue;
        const int x = area.x + place % across * cols;
        const int y = area.y + place++ / across;
        const ColorGlyph glyph = relic_def(kind)->glyph;
        const Style style = relic_set_has(hud.acting, kind) ? (Style){THEME_BACK, glyph.color}
                                                            : (Style){glyph.color, THEME_BACK};
        canvas_fill(canvas, (Rect){x, y, 1, 1},
                    canvas_cell(canvas, canvas_symbol(canvas, glyph.unicode, glyph.ascii), style));
        if (cols > GLYPH_COLS)
            canvas_text(canvas, (Rect){x + GLYPH_COLS, y, cols - GLYPH_COLS, 1},
                        title_within(canvas, relic_def(kind)->title, cols - GLYPH_COLS), style);
    }
}

/* The relics have a line each as long as the minimap keeps two thirds of the pane. */
int descent_hud_draw_box(Canvas *canvas, Rect pane, DescentHud hud)
{
    const int inside = pane.cols - 2 * MARGIN;
    if (!hud.is_shown || inside < GLYPH_COLS)
        return 0;
    const int count = __builtin_popcountll(hud.relics);
    const int across = (inside + 1) / GLYPH_COLS;
    const bool has_titles = FRAME_AND_GOLD_ROWS + count <= pane.rows / 3;
    const int relic_rows = has_titles ? count : (count + across - 1) / across;
    const int rows = FRAME_AND_GOLD_ROWS + relic_rows;
    if (rows > pane.rows / 2)
        return 0;
    const Rect box = {pane.x, pane.y + pane.rows - rows, pane.cols, rows};
    canvas_box(canvas, box,
               hud.depth > 0 ? title_within(canvas, shortf("Floor %d", hud.depth).text,
                                            box.cols - BOX_TITLE_MARGINS)
                             : "");
    canvas_text(canvas, (Rect){box.x + MARGIN, box.y + 1, inside, 1},
                shortf("%d gold", hud.gold).text, GOLD);
    draw_relics(canvas, (Rect){box.x + MARGIN, box.y + 2, inside + 1, relic_rows}, hud,
                has_titles ? inside + 1 : GLYPH_COLS);
    return rows;
}

void descent_hud_draw_line(Canvas *canvas, Rect area, DescentHud hud)
{
    const int y = area.y + area.rows - 1;
    const int used = canvas_text(
        canvas, (Rect){area.x, y, area.cols, 1},
        shortf("%s %d gold ", hud.depth > 0 ? shortf(" floor %d ", hud.depth).text : "", hud.gold)
            .text,
        GOLD);
    const Rect glyphs = {area.x + used, y,
                         min_int(__builtin_popcountll(hud.relics) * GLYPH_COLS, area.cols - used),
                         1};
    canvas_fill(canvas, glyphs, canvas_cell(canvas, ' ', GOLD));
    if (glyphs.cols >= GLYPH_COLS)
        draw_relics(canvas, glyphs, hud, GLYPH_COLS);
}
