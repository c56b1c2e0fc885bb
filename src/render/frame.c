/* One whole screen: the view, the minimap beside it, the status line, and what lies over them. */
#include "config.h"

#include "cub3d/render/frame.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "render/blocks.h"
#include "render/logo.h"
#include "render/minimap.h"
#include "render/picture.h"

enum {
    MAX_FINE_CELLS = 250000,
    NARROWEST_SAMPLE = 8,
    NARROWEST_CHAT = 20,
    HINT_ROWS = 2,
    LOWEST_WITH_HINT = 12,
    BANNER_ROWS = 3,
    BANNER_SHARE = 7, /* rows of the view, for each that a hint or a notice may take */
    HINT_RISE = 12,   /* rows of the view, for each that a hint stands above its foot */
};

bool frame_init(Frame *frame, Look look)
{
    const Shading shading = look.colors == COLORS_NONE ? SHADING_MONOCHROME
                            : look.colors == COLORS_16 || look.glyphs == GLYPHS_ASCII
                                ? SHADING_BRIGHT
                                : SHADING_FULL;
    *frame = (Frame){.canvas = {.look = look, .palette = palette_create(look.colors)},
                     .renderer = renderer_create(shading)};
    return frame->canvas.palette && frame->renderer;
}

void frame_free(Frame *frame)
{
    grid_free(&frame->canvas.grid);
    palette_destroy(frame->canvas.palette);
    renderer_destroy(frame->renderer);
    image_free(&frame->pixels);
    *frame = (Frame){0};
}

static bool fit_grid(Grid *grid, Size size)
{
    return (grid->cols == size.cols && grid->rows == size.rows) || grid_resize(grid, size);
}

/* `hud`, unless NULL, may paint over the picture. */
static bool draw_view(Frame *frame, Rect viewport, const View *view, const Hud *hud)
{
    /* In a window too large for the finer picture, no eye could tell it from the plain one. */
    const bool is_fine = frame->canvas.look.glyphs == GLYPHS_BLOCKS &&
                         viewport.rows * FIT_SIDE <= VIEW_MAX_HEIGHT &&
                         viewport.rows * viewport.cols <= MAX_FINE_CELLS;
    const Supersample supersample =
        is_fine ? (Supersample){FIT_SIDE, FIT_SIDE / 2} : (Supersample){1, 1};
    Image *pixels = &frame->pixels;
    const int width = viewport.cols * supersample.across;
    const int height = 2 * viewport.rows * supersample.down;
    if ((pixels->width != width || pixels->height != height) &&
        !image_resize(pixels, width, height))
        return false;
    const Rendered rendered = view_render(frame->renderer, view, supersample, pixels);
    if (hud)
        combat_hud_paint(&hud->combat, pixels, supersample);
    if (hud && hud->has_logo)
        logo_draw(pixels, supersample);
    const FlatColors flat = {rendered.ceiling, rendered.floor};
    if (is_fine)
        picture_draw_blocks(&frame->canvas, viewport.x, pixels, flat);
    else
        picture_draw(&frame->canvas, viewport.x, pixels, flat);
    frame->is_animated = rendered.is_animated;
    return true;
}

bool frame_compose_view(Frame *frame, Size size, const View *view)
{
    return fit_grid(&frame->canvas.grid, size) &&
           draw_view(frame, (Rect){0, 0, size.cols, size.rows}, view, NULL);
}

static void draw_too_small(Canvas *canvas)
{
    const Size size = grid_size(&canvas->grid);
    const Style style = {THEME_TEXT, THEME_BACK};
    const char *const complaint = "Window too small";
    const bool fits = canvas_text_width(canvas, complaint) <= size.cols;
    char need[32];
    snprintf(need, sizeof need, "need %dx%d", FRAME_MIN_COLS, FRAME_MIN_ROWS);

    canvas_fill(canvas, (Rect){0, 0, size.cols, size.rows}, canvas_cell(canvas, ' ', style));
    const int y = (size.rows - 1) / 2;
    canvas_text_centered(canvas, (Rect){0, y, size.cols, 1}, fits ? complaint : "too small", style);
    canvas_text_centered(canvas, (Rect){0, y + 1, size.cols, 1}, need, style);
}

/* A text that is broken into rows. */
typedef struct {
    char rows[BANNER_ROWS][PANEL_NOTE_SIZE];
    int count, cols;
} Banner;

/* Two spaces part a text's clauses, as in "Flint.  Space: take it". Ends a row at the last pair. */
static void keep_clause_whole(const Canvas *canvas, char *row, const char **rest, int cols)
{
    char *gap = NULL;
    for (char *pair = strstr(row, "  "); pair; pair = strstr(pair + strspn(pair, " "), "  "))
        gap = pair;
    if (!gap || !**rest)
        return;
    const char *clause = *rest - strlen(gap + strspn(gap, " "));
    if (canvas_text_width(canvas, clause) > cols)
        return;
    *gap = '\0';
    *rest = clause;
}

