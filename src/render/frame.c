/* One whole screen: the view, the minimap beside it, the status line, and what lies over them. */
#include "config.h"

#include "cub3d/render/frame.h"

#include <stdio.h>

#include "cub3d/base/numbers.h"
#include "cub3d/render/minimap.h"
#include "cub3d/render/picture.h"

bool frame_init(Frame *frame, Look look)
{
    *frame = (Frame){.canvas = {.look = look, .palette = palette_create(look.colors)}};
    return frame->canvas.palette != NULL;
}

void frame_free(Frame *frame)
{
    grid_free(&frame->canvas.grid);
    palette_destroy(frame->canvas.palette);
    image_free(&frame->pixels);
    *frame = (Frame){0};
}

static bool fit_grid(Grid *grid, Size size)
{
    return (grid->cols == size.cols && grid->rows == size.rows) || grid_resize(grid, size);
}

static bool draw_view(Frame *frame, Rect view, const FrameContent *content)
{
    Image *pixels = &frame->pixels;
    const bool fits = pixels->width == view.cols && pixels->height == 2 * view.rows;
    if (!fits && !image_resize(pixels, view.cols, 2 * view.rows))
        return false;

    const Camera camera = {content->pose, content->fov, frame->canvas.look.colors == COLORS_NONE};
    view_render(&content->game->world, &camera, pixels);
    const Scene *scene = content->game->world.scene;
    picture_draw(&frame->canvas, view.x, pixels,
                 (Plains){scene->ceiling.color, scene->floor.color});
    frame->view = view;
    return true;
}

bool frame_compose_view(Frame *frame, Size size, const FrameContent *content)
{
    return fit_grid(&frame->canvas.grid, size) &&
           draw_view(frame, (Rect){0, 0, size.cols, size.rows}, content);
}

static void draw_too_small(Canvas *canvas)
{
    const Size size = grid_size(&canvas->grid);
    const Style style = {THEME_TEXT, THEME_BACK};
    const char *const complaint = "Window too small";
    const bool roomy = canvas_text_width(canvas, complaint) <= size.cols;
    char need[32];
    snprintf(need, sizeof need, "need %dx%d", FRAME_MIN_COLS, FRAME_MIN_ROWS);

    canvas_fill(canvas, (Rect){0, 0, size.cols, size.rows}, canvas_cell(canvas, ' ', style));
    const int y = (size.rows - 1) / 2;
    canvas_text_centered(canvas, (Rect){0, y, size.cols, 1}, roomy ? complaint : "too small",
                         style);
    canvas_text_centered(canvas, (Rect){0, y + 1, size.cols, 1}, need, style);
}

static void draw_hint(Canvas *canvas, Rect view, const char *hint)
{
    const Style style = {THEME_ACCENT, THEME_BACK};
    const int cols = min_int(canvas_text_width(canvas, hint) + 4, view.cols);
    const Rect area = {view.x + (view.cols - cols) / 2, view.rows - 1 - view.rows / 12, cols, 1};
    canvas_fill(canvas, area, canvas_cell(canvas, ' ', style));
    canvas_text_centered(canvas, area, hint, style);
}

bool frame_compose(Frame *frame, Size size, const FrameContent *content)
{
    Canvas *canvas = &frame->canvas;
    if (!fit_grid(&canvas->grid, size))
        return false;
    if (!frame_fits(size)) {
        frame->view = (Rect){0};
        draw_too_small(canvas);
        return true;
    }

    /* The pane is on the left: a terminal can shift the end of a row and leave its start alone. */
    const World *world = &content->game->world;
    const int pane_cols = content->minimap ? minimap_width(world->scene, size.cols) : 0;
    const Rect view = {pane_cols, 0, size.cols - pane_cols, size.rows - 1};
    if (!draw_view(frame, view, content))
        return false;
    if (pane_cols > 0)
        minimap_draw(canvas, (Rect){0, 0, pane_cols, view.rows}, world, content->pose);
    status_draw(canvas, &content->status, content->is_still ? NULL : content->game);
    if (content->hint)
        draw_hint(canvas, view, content->hint);
    if (content->panel)
        panel_draw(canvas, view, content->panel);
    return true;
}
