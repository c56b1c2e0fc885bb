/* One whole screen: the view, the minimap beside it, the status line, and what lies over them. */
#ifndef CUB3D_RENDER_FRAME_H
#define CUB3D_RENDER_FRAME_H

#include "cub3d/game/game.h"
#include "cub3d/render/canvas.h"
#include "cub3d/render/panel.h"
#include "cub3d/render/status.h"
#include "cub3d/render/view.h"

enum {
    FRAME_MIN_COLS = 24,
    FRAME_MIN_ROWS = 8,
};

/* Its buffers change only with the size. */
typedef struct {
    Canvas canvas;
    Image pixels;
    Rect view; /* where the picture is */
} Frame;

typedef struct {
    const Game *game;
    Pose pose; /* the game's, or one between its last two */
    double fov;
    bool minimap;
    bool is_still; /* a backdrop: the status line says nothing of the game */
    Status status;
    const char *hint;   /* one line near the foot of the view, or NULL */
    const Panel *panel; /* or NULL */
} FrameContent;

/* These three return false only when out of memory. */
bool frame_init(Frame *frame, Look look);

/* In a window under the minimum, the frame says so and shows nothing else. */
bool frame_compose(Frame *frame, Size size, const FrameContent *content);

/* The view alone, over the whole size. */
bool frame_compose_view(Frame *frame, Size size, const FrameContent *content);

void frame_free(Frame *frame);

static inline bool frame_fits(Size size)
{
    return size.cols >= FRAME_MIN_COLS && size.rows >= FRAME_MIN_ROWS;
}

#endif