/* Breaks text into rows. The last row allowed takes all the text that is left. */
static Banner wrap(const Canvas *canvas, const char *text, Size space)
{
    Banner banner = {0};
    const int most = clamp_int(space.rows / BANNER_SHARE, 1, BANNER_ROWS);
    while (*text) {
        char *row = banner.rows[banner.count++];
        panel_take_row(canvas, &text, banner.count < most ? space.cols : INT_MAX, row);
        keep_clause_whole(canvas, row, &text, space.cols);
        banner.cols = max_int(banner.cols, canvas_text_width(canvas, row));
        text += strspn(text, " ");
    }
    return banner;
}

static void draw_banner(Canvas *canvas, Rect area, const Banner *banner, Rgb color)
{
    const Style style = {color, THEME_BACK};
    area.rows = 1;
    for (int i = 0; i < banner->count; i++, area.y++) {
        canvas_fill(canvas, area, canvas_cell(canvas, ' ', style));
        canvas_text_centered(canvas, area, banner->rows[i], style);
    }
}

static void draw_hint(Canvas *canvas, Rect viewport, const char *hint)
{
    const Banner banner = wrap(canvas, hint, (Size){viewport.cols, viewport.rows});
    const int cols = min_int(banner.cols + 4, viewport.cols);
    draw_banner(canvas,
                (Rect){viewport.x + (viewport.cols - cols) / 2,
                       viewport.rows - banner.count - viewport.rows / HINT_RISE, cols, 0},
                &banner, THEME_ACCENT);
}

/* A hint stays above the gauges, or on the whole map's top border, where it hides no tile. */
static Rect hint_area(Rect viewport, int gauge_rows, const Hud *hud)
{
    viewport.rows -= max_int(gauge_rows - viewport.rows / HINT_RISE, 0);
    viewport.rows = hud->minimap.is_whole ? 1 : viewport.rows;
    return viewport;
}

static Rect below_logo(Rect viewport, const Hud *hud)
{
    const int rows = hud->has_logo ? logo_rows((Size){viewport.cols, viewport.rows}) : 0;
    viewport.y += rows;
    viewport.rows -= rows;
    return viewport;
}

static void draw_badge(Canvas *canvas, const char *badge)
{
    const Style style = {THEME_BACK, THEME_ACCENT};
    const int cols = min_int(canvas_text_width(canvas, badge) + 2, canvas->grid.cols);
    const Rect area = {canvas->grid.cols - cols, 0, cols, 1};
    canvas_fill(canvas, area, canvas_cell(canvas, ' ', style));
    canvas_text_centered(canvas, area, badge, style);
}

static void draw_labels(Canvas *canvas, Rect viewport, const Label *labels, bool is_right)
{
    for (int y = 0; y < min_int(HUD_MAX_LABELS, viewport.rows / 3) && labels[y].text[0]; y++) {
        const int cols = min_int(canvas_text_width(canvas, labels[y].text),
                                 viewport.cols * (is_right ? 2 : 3) / 5);
        canvas_text(
            canvas,
            (Rect){viewport.x + (is_right ? viewport.cols - cols : 0), viewport.y + y, cols, 1},
            labels[y].text, (Style){labels[y].color, THEME_BACK});
    }
}

static void draw_sighted(Canvas *canvas, Rect viewport, const Label *label)
{
    canvas_text_centered(canvas, (Rect){viewport.x, viewport.rows * 3 / 4, viewport.cols, 1},
                         label->text, (Style){label->color, THEME_BACK});
}

/* The same view twice, in what the panel leaves free. */
static bool compare_glyphs(Frame *frame, const View *view)
{
    static const char *const labels[] = {"half", "finer"};
    Canvas *canvas = &frame->canvas;
    const Glyphs chosen = canvas->look.glyphs;
    const Glyphs kinds[] = {chosen == GLYPHS_BLOCKS ? GLYPHS_LOWER : chosen, GLYPHS_BLOCKS};
    const Rect box = frame->layout.panel.box;
    const int cols = (canvas->grid.cols - box.x - box.cols) / 2;
    /* The middle of the picture at its own scale, and not all of it squeezed. */
    View sample = *view;
    const double share = min_double(1, cols / (frame->layout.viewport.rows * 8.0 / 3));
    sample.camera.fov = atan(tan(view->camera.fov * M_PI / 360) * share) * 360 / M_PI;
    bool ok = true;
    for (int i = 0; i < COUNT_OF(kinds) && ok && cols > NARROWEST_SAMPLE; i++) {
        const Rect pane = {canvas->grid.cols - (2 - i) * cols + 1, 0, cols - 1,
                           frame->layout.viewport.rows};
        canvas->look.glyphs = kinds[i];
        ok = draw_view(frame, pane, &sample, NULL);
        canvas_fill(canvas, (Rect){pane.x - 1, 0, 1, pane.rows},
                    canvas_cell(canvas, ' ', (Style){THEME_LINE, THEME_BACK}));
        draw_hint(canvas, pane, labels[i]);
    }
    canvas->look.glyphs = chosen;
    return ok;
}

