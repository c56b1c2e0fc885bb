/* One whole screen: the view, the minimap beside it, the status line, and what lies over them. */
#ifndef CUB3D_RENDER_FRAME_H
#define CUB3D_RENDER_FRAME_H

#include "cub3d/render/canvas.h"
#include "cub3d/render/hud.h"
#include "cub3d/render/view.h"

enum {
    FRAME_MIN_COLS = 24,
    FRAME_MIN_ROWS = 8,
};

/* Where things fell on the screen, for the mouse. */
typedef struct {
    Rect viewport; /* of the picture */
    PanelLayout panel;
    CardLayout offer;
} Layout;

/* A frame reallocates its buffers only when the size changes. */
typedef struct {
    Canvas canvas;
    Renderer *renderer;
    Image pixels;
    bool is_animated; /* the picture holds an animation */
    Layout layout;
} Frame;

/* These three return false only when out of memory. */
bool frame_init(Frame *frame, Look look);

/* In a window under the minimum, the frame says so and shows nothing else. */
bool frame_compose(Frame *frame, Size size, const View *view, const Hud *hud);

/* The view alone, over the whole size. */
bool frame_compose_view(Frame *frame, Size size, const View *view);

void frame_free(Frame *frame);

static inline bool frame_fits(Size size)
{
    return size.cols >= FRAME_MIN_COLS && size.rows >= FRAME_MIN_ROWS;
}

#endif
