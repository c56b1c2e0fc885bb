/* A grid, with the colours and characters that its terminal can show. */
#include "config.h"

#include "cub3d/render/canvas.h"

#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"

Look look_choose(LookChoice choice, ColorMode colors, bool unicode)
{
    Look look = {
        .colors = choice.colors == CHOICE_AUTO ? colors : (ColorMode)choice.colors,
        .glyphs = unicode ? GLYPHS_LOWER : GLYPHS_SPACE,
    };
    if (choice.glyphs != CHOICE_AUTO)
        look.glyphs = (Glyphs)choice.glyphs;
    if (look.colors == COLORS_NONE)
        look.glyphs = GLYPHS_ASCII;
    look.unicode = look.glyphs == GLYPHS_SPACE ? unicode : look.glyphs != GLYPHS_ASCII;
    return look;
}

Cell canvas_cell(const Canvas *canvas, uint32_t glyph, Style style)
{
    if (canvas->look.colors == COLORS_NONE)
        return (Cell){.glyph = glyph};
    return (Cell){.glyph = glyph,
                  .fg = palette_nearest(canvas->palette, style.fg),
                  .bg = palette_nearest(canvas->palette, style.bg)};
}

void canvas_fill(Canvas *canvas, Rect area, Cell cell)
{
    const int right = min_int(area.x + area.cols, canvas->grid.cols);
    const int bottom = min_int(area.y + area.rows, canvas->grid.rows);
    for (int y = max_int(area.y, 0); y < bottom; y++)
        for (int x = max_int(area.x, 0); x < right; x++)
            grid_row(&canvas->grid, y)[x] = cell;
}

void canvas_glyph(Canvas *canvas, int x, int y, ColorGlyph glyph)
{
    canvas_fill(canvas, (Rect){x, y, 1, 1},
                canvas_cell(canvas, canvas_symbol(canvas, glyph.unicode, glyph.ascii),
                            (Style){glyph.color, THEME_BACK}));
}

void canvas_frame(Canvas *canvas, Rect area, bool is_selected)
{
    const int right = area.x + area.cols - 1;
    const int bottom = area.y + area.rows - 1;
    const wchar_t *unicode = is_selected ? L"║═ ╔╗╚╝" : L"│─ ┌┐└┘";
    const char *ascii = is_selected ? "#= ####" : "|- ++++";
    const Rect parts[] = {
        area,
        {area.x + 1, area.y, area.cols - 2, area.rows},
        {area.x + 1, area.y + 1, area.cols - 2, area.rows - 2},
        {area.x, area.y, 1, 1},
        {right, area.y, 1, 1},
        {area.x, bottom, 1, 1},
        {right, bottom, 1, 1},
    };
    Cell cell =
        canvas_cell(canvas, ' ', (Style){is_selected ? THEME_ACCENT : THEME_LINE, THEME_BACK});
    for (int i = 0; i < COUNT_OF(parts); i++) {
        cell.glyph = canvas_symbol(canvas, (uint32_t)unicode[i], ascii[i]);
        canvas_fill(canvas, parts[i], cell);
    }
}

void canvas_box(Canvas *canvas, Rect area, const char *title)
{
    canvas_frame(canvas, area, false);
    if (title[0] == '\0')
        return;
    const int width = min_int(canvas_text_width(canvas, title), area.cols - BOX_TITLE_MARGINS);
    const Cell cell = canvas_cell(canvas, ' ', (Style){THEME_LINE, THEME_BACK});
    canvas_fill(canvas, (Rect){area.x + 2, area.y, width + 2, 1}, cell);
    canvas_text(canvas, (Rect){area.x + 3, area.y, width, 1}, title,
                (Style){THEME_ACCENT, THEME_BACK});
}

/* The game's own few symbols have stand-ins in ASCII. */
static wchar_t stand_in(wchar_t code)
{
    static const wchar_t symbols[] = L"‹›★°";
    const wchar_t *symbol = wcschr(symbols, code);
    return symbol ? L"<>* "[symbol - symbols] : '?';
}

static Character next_shown(const Canvas *canvas, Span *rest)
{
    const Character character = text_next(rest);
    if (character.width < 0)
        return (Character){.code = '?', .width = 1};
    if (character.code > 0x7e && !canvas->look.unicode)
        return (Character){.code = stand_in(character.code), .width = 1};
    return character;
}

int canvas_text_width(const Canvas *canvas, const char *text)
{
    int width = 0;
    for (Span rest = span_of(text); rest.length > 0;)
        width += next_shown(canvas, &rest).width;
    return width;
}

int canvas_text(Canvas *canvas, Rect area, const char *text, Style style)
{
    const int limit = min_int(area.cols, canvas->grid.cols - area.x);
    const bool cut = canvas_text_width(canvas, text) > limit;
    Cell cell = canvas_cell(canvas, ' ', style);
    int used = 0;
    for (Span rest = span_of(text); rest.length > 0;) {
        const Character character = next_shown(canvas, &rest);
        if (used + character.width > (cut ? limit - 1 : limit))
            break;
        for (int i = 0; i < character.width; i++) {
            cell.glyph = i == 0 ? (uint32_t)character.code : GLYPH_CONTINUED;
            canvas_fill(canvas, (Rect){area.x + used++, area.y, 1, 1}, cell);
        }
    }
    if (cut && limit > 0) {
        cell.glyph = canvas_symbol(canvas, L'…', '~');
        canvas_fill(canvas, (Rect){area.x + used++, area.y, 1, 1}, cell);
    }
    return used;
}

int canvas_text_centered(Canvas *canvas, Rect area, const char *text, Style style)
{
    const int margin = max_int(0, area.cols - canvas_text_width(canvas, text)) / 2;
    return canvas_text(canvas, (Rect){area.x + margin, area.y, area.cols - margin, 1}, text, style);
}