/* A notice that is wider than the view covers the minimap too. */
static void draw_notice(Canvas *canvas, Rect viewport, const Hud *hud)
{
    const Size space = {canvas->grid.cols, viewport.rows};
    const Banner upper = wrap(canvas, hud->banners.notice[0], space);
    const Banner lower = wrap(canvas, hud->banners.notice[1], space);
    const int cols = min_int(max_int(upper.cols, lower.cols) + 2, space.cols);
    const int spare = viewport.cols - cols;
    const int x = viewport.x + min_int(spare / 2, spare);
    draw_banner(canvas, (Rect){x, 0, cols, 0}, &upper, THEME_TEXT);
    draw_banner(canvas, (Rect){x, upper.count, cols, 0}, &lower, THEME_ACCENT);
}

static Rect below_notice(const Canvas *canvas, Rect viewport, const Hud *hud)
{
    const Size space = {canvas->grid.cols, viewport.rows};
    for (int i = 0; i < COUNT_OF(hud->banners.notice) && hud->banners.notice[0][0]; i++)
        viewport.y += wrap(canvas, hud->banners.notice[i], space).count;
    return viewport;
}

/* Returns what is left beside the panel. Chat, if there is any, keeps two fifths of it. */
static Rect draw_sidebar(Canvas *canvas, Rect box, const Hud *hud)
{
    Rect area = {box.x + box.cols + 1, box.y, canvas->grid.cols - box.x - box.cols - 2, box.rows};
    const int rows = sidebar_draw(
        canvas,
        (Rect){area.x, area.y, area.cols, hud->chat.count > 0 ? area.rows * 3 / 5 : area.rows},
        &hud->sidebar);
    area.y += rows;
    area.rows -= rows;
    return area;
}

/*
 * Beside a panel where there is space. Otherwise under the feed, where it hides little of a fight.
 */
static void draw_chat(Canvas *canvas, const Layout *layout, Rect area, const Hud *hud)
{
    const Rect viewport = layout->viewport;
    const Rect box = layout->panel.box;
    const bool is_beside = box.cols > 0 && area.cols >= NARROWEST_CHAT;
    if (!is_beside) {
        area = below_notice(canvas, viewport, hud);
        for (int i = 0; i < min_int(HUD_MAX_LABELS, viewport.rows / 3); i++)
            area.y += hud->labels.feed[i].text[0] != '\0';
        area.cols = hud->labels.scores[0].text[0] ? viewport.cols * 2 / 3 : viewport.cols;
        area.rows = hud->chat.is_typing ? viewport.rows / 2
                    : box.cols > 0      ? max_int(box.y - area.y, 1)
                                        : viewport.rows / 4;
    }
    chat_hud_draw_lines(canvas, area, &hud->chat, is_beside);
    if (hud->chat.is_typing)
        chat_hud_draw_typed(canvas, &hud->chat, hud->status.reminder);
}

/* A report and an offer need the whole width. */
static bool shows_pane(const Hud *hud)
{
    return hud->minimap.has_pane && !hud->minimap.is_whole && !hud->report.title[0] &&
           hud->offer.count == 0;
}

/* The pane is whatever lies to the left of the viewport. Returns the rows that the gauges take. */
static int draw_pane_and_gauges(Canvas *canvas, Rect viewport, const View *view, const Hud *hud)
{
    Rect pane = {0, 0, viewport.x, viewport.rows};
    const int box_rows = descent_hud_draw_box(canvas, pane, hud->descent);
    pane.rows -= box_rows;
    if (pane.cols > 0)
        minimap_draw(canvas, pane, MINIMAP_NEARBY, view, hud);
    if (hud->report.title[0])
        return 0;
    const int rows = combat_hud_rows(&hud->combat, viewport);
    const bool has_line = hud->descent.is_shown && box_rows == 0 && hud->offer.count == 0;
    combat_hud_draw_gauges(&hud->combat, canvas, viewport);
    viewport.rows -= rows;
    if (has_line)
        descent_hud_draw_line(canvas, viewport, hud->descent);
    return rows + has_line;
}

