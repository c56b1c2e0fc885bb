/* Steering with the mouse, in a terminal that cannot lock the pointer. */
#include "config.h"

#include "cub3d/input/pointer.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/game/command.h"

enum {
    TURN_ACROSS_VIEW = ANGLE_HALF,
    EDGE_COLS = 2,
    BORDER_CELLS = 3, /* a quick pointer is last seen, or first seen, this far inside */
    SMOOTHING_TICKS = 4,
};

#define ABSENCE (120 * MILLISECOND)

static bool is_near_border(Point place, Rect view)
{
    return place.x < view.x + BORDER_CELLS || place.x >= view.x + view.cols - BORDER_CELLS ||
           place.y < view.y + BORDER_CELLS || place.y >= view.y + view.rows - BORDER_CELLS;
}

/* Terminals do not report the pointer leaving the window, so detect its return by the jump. */
static bool has_come_back(const Pointer *pointer, Point place, Rect view, Time now)
{
    const int leap = abs(place.x - pointer->last.x);
    if (leap > view.cols * 2 / 3)
        return true;
    return leap > BORDER_CELLS && now - pointer->last_at > ABSENCE &&
           (is_near_border(pointer->last, view) || is_near_border(place, view));
}

/* A release can be lost outside the window; motion with no button shows that. */
static void track_buttons(Pointer *pointer, MouseEvent event)
{
    const bool is_down = event.phase != MOUSE_RELEASED;
    if (event.button == BUTTON_LEFT)
        pointer->left = is_down;
    else if (event.button == BUTTON_MIDDLE)
        pointer->middle = is_down;
    else if (event.button == BUTTON_RIGHT)
        pointer->right = is_down;
    else if (event.button == BUTTON_NONE && event.phase != MOUSE_PRESSED)
        pointer->left = pointer->middle = pointer->right = false;
}

void pointer_move(Pointer *pointer, MouseEvent event, Rect view, Time now)
{
    track_buttons(pointer, event);
    const bool is_held = pointer->left || pointer->middle || pointer->right;
    const int right = view.x + view.cols - 1;
    const bool dragging = is_held && pointer->in_view;
    const Point place = {dragging ? clamp_int(event.x, view.x, right) : event.x, event.y};
    const bool in_view = view.cols > 0 && place.x >= view.x && place.x <= right;

    if (in_view && pointer->in_view && (dragging || !has_come_back(pointer, place, view, now))) {
        const Angle turn = (place.x - pointer->last.x) * TURN_ACROSS_VIEW / view.cols;
        pointer->remaining = clamp_int(pointer->remaining + turn, -ANGLE_HALF, ANGLE_HALF);
    }
    pointer->pushing = 0;
    if (in_view && is_held)
        pointer->pushing = (place.x > right - EDGE_COLS) - (place.x < view.x + EDGE_COLS);
    pointer->in_view = in_view;
    pointer->last = place;
    pointer->last_at = now;
}

Angle pointer_take_turn(Pointer *pointer)
{
    const bool nearly_done = abs(pointer->remaining) < ANGLE_DEGREE / 2;
    const Angle turn = nearly_done ? pointer->remaining : pointer->remaining / SMOOTHING_TICKS;
    pointer->remaining -= turn;
    return turn + pointer->pushing * COMMAND_KEY_TURN;
}
