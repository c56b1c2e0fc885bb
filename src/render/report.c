/* The sheet that sums up a whole descent. */
#include "config.h"

#include "cub3d/render/report.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "render/thumbnail.h"

enum {
    USUAL_COLS = 78,
    WIDEST_COLS = 104,
    MARGIN = 3,
    GAP = 2,
    TABLE_COLS = 36,
    POINTS_COLS = 9,
    PICTURE_ROWS = 7,
    LARGE_PICTURE_ROWS = 16,
};

/* Each is tried in turn until the sheet fits. */
typedef enum {
    FIT_LARGE_PICTURE,
    FIT_PADDED,
    FIT_UNPADDED,
    FIT_NO_GAPS,
    FIT_RELIC_GLYPHS,
    FIT_TOTAL_ONLY,
} Fit;

bool report_equals(const Report *a, const Report *b)
{
    bool equal = strcmp(a->title, b->title) == 0 &&
                 strcmp(a->headline.text, b->headline.text) == 0 &&
                 strcmp(a->details, b->details) == 0 && track_equals(a->track, b->track) &&
                 a->picture == b->picture && a->row_count == b->row_count &&
                 a->relics == b->relics && strcmp(a->keys, b->keys) == 0;
    for (int i = 0; equal && i < a->row_count; i++)
        equal = strcmp(a->rows[i].amount, b->rows[i].amount) == 0 &&
                strcmp(a->rows[i].points, b->rows[i].points) == 0;
    for (int i = 0; equal && i < REPORT_MAX_NOTES; i++)
        equal = strcmp(a->notes[i].text, b->notes[i].text) == 0;
    return equal;
}

void report_add_note(Report *report, const char *text, Rgb color)
{
    Label *note = report->notes;
    while (note < report->notes + REPORT_MAX_NOTES && note->text[0])
        note++;
    if (note < report->notes + REPORT_MAX_NOTES) {
        SET_TEXT(note->text, text);
        note->color = color;
    }
}

/* The sheet is laid out from the top down. Rows past its area are counted, but not drawn. */
typedef struct {
    Canvas *canvas;
    Rect area;
    Fit fit;
    int used; /* rows */
} Flow;

/* False if those rows are not to be drawn. */
static bool take_rows(Flow *flow, int count, Rect *rows)
{
    *rows = (Rect){flow->area.x, flow->area.y + flow->used, flow->area.cols, count};
    flow->used += count;
    return flow->used <= flow->area.rows;
}

static void add_paragraph(Flow *flow, const char *text, Rgb color)
{
    while (*text) {
        char words[PANEL_NOTE_SIZE];
        Rect row;
        panel_take_row(flow->canvas, &text, flow->area.cols, words);
        if (take_rows(flow, 1, &row))
            canvas_text_centered(flow->canvas, row, words, (Style){color, THEME_BACK});
    }
}

static void put_right(Canvas *canvas, Rect row, int right, const char *text, Style style)
{
    const int cols = min_int(canvas_text_width(canvas, text), max_int(right, 0));
    canvas_text(canvas, (Rect){row.x + right - cols, row.y, cols, 1}, text, style);
}

static void draw_table_row(Canvas *canvas, Rect row, const ReportRow *cells, bool is_total)
{
    const Style total = {THEME_BACK, THEME_ACCENT};
    const Style plain = is_total ? total : (Style){THEME_TEXT, THEME_BACK};
    canvas_fill(canvas, (Rect){row.x - 1, row.y, row.cols + 2, 1}, canvas_cell(canvas, ' ', plain));
    put_right(canvas, row, row.cols - POINTS_COLS, cells->amount, plain);
    canvas_text(canvas, row, cells->what, plain);
    put_right(canvas, row, row.cols, cells->points,
              is_total ? total : (Style){THEME_DIM, THEME_BACK});
}

