/* A framed list over the view: the help, the menu, the result of a level. */
#include "config.h"

#include "cub3d/render/panel.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "cub3d/base/numbers.h"

enum {
    MARGIN = 3, /* the frame, and room for the selection's marker */
    GAP = 2,
};

bool panel_equals(const Panel *a, const Panel *b)
{
    if (a->count != b->count || a->selected != b->selected || strcmp(a->title, b->title) != 0)
        return false;
    for (int i = 0; i < a->count; i++)
        if (strcmp(a->lines[i].first, b->lines[i].first) != 0 ||
            strcmp(a->lines[i].second, b->lines[i].second) != 0)
            return false;
    return true;
}

void panel_add(Panel *panel, const char *first, const char *second)
{
    assert(panel->count < PANEL_MAX_LINES);
    PanelLine *line = &panel->lines[panel->count++];
    snprintf(line->first, sizeof line->first, "%s", first);
    snprintf(line->second, sizeof line->second, "%s", second);
}

/* Where the second parts start. A line without one may run past it. */
static int second_column(const Canvas *canvas, const Panel *panel)
{
    int column = 0;
    for (int i = 0; i < panel->count; i++)
        if (panel->lines[i].second[0] != '\0')
            column = max_int(column, canvas_text_width(canvas, panel->lines[i].first) + GAP);
    return column;
}

static int content_width(const Canvas *canvas, const Panel *panel, int column)
{
    int width = canvas_text_width(canvas, panel->title);
    for (int i = 0; i < panel->count; i++) {
        width = max_int(width, canvas_text_width(canvas, panel->lines[i].first));
        width = max_int(width, column + canvas_text_width(canvas, panel->lines[i].second));
    }
    return width;
}

static Rect place(const Canvas *canvas, Rect viewport, const Panel *panel, Size content)
{
    const int cols = min_int(content.cols + 2 * MARGIN, canvas->grid.cols);
    const bool padded = content.rows + 4 <= viewport.rows;
    const int rows = min_int(content.rows + (padded ? 4 : 2), viewport.rows);
    const int spare = viewport.cols - cols;
    const int indent = panel->selected == PANEL_NO_SELECTION ? spare / 2 : spare / 16;
    return (Rect){viewport.x + min_int(indent, spare), viewport.y + (viewport.rows - rows) / 2,
                  cols, rows};
}

static void draw_line(Canvas *canvas, Rect area, const PanelLine *line, int column, bool selected)
{
    const Style highlight = {THEME_BACK, THEME_ACCENT};
    if (selected) {
        const uint32_t marker = canvas_symbol(canvas, L'›', '>');
        canvas_fill(canvas, (Rect){area.x - 1, area.y, area.cols + 2, 1},
                    canvas_cell(canvas, ' ', highlight));
        canvas_fill(canvas, (Rect){area.x - 2, area.y, 1, 1},
                    canvas_cell(canvas, marker, highlight));
    }
    canvas_text(canvas, area, line->first, selected ? highlight : (Style){THEME_TEXT, THEME_BACK});
    canvas_text(canvas, (Rect){area.x + column, area.y, area.cols - column, 1}, line->second,
                selected ? highlight : (Style){THEME_DIM, THEME_BACK});
}

/* A list that is too tall, and has no selection to scroll by, stands in two halves if they fit. */
static int count_halves(const Canvas *canvas, Rect viewport, const Panel *panel, int width)
{
    const bool is_cut = panel->selected == PANEL_NO_SELECTION && panel->count + 2 > viewport.rows;
    return is_cut && 2 * width + GAP + 2 * MARGIN <= canvas->grid.cols ? 2 : 1;
}

void panel_draw(Canvas *canvas, Rect viewport, const Panel *panel)
{
    static const PanelLine more = {"...", ""};
    const int column = second_column(canvas, panel);
    const int width = content_width(canvas, panel, column);
    const int halves = count_halves(canvas, viewport, panel, width);
    const Size content = {halves * (width + GAP) - GAP, (panel->count + halves - 1) / halves};
    const Rect box = place(canvas, viewport, panel, content);
    canvas_box(canvas, box, panel->title);

    /* A menu that is too long scrolls to keep the selection in sight. */
    const int rows = min_int(content.rows, box.rows - 2);
    const int shown = min_int(panel->count, rows * halves);
    const int first = clamp_int(panel->selected - shown / 2, 0, panel->count - shown);
    const int top = box.y + (box.rows - rows) / 2;
    for (int i = 0; i < shown; i++) {
        const Rect area = {box.x + MARGIN + i / rows * (width + GAP), top + i % rows,
                           min_int(width, box.cols - 2 * MARGIN), 1};
        const bool hides_more = i == shown - 1 && first + shown < panel->count;
        draw_line(canvas, area, hides_more ? &more : &panel->lines[first + i], column,
                  first + i == panel->selected);
    }
}
