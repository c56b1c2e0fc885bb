/* What people have said, and the line that the player is typing. */
#include "config.h"

#include "cub3d/render/chat_hud.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "cub3d/base/text.h"

enum {
    /* Of a line's further rows, so that none can pass for another speaker's line. */
    INDENT = 3,
    GAP = 2,
};

bool chat_hud_equals(const ChatHud *a, const ChatHud *b)
{
    bool equal = a->count == b->count && a->is_typing == b->is_typing && a->cursor == b->cursor &&
                 strcmp(a->typed, b->typed) == 0;
    for (int i = 0; equal && i < a->count; i++)
        equal = strcmp(a->lines[i].name, b->lines[i].name) == 0 &&
                strcmp(a->lines[i].text, b->lines[i].text) == 0;
    return equal;
}

/* Returns the rows that the line needs. It draws those that `area` has, which may be none. */
static int draw_line(Canvas *canvas, Rect area, const ChatHudLine *line)
{
    const Style style = {THEME_TEXT, THEME_BACK};
    const ShortString name = shortf(" %s: ", line->name);
    int indent = min_int(canvas_text_width(canvas, name.text), area.cols * 2 / 3);
    int rows = 0;
    for (const char *rest = line->text; *rest; rows++, indent = INDENT) {
        char row[PANEL_NOTE_SIZE];
        panel_take_row(canvas, &rest, area.cols - indent - 1, row);
        if (rows >= area.rows)
            continue;
        const int y = area.y + rows;
        const int cols = canvas_text_width(canvas, row);
        canvas_fill(canvas, (Rect){area.x, y, indent + cols + 1, 1},
                    canvas_cell(canvas, ' ', style));
        canvas_text(canvas, (Rect){area.x + indent, y, cols, 1}, row, style);
        if (rows == 0)
            canvas_text(canvas, (Rect){area.x, y, indent, 1}, name.text,
                        (Style){line->color, THEME_BACK});
    }
    return rows;
}

void chat_hud_draw_lines(Canvas *canvas, Rect area, const ChatHud *chat, bool is_at_foot)
{
    int first = chat->count;
    int rows = 0;
    for (; first > 0; first--) {
        const int needed = draw_line(canvas, (Rect){.cols = area.cols}, &chat->lines[first - 1]);
        if (rows > 0 && rows + needed > area.rows)
            break;
        rows += needed;
    }
    area.y += is_at_foot ? max_int(area.rows - rows, 0) : 0;
    for (int i = first; i < chat->count; i++)
        area.y += draw_line(canvas, area, &chat->lines[i]);
}

void chat_hud_draw_typed(Canvas *canvas, const ChatHud *chat, const char *reminder)
{
    const Style style = {THEME_TEXT, THEME_BAR};
    const Style accent = {THEME_ACCENT, THEME_BAR};
    Rect row = {0, canvas->grid.rows - 1, canvas->grid.cols, 1};
    canvas_fill(canvas, row, canvas_cell(canvas, ' ', style));
    row.x += canvas_text(canvas, row, " Say: ", accent);
    /* A long line scrolls, so that the cursor stays in sight. */
    const ShortString before = shortf("%.*s", (int)chat->cursor, chat->typed);
    Span shown = span_of(before.text);
    while (shown.length > 0 && row.x + canvas_text_width(canvas, shown.start) + GAP > row.cols)
        text_next(&shown);
    row.x += canvas_text(canvas, row, shown.start, style);
    row.x += canvas_text(canvas, row, "_", accent);
    row.x += canvas_text(canvas, row, chat->typed + chat->cursor, style);
    const int x = row.cols - canvas_text_width(canvas, reminder) - 1;
    if (x >= row.x + GAP)
        canvas_text(canvas, (Rect){x, row.y, row.cols - x, 1}, reminder,
                    (Style){THEME_DIM, THEME_BAR});
}