static void add_table(Flow *flow, const Report *report)
{
    const int first = flow->fit == FIT_TOTAL_ONLY ? report->row_count - 1 : 0;
    const int count = report->row_count - first;
    const int table_cols = min_int(TABLE_COLS, flow->area.cols);
    int side = flow->fit == FIT_LARGE_PICTURE ? LARGE_PICTURE_ROWS : max_int(count, PICTURE_ROWS);
    if (!report->picture || first > 0 || table_cols + 2 * (side + GAP) > flow->area.cols)
        side = 0;
    const int indent = side > 0 ? 2 * (side + GAP) : 0;
    Rect area;
    if (!take_rows(flow, max_int(count, side), &area))
        return;
    const int left = area.x + (area.cols - indent - table_cols) / 2;
    if (side > 0)
        thumbnail_draw(flow->canvas, (Rect){left, area.y, 2 * side, side}, report->picture);
    for (int i = 0; i < count; i++)
        draw_table_row(flow->canvas,
                       (Rect){left + indent, area.y + (area.rows - count) / 2 + i, table_cols, 1},
                       &report->rows[first + i], i == count - 1);
}

/* With the space that follows it. */
static int relic_cols(const Flow *flow, RelicKind kind)
{
    return flow->fit >= FIT_RELIC_GLYPHS
               ? 2
               : canvas_text_width(flow->canvas, relic_def(kind)->title) + GAP;
}

/* Adds one row of them, and returns those that are left. */
static RelicSet add_relic_row(Flow *flow, RelicSet relics)
{
    RelicSet taken = 0;
    int cols = 0;
    for (RelicKind kind = 0; kind < RELIC_KIND_COUNT; kind++) {
        if (relics >> kind & 1 && (!taken || cols + relic_cols(flow, kind) <= flow->area.cols)) {
            taken |= (RelicSet)1 << kind;
            cols += relic_cols(flow, kind);
        }
    }
    Rect row;
    const bool is_drawn = take_rows(flow, 1, &row);
    row.x += max_int(row.cols - cols + GAP, 0) / 2;
    for (RelicKind kind = 0; is_drawn && kind < RELIC_KIND_COUNT; kind++) {
        const RelicDef *def = relic_def(kind);
        if (!(taken >> kind & 1))
            continue;
        if (flow->fit < FIT_RELIC_GLYPHS)
            canvas_text(flow->canvas, row, def->title, (Style){def->glyph.color, THEME_BACK});
        else
            canvas_glyph(flow->canvas, row.x, row.y, def->glyph);
        row.x += relic_cols(flow, kind);
    }
    return taken ? relics & ~taken : 0;
}

/* Returns how many rows it takes. */
static int lay_out(Flow flow, const Report *report)
{
    const int padding = flow.fit < FIT_UNPADDED;
    const int gap = flow.fit < FIT_NO_GAPS;
    Rect row;
    flow.used = padding;
    add_paragraph(&flow, report->headline.text, report->headline.color);
    if (flow.fit < FIT_TOTAL_ONLY) {
        add_paragraph(&flow, report->details, THEME_DIM);
        flow.used += padding;
        if (take_rows(&flow, 1, &row))
            track_draw(flow.canvas, row, report->track);
    }
    flow.used += gap;
    add_table(&flow, report);
    flow.used += report->relics ? gap : 0;
    for (RelicSet rest = report->relics; rest;)
        rest = add_relic_row(&flow, rest);
    flow.used += report->notes[0].text[0] ? gap : 0;
    for (int i = 0; i < REPORT_MAX_NOTES; i++)
        add_paragraph(&flow, report->notes[i].text, report->notes[i].color);
    return flow.used + padding;
}

void report_draw(Canvas *canvas, Rect area, const Report *report)
{
    const int cols = min_int(clamp_int(area.cols * 2 / 3, USUAL_COLS, WIDEST_COLS), area.cols);
    Flow flow = {canvas, {.cols = cols - 2 * MARGIN}, FIT_LARGE_PICTURE, 0};
    while (flow.fit < FIT_TOTAL_ONLY && lay_out(flow, report) > area.rows - 2)
        flow.fit++;
    const int rows = min_int(lay_out(flow, report) + 2, area.rows);
    const Rect box = {area.x + (area.cols - cols) / 2, area.y + (area.rows - rows) / 2, cols, rows};
    canvas_box(canvas, box, report->title);
    flow.area = (Rect){box.x + MARGIN, box.y + 1, flow.area.cols, rows - 2};
    lay_out(flow, report);
    if (report->keys[0])
        canvas_text_centered(canvas, (Rect){box.x + 1, box.y + rows - 1, cols - 2, 1},
                             shortf(" %s ", report->keys).text, (Style){THEME_ACCENT, THEME_BACK});
}
