/* A framed list to the right of a menu. */
#include "config.h"

#include "cub3d/render/sidebar.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"

enum {
    MARGIN = 2,
    INDENT = 2, /* of a line's further rows */
    NARROWEST = 24,
    NARROWEST_TEXT = 12, /* beside a whole figure */
    WIDEST = 60,
    LOWEST = 4,
};

bool sidebar_equals(const Sidebar *a, const Sidebar *b)
{
    bool equal = a->count == b->count && strcmp(a->title, b->title) == 0;
    for (int i = 0; equal && i < a->count; i++)
        equal = strcmp(a->lines[i].text, b->lines[i].text) == 0 &&
                strcmp(a->lines[i].figure, b->lines[i].figure) == 0 &&
                a->lines[i].color == b->lines[i].color;
    return equal;
}

void sidebar_add(Sidebar *sidebar, const char *text, const char *figure, Rgb color,
                 LinePriority priority)
{
    if (sidebar->count == SIDEBAR_MAX_LINES)
        return;
    SidebarLine *line = &sidebar->lines[sidebar->count++];
    *line = (SidebarLine){.color = color, .priority = priority};
    SET_TEXT(line->text, text);
    SET_TEXT(line->figure, figure);
}

/* Returns the rows that the line needs. It draws those that `area` has, which may be none. */
static int draw_line(Canvas *canvas, Rect area, const SidebarLine *line)
{
    const Style style = {line->color, THEME_BACK};
    const char *space = strrchr(line->figure, ' ');
    const bool is_tight = area.cols - canvas_text_width(canvas, line->figure) < NARROWEST_TEXT;
    const char *shown = space && is_tight ? space + 1 : line->figure;
    const int figure = canvas_text_width(canvas, shown);
    if (figure > 0 && area.rows > 0) {
        canvas_text(canvas, (Rect){area.x, area.y, area.cols - figure - 1, 1}, line->text, style);
        canvas_text(canvas, (Rect){area.x + area.cols - figure, area.y, figure, 1}, shown, style);
    }
    int rows = 0;
    for (const char *rest = line->text; figure == 0 && *rest; rows++) {
        char row[PANEL_NOTE_SIZE];
        const int indent = rows > 0 ? INDENT : 0;
        panel_take_row(canvas, &rest, area.cols - indent, row);
        if (rows < area.rows)
            canvas_text(canvas, (Rect){area.x + indent, area.y + rows, area.cols - indent, 1}, row,
                        style);
    }
    return max_int(rows, 1);
}

/* Gives each line its rows, or 0 if it is left out, and returns their sum. */
static int fit_lines(Canvas *canvas, Size room, const Sidebar *sidebar, int rows[SIDEBAR_MAX_LINES])
{
    int total = 0;
    for (int i = 0; i < sidebar->count; i++)
        total += rows[i] = draw_line(canvas, (Rect){.cols = room.cols}, &sidebar->lines[i]);
    for (LinePriority priority = LINE_OPTIONAL; priority <= LINE_NEEDED; priority++) {
        for (int i = sidebar->count - 1; i >= 0 && total > room.rows; i--) {
            if (sidebar->lines[i].priority == priority) {
                total -= rows[i];
                rows[i] = 0;
            }
        }
    }
    /* A gap at the end parts nothing. */
    for (int i = sidebar->count - 1; i >= 0 && (rows[i] == 0 || !sidebar->lines[i].text[0]); i--) {
        total -= rows[i];
        rows[i] = 0;
    }
    return total;
}

int sidebar_draw(Canvas *canvas, Rect area, const Sidebar *sidebar)
{
    if (sidebar->count == 0 || area.cols < NARROWEST || area.rows < LOWEST)
        return 0;
    int rows[SIDEBAR_MAX_LINES] = {0};
    area.cols = min_int(area.cols, WIDEST);
    Rect inside = {area.x + MARGIN, area.y + 1, area.cols - 2 * MARGIN, area.rows - 2};
    area.rows = fit_lines(canvas, (Size){inside.cols, inside.rows}, sidebar, rows) + 2;
    canvas_box(canvas, area, sidebar->title);
    for (int i = 0; i < sidebar->count; i++) {
        inside.rows = rows[i];
        draw_line(canvas, inside, &sidebar->lines[i]);
        inside.y += rows[i];
    }
    return area.rows;
}