/* The frame's last row may lie under the gauges, but no row of the map does. */
static void draw_whole_map(Canvas *canvas, Rect area, const View *view, const Hud *hud)
{
    const int gauge_rows = combat_hud_rows(&hud->combat, area) + hud->descent.is_shown;
    canvas_fill(canvas, area, canvas_cell(canvas, ' ', (Style){THEME_TEXT, THEME_BACK}));
    area.rows -= max_int(gauge_rows - 1, 0);
    minimap_draw(canvas, area, MINIMAP_WHOLE, view, hud);
}

/* An offer leaves the gauges in sight, since they bear on the choice. */
static void draw_dialog(Frame *frame, Rect viewport, const Hud *hud)
{
    Canvas *canvas = &frame->canvas;
    /* A menu and its sidebar are too wide to leave the hint in sight unless they keep above it. */
    viewport.rows -= hud->sidebar.count > 0 && viewport.rows >= LOWEST_WITH_HINT ? HINT_ROWS : 0;
    if (hud->card.title[0]) {
        frame->layout.panel = card_draw_with_panel(canvas, viewport, &hud->card, &hud->panel);
    } else if (!panel_is_empty(&hud->panel)) {
        frame->layout.panel = panel_draw(canvas, below_logo(viewport, hud), &hud->panel);
    } else if (hud->report.title[0]) {
        report_draw(canvas, viewport, &hud->report);
    } else if (hud->offer.count > 0) {
        viewport.rows -= combat_hud_rows(&hud->combat, viewport);
        frame->layout.offer = card_row_draw(canvas, viewport, &hud->offer);
    }
}

static bool compose_custom(Frame *frame, Size size, const View *view, const Hud *hud)
{
    Canvas *canvas = &frame->canvas;
    const CustomPanes *panes = &hud->panes;
    const Rect above_status = {0, 0, size.cols, size.rows - 1};
    if (panes->place_viewport)
        frame->layout.viewport = panes->place_viewport(panes->context, size);
    frame->is_animated = false;
    if (frame->layout.viewport.cols > 0 && !draw_view(frame, frame->layout.viewport, view, NULL))
        return false;
    hud_draw_status(canvas, &hud->status);
    panes->draw(panes->context, canvas);
    if (!panel_is_empty(&hud->panel))
        frame->layout.panel = panel_draw(canvas, above_status, &hud->panel);
    if (hud->banners.notice[0][0] != '\0')
        draw_notice(canvas, above_status, hud);
    return true;
}

bool frame_compose(Frame *frame, Size size, const View *view, const Hud *hud)
{
    Canvas *canvas = &frame->canvas;
    if (!fit_grid(&canvas->grid, size))
        return false;
    frame->layout = (Layout){0};
    if (!frame_fits(size)) {
        draw_too_small(canvas);
        return true;
    }
    if (hud->panes.draw)
        return compose_custom(frame, size, view, hud);

    /* The pane is on the left: a terminal can shift the end of a row and leave its start alone. */
    const int pane_cols = shows_pane(hud) ? minimap_width(view, hud, size.cols) : 0;
    Rect viewport = {pane_cols, 0, size.cols - pane_cols, size.rows - 1};
    frame->layout.viewport = viewport;
    if (hud->minimap.is_whole) {
        frame->is_animated = false;
        viewport.rows -= hud->minimap.fault_list ? minimap_draw_faults(canvas, viewport, hud) : 0;
        draw_whole_map(canvas, viewport, view, hud);
    } else if (draw_view(frame, viewport, view, hud)) {
        combat_hud_draw_overlay(&hud->combat, canvas, viewport);
    } else {
        return false;
    }
    const int gauge_rows = draw_pane_and_gauges(canvas, viewport, view, hud);
    draw_labels(canvas, below_notice(canvas, viewport, hud), hud->labels.scores, true);
    draw_labels(canvas, below_notice(canvas, viewport, hud), hud->labels.feed, false);
    if (!hud->minimap.is_whole)
        draw_sighted(canvas, viewport, &hud->labels.sighted);
    hud_draw_status(canvas, &hud->status);
    if (hud->banners.hint[0] != '\0' && hud->offer.count == 0)
        draw_hint(canvas, hint_area(viewport, gauge_rows, hud), hud->banners.hint);
    draw_dialog(frame, viewport, hud);
    draw_chat(canvas, &frame->layout, draw_sidebar(canvas, frame->layout.panel.box, hud), hud);
    if (hud->compares_glyphs && !compare_glyphs(frame, view))
        return false;
    if (hud->banners.badge[0] != '\0')
        draw_badge(canvas, hud->banners.badge);
    if (hud->banners.notice[0][0] != '\0')
        draw_notice(canvas, viewport, hud);
    return true;
}
