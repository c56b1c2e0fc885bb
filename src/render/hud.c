/* The figures and words around the picture, and the status line that shows most of them. */
#include "config.h"

#include "cub3d/render/hud.h"

#include <stdio.h>
#include <string.h>

#include "cub3d/base/numbers.h"

enum {
    GAP = 2,
    SHORTEST_NAME = 8,
    LONGEST_POINT = 9,
};

static bool status_equals(const StatusLine *a, const StatusLine *b)
{
    return strcmp(a->name, b->name) == 0 && strcmp(a->alert, b->alert) == 0 &&
           strcmp(a->news, b->news) == 0 && strcmp(a->clock, b->clock) == 0 &&
           strcmp(a->reminder, b->reminder) == 0 && strcmp(a->link_stats, b->link_stats) == 0 &&
           a->has_player == b->has_player && a->has_degrees == b->has_degrees &&
           a->heading == b->heading && a->keys == b->keys && a->color_keys == b->color_keys;
}

static bool banners_equal(const Banners *a, const Banners *b)
{
    return strcmp(a->badge, b->badge) == 0 && strcmp(a->hint, b->hint) == 0 &&
           strcmp(a->notice[0], b->notice[0]) == 0 && strcmp(a->notice[1], b->notice[1]) == 0;
}

static bool minimap_equals(const MinimapHud *a, const MinimapHud *b)
{
    bool equal = a->has_pane == b->has_pane && a->is_whole == b->is_whole &&
                 a->seen_count == b->seen_count && a->fault_list_serial == b->fault_list_serial &&
                 a->marker_count == b->marker_count && a->own_color == b->own_color;
    for (int i = 0; equal && i < a->marker_count; i++)
        equal = point_equals(a->markers[i].tile, b->markers[i].tile) &&
                a->markers[i].is_fallen == b->markers[i].is_fallen;
    return equal;
}

static bool labels_equal(const PlayerLabels *a, const PlayerLabels *b)
{
    bool equal = strcmp(a->sighted.text, b->sighted.text) == 0;
    for (int i = 0; equal && i < HUD_MAX_LABELS; i++)
        equal = strcmp(a->scores[i].text, b->scores[i].text) == 0 &&
                strcmp(a->feed[i].text, b->feed[i].text) == 0;
    return equal;
}

bool hud_equals(const Hud *a, const Hud *b)
{
    return status_equals(&a->status, &b->status) && banners_equal(&a->banners, &b->banners) &&
           minimap_equals(&a->minimap, &b->minimap) && labels_equal(&a->labels, &b->labels) &&
           chat_hud_equals(&a->chat, &b->chat) && combat_hud_equals(&a->combat, &b->combat) &&
           panel_equals(&a->panel, &b->panel) && descent_hud_equals(a->descent, b->descent) &&
           card_equals(&a->card, &b->card) && sidebar_equals(&a->sidebar, &b->sidebar) &&
           report_equals(&a->report, &b->report) && card_row_equals(&a->offer, &b->offer) &&
           a->has_logo == b->has_logo && a->compares_glyphs == b->compares_glyphs &&
           a->panes.draw == b->panes.draw && a->panes.serial == b->panes.serial;
}

/* What is still free of the line; parts are taken from its two ends. */
typedef struct {
    Canvas *canvas;
    Rect free;
} Line;

static void put_left(Line *line, const char *text, int limit, Rgb color)
{
    Rect area = line->free;
    area.cols = min_int(area.cols, limit);
    const int used = canvas_text(line->canvas, area, text, (Style){color, THEME_BAR});
    line->free.x += used + GAP;
    line->free.cols -= used + GAP;
}

/* Leaves the text out unless all of it fits with `reserved` columns to spare. */
static void put_right(Line *line, const char *text, int reserved, Rgb color)
{
    const int width = canvas_text_width(line->canvas, text);
    if (width == 0 || width + reserved > line->free.cols)
        return;
    const Rect area = {line->free.x + line->free.cols - width, line->free.y, width, 1};
    canvas_text(line->canvas, area, text, (Style){color, THEME_BAR});
    line->free.cols -= width + GAP;
}

