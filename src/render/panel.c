/* A framed list over the view: the help, the menu, the result of a level. */
#include "config.h"

#include "cub3d/render/panel.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "cub3d/base/text.h"

enum {
    MARGIN = 3, /* the frame, and room for the selection's marker */
    GAP = 2,
    NARROWEST_NOTE = 24,
    PARAGRAPH_COLS = 48, /* of a note that stands alone */
    ARROW_COLS = 2,
};

bool panel_equals(const Panel *a, const Panel *b)
{
    if (a->count != b->count || a->selected != b->selected || a->page_start != b->page_start ||
        strcmp(a->title, b->title) != 0 || strcmp(a->note, b->note) != 0)
        return false;
    for (int i = 0; i < a->count; i++)
        if (strcmp(a->lines[i].first, b->lines[i].first) != 0 ||
            strcmp(a->lines[i].second, b->lines[i].second) != 0)
            return false;
    return true;
}

PanelLine *panel_add(Panel *panel, const char *first, const char *second)
{
    assert(panel->count < PANEL_MAX_LINES);
    PanelLine *line = &panel->lines[panel->count++];
    SET_TEXT(line->first, first);
    SET_TEXT(line->second, second);
    line->color = THEME_DIM;
    line->glyph = (ColorGlyph){0};
    return line;
}

void panel_note(Panel *panel, const char *note)
{
    SET_TEXT(panel->note, note);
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
    const bool has_note = panel->note[0] || panel->note_rows > 0;
    const int note = panel->count == 0
                         ? min_int(canvas_text_width(canvas, panel->note), PARAGRAPH_COLS)
                     : has_note ? NARROWEST_NOTE
                                : 0;
    int width = max_int(canvas_text_width(canvas, panel->title), note);
    for (int i = 0; i < panel->count; i++) {
        const int first = canvas_text_width(canvas, panel->lines[i].first);
        const int second = canvas_text_width(canvas, panel->lines[i].second);
        width =
            max_int(width, second == 0 ? first : (panel->is_table ? first + GAP : column) + second);
    }
    return width;
}

/* A word that is wider than a row, as in a script without spaces, is broken where the row ends. */
void panel_take_row(const Canvas *canvas, const char **text, int cols, char row[PANEL_NOTE_SIZE])
{
    const char *start = *text + strspn(*text, " ");
    size_t letters = 0;
    size_t words = 0;
    int width = 0;
    for (Span rest = span_of(start); rest.length > 0;) {
        const Span next = text_next(&rest).bytes;
        snprintf(row, PANEL_NOTE_SIZE, "%.*s", (int)next.length, next.start);
        width += canvas_text_width(canvas, row);
        if (width > cols && letters > 0)
            break;
        letters += next.length;
        words = rest.length == 0 || rest.start[0] == ' ' ? letters : words;
    }
    const size_t fits = words > 0 ? words : letters;
    snprintf(row, PANEL_NOTE_SIZE, "%.*s", (int)fits, start);
    *text = start + fits;
}

/* With the blank row that parts it from any lines. */
static int note_height(const Canvas *canvas, const Panel *panel, int cols)
{
    int rows = 0;
    char row[PANEL_NOTE_SIZE];
    for (const char *note = panel->note; *note; rows++)
        panel_take_row(canvas, &note, cols, row);
    rows = max_int(rows, panel->note_rows);
    return rows + (rows > 0 && panel->count > 0);
}

static void draw_note(Canvas *canvas, Rect area, const char *note)
{
    char row[PANEL_NOTE_SIZE];
    for (; *note && area.rows > 0; area.y++, area.rows--) {
        const char *rest = note;
        panel_take_row(canvas, &note, area.cols, row);
        /* The last row shows that there is more. */
        canvas_text(canvas, area, area.rows > 1 ? row : rest + strspn(rest, " "),
                    (Style){THEME_NOTE, THEME_BACK});
    }
}

static Rect place(const Canvas *canvas, Rect viewport, const Panel *panel, Size content)
{
    const int cols = min_int(content.cols + 2 * MARGIN, canvas->grid.cols);
    const bool padded = content.rows + 4 <= viewport.rows;
    const int rows = min_int(content.rows + (padded ? 4 : 2), viewport.rows);
    const int spare = viewport.cols - cols;
    const int indent = panel->is_table ? spare / 16 : spare / 2;
    return (Rect){viewport.x + min_int(indent, spare), viewport.y + (viewport.rows - rows) / 2,
                  cols, rows};
}

/* The second part starts at `column`. In a narrow window, the first gives way to it. */
static void draw_line(Canvas *canvas, Rect area, const PanelLine *line, int column, bool selected)
{
    const Style highlight = {THEME_BACK, THEME_ACCENT};
    if (selected) {
        canvas_fill(canvas, (Rect){area.x - 1, area.y, area.cols + 2, 1},
                    canvas_cell(canvas, ' ', highlight));
        canvas_text(canvas, (Rect){area.x - 2, area.y, 1, 1}, "›", highlight);
    } else if (line->glyph.ascii) {
        canvas_glyph(canvas, area.x - 2, area.y, line->glyph);
    }
    canvas_text(canvas, (Rect){area.x, area.y, line->second[0] ? column - 1 : area.cols, 1},
                line->first, selected ? highlight : (Style){THEME_TEXT, THEME_BACK});
    canvas_text(canvas, (Rect){area.x + column, area.y, area.cols - column, 1}, line->second,
                selected ? highlight : (Style){line->color, THEME_BACK});
}