/* Each is its glyph on the minimap, on a ground of its colour. */
static void put_color_keys(Line *line, unsigned keys)
{
    enum {
        KEY_COLS = 3
    };
    for (int lock = LOCK_KIND_COUNT - 1; lock >= 0 && line->free.cols >= KEY_COLS; lock--) {
        if (!lock_has_color((LockKind)lock) || !(keys >> lock & 1))
            continue;
        const ColorGlyph glyph = item_def(lock_def((LockKind)lock)->key)->glyph;
        const Style style = {THEME_BACK, glyph.color};
        const int x = line->free.x + line->free.cols - KEY_COLS;
        canvas_fill(line->canvas, (Rect){x, line->free.y, KEY_COLS, 1},
                    canvas_cell(line->canvas, ' ', style));
        canvas_fill(line->canvas, (Rect){x + 1, line->free.y, 1, 1},
                    canvas_cell(line->canvas,
                                canvas_symbol(line->canvas, glyph.unicode, glyph.ascii), style));
        line->free.cols -= KEY_COLS + 1;
    }
}

static const char *compass_point(Angle heading)
{
    static const char *const points[] = {"east", "southeast", "south", "southwest",
                                         "west", "northwest", "north", "northeast"};
    return points[angle_sector(heading, COUNT_OF(points))];
}

/* The bearing is a compass's: clockwise from north, where an Angle starts from east. */
static void describe_player(const Canvas *canvas, const StatusLine *status, char *text, size_t size)
{
    char keys[32] = "";
    if (status->keys > 0)
        snprintf(keys, sizeof keys, "  %d key%s", status->keys, status->keys == 1 ? "" : "s");
    char degrees[16] = "";
    if (status->has_degrees)
        snprintf(degrees, sizeof degrees, "%3d%s ", (angle_sector(status->heading, 360) + 90) % 360,
                 canvas->look.unicode ? "°" : "");
    snprintf(text, size, "%s%-*s%s", degrees, status->keys > 0 ? LONGEST_POINT : 0,
             compass_point(status->heading), keys);
}

void hud_draw_status(Canvas *canvas, const StatusLine *status)
{
    const Rect row = {0, canvas->grid.rows - 1, canvas->grid.cols, 1};
    Line line = {canvas, {1, row.y, row.cols - 2, 1}};
    const Rgb reminder_color = status->is_reminder_urgent ? THEME_ACCENT : THEME_DIM;
    canvas_fill(canvas, row, canvas_cell(canvas, ' ', (Style){THEME_DIM, THEME_BAR}));
    if (status->news[0] || status->alert[0]) {
        put_left(&line, status->news[0] ? status->news : status->alert, row.cols,
                 status->news[0] ? THEME_ACCENT : THEME_ALERT);
        put_right(&line, status->reminder, 0, reminder_color);
        return;
    }

    char state[64] = "";
    if (status->has_player)
        describe_player(canvas, status, state, sizeof state);
    const int state_cols = canvas_text_width(canvas, state) + GAP;
    const int figure_cols = canvas_text_width(canvas, status->link_stats);
    const int clock_cols = status->clock[0] ? canvas_text_width(canvas, status->clock) + GAP : 0;
    put_color_keys(&line, status->has_player ? status->color_keys : 0);
    put_right(&line, status->reminder, status->is_reminder_urgent ? 0 : figure_cols + clock_cols,
              reminder_color);
    put_right(&line, status->clock, 0, THEME_TEXT);
    put_right(&line, status->link_stats, 0, THEME_TEXT);
    put_left(&line, status->name, max_int(line.free.cols - state_cols, SHORTEST_NAME),
             THEME_ACCENT);
    if (state_cols - GAP <= line.free.cols)
        put_left(&line, state, state_cols, THEME_TEXT);
}