/* How a panel is fitted to a window. */
typedef struct {
    int column, width; /* of the second parts, and of a line */
    int halves;        /* 2 if the lines stand in two lists, side by side */
    int rows;          /* of lines */
    int note_rows;
} Fit;

static Fit fit_panel(const Canvas *canvas, Rect viewport, const Panel *panel)
{
    const bool is_menu = panel->selected != PANEL_NO_SELECTION;
    const int room = viewport.rows - 2;
    const int room_across = canvas->grid.cols - 2 * MARGIN;
    Fit fit = {.column = second_column(canvas, panel), .halves = 1};
    fit.width = min_int(content_width(canvas, panel, fit.column), room_across);
    /* A list that is too tall, and has no selection to scroll by, stands in two halves. */
    if (!is_menu && panel->count > 0 &&
        panel->count + note_height(canvas, panel, fit.width) > room &&
        2 * fit.width + GAP <= room_across)
        fit.halves = 2;
    fit.rows = (panel->count + fit.halves - 1) / fit.halves;
    fit.note_rows = note_height(canvas, panel, fit.halves * (fit.width + GAP) - GAP);
    /* A menu scrolls to make room for its note, while it keeps the greater part. */
    if (fit.note_rows + (is_menu ? min_int(fit.rows, 2 * fit.note_rows) : fit.rows) > room)
        fit.note_rows = panel->count > 0 ? 0 : room;
    fit.rows = min_int(fit.rows, room - fit.note_rows);
    return fit;
}

static int column_of(const Canvas *canvas, const Panel *panel, const PanelLine *line, Fit fit)
{
    const int at_right = fit.width - canvas_text_width(canvas, line->second);
    const int least = min_int(canvas_text_width(canvas, line->first) + 1, fit.width * 4 / 9);
    return panel->is_table ? max_int(at_right, least) : fit.column;
}

static PanelLayout draw_panel(Canvas *canvas, Rect viewport, const Panel *panel)
{
    static const PanelLine dots = {.first = "..."};
    static const PanelLine page_key = {.first = "... Enter: more"};
    const PanelLine *more = panel->has_pages ? &page_key : &dots;
    const Fit fit = fit_panel(canvas, viewport, panel);
    const Size content = {fit.halves * (fit.width + GAP) - GAP, fit.rows + fit.note_rows};
    PanelLayout layout = {.box = place(canvas, viewport, panel, content)};
    canvas_box(canvas, layout.box, panel->title);

    /* A menu that is too long scrolls to keep the selection in sight. */
    const int shown = min_int(panel->count, fit.rows * fit.halves);
    const Point corner = {layout.box.x + MARGIN,
                          layout.box.y + (layout.box.rows - content.rows) / 2};
    layout.first = clamp_int(panel->has_pages ? panel->page_start : panel->selected - shown / 2, 0,
                             panel->count - shown);
    const bool hides_more = layout.first + shown < panel->count;
    layout.is_cut = shown < panel->count;
    layout.next_page = hides_more ? layout.first + shown - 1 : 0;
    const bool hides_earlier = layout.first > 0 && layout.first < panel->selected;
    for (int i = 0; i < shown; i++) {
        const Rect area = {corner.x + i / fit.rows * (fit.width + GAP), corner.y + i % fit.rows,
                           fit.width, 1};
        const PanelLine *line = (hides_more && i == shown - 1) || (hides_earlier && i == 0)
                                    ? more
                                    : &panel->lines[layout.first + i];
        const int column = column_of(canvas, panel, line, fit);
        draw_line(canvas, area, line, column, layout.first + i == panel->selected);
        if (line != more)
            layout.arrows[i - hides_earlier] = strstr(line->second, "‹") ? area.x + column : 0;
    }
    const int gap = panel->count > 0;
    draw_note(canvas,
              (Rect){corner.x, corner.y + fit.rows + gap, content.cols, fit.note_rows - gap},
              panel->note);
    layout.first += hides_earlier;
    if (panel->selected != PANEL_NO_SELECTION)
        layout.lines = (Rect){corner.x - 1, corner.y + hides_earlier, fit.width + 2,
                              shown - hides_more - hides_earlier};
    return layout;
}

PanelLayout panel_draw(Canvas *canvas, Rect viewport, const Panel *panel)
{
    if (!panel->repeats_cut_text ||
        content_width(canvas, panel, second_column(canvas, panel)) + 2 * MARGIN <=
            canvas->grid.cols)
        return draw_panel(canvas, viewport, panel);
    Panel noted = *panel;
    panel_note(&noted, panel->lines[panel->selected].second);
    return draw_panel(canvas, viewport, &noted);
}

PanelSpot panel_spot(const PanelLayout *layout, Point cell)
{
    const Rect lines = layout->lines;
    const int row = cell.y - lines.y;
    if (row < 0 || row >= lines.rows || cell.x < lines.x || cell.x >= lines.x + lines.cols)
        return (PanelSpot){PANEL_NO_SELECTION, 0};
    const int left = layout->arrows[row];
    const bool is_less = cell.x >= left - 1 && cell.x < left + ARROW_COLS;
    const bool is_more = cell.x >= lines.x + lines.cols - 1 - ARROW_COLS;
    return (PanelSpot){layout->first + row, left > 0 ? is_more - is_less : 0};
}
