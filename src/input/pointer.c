/* Steering with the mouse, in a terminal that cannot lock the pointer. */
#include "config.h"

#include "cub3d/input/pointer.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/game/command.h"

enum {
    TURN_ACROSS_VIEW = ANGLE_HALF,
    EDGE_SHARE = 14, /* each edge is one in this many of the view's columns */
    MIN_EDGE_COLS = 2,
    BORDER_CELLS = 3, /* a quick pointer is last seen, or first seen, this far inside */
    SMOOTHING_TICKS = 4,
};

#define ABSENCE (120 * MILLISECOND)
#define SWEEP_GAP                                                                                  \
    (30 * MILLISECOND)           /* at most, between the reports of a pointer in full flight       \
                                  */
#define REST (500 * MILLISECOND) /* after which a pointer has come as far back as it will */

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

static int edge_cols(Rect view)
{
    return max_int(view.cols / EDGE_SHARE, MIN_EDGE_COLS);
}

/* How many columns of that side's edge lie up to `x`. Beyond the view, all of them do. */
static int edge_depth(Rect view, int side, int x)
{
    const int to_border = side > 0 ? view.x + view.cols - 1 - x : x - view.x;
    return clamp_int(edge_cols(view) - to_border, 0, edge_cols(view));
}

static int clamp_to_view(int x, Rect view)
{
    return clamp_int(x, view.x, view.x + view.cols - 1);
}

/* Where motion to `x` starts to count, which is not on the way back from an edge. */
static int start_of_motion(Pointer *pointer, int x, Rect view, Time now)
{
    const int side = pointer->returns_from;
    const int from = pointer->last.x;
    const int middle = view.x + view.cols / 2;
    const bool has_stopped = edge_depth(view, side, from) == 0 &&
                             ((x - from) * side > 0 || now - pointer->last_at > REST);
    if (side != 0 && !has_stopped && (x - middle) * side > 0)
        return (x - from) * side > 0 ? from : x;
    pointer->returns_from = 0;
    return side != 0 && !has_stopped && (from - middle) * side > 0 ? middle : from;
}

/* The turn is faster the deeper the pointer is in the edge. */
static void push_edge(Pointer *pointer, int side, int x, Rect view)
{
    pointer->push = side * COMMAND_KEY_TURN * edge_depth(view, side, x) / edge_cols(view);
    if (pointer->push != 0)
        pointer->returns_from = side;
}

static void follow_motion(Pointer *pointer, int x, Rect view, Time now)
{
    const int step = x - pointer->last.x;
    const int from = start_of_motion(pointer, x, view, now);
    const int cols = clamp_to_view(x, view) - clamp_to_view(from, view);
    pointer->remaining = clamp_int(pointer->remaining + cols * TURN_ACROSS_VIEW / view.cols,
                                   -ANGLE_HALF, ANGLE_HALF);
    /* A quick pointer may leave the window between two reports, so go by where it is heading. */
    const bool is_quick = now - pointer->last_at <= SWEEP_GAP && abs(step) > 1;
    const int lead = is_quick ? clamp_int(step, -edge_cols(view), edge_cols(view)) : 0;
    /* One that has only been over the minimap is not steering. */
    const bool steers = cols != 0 || pointer->returns_from != 0;
    if (step != 0)
        pointer->push = 0;
    if (step != 0 && steers)
        push_edge(pointer, sign_int(step), x + lead, view);
}

/*
 * A pointer that has left the window is last seen at the edge too, and may be parked there. So
 * without a button, a turn lasts for one circle after the last report, and ends where it began.
 */
static void limit_push(Pointer *pointer, MouseEvent event, int x, Rect view)
{
    const bool is_at_rest = x == pointer->last.x || !pointer->is_known;
    if (event.button == BUTTON_NONE && event.phase == MOUSE_MOVED &&
        (!is_at_rest || pointer->push_allowance > 0))
        pointer->push_allowance = ANGLE_FULL;
    const bool is_pressed_on_edge = pointer_has_button_down(pointer) && is_at_rest &&
                                    pointer->push == 0 && x == clamp_to_view(x, view);
    const int side = x < view.x + view.cols / 2 ? -1 : 1;
    if (is_pressed_on_edge && edge_depth(view, side, x) > edge_cols(view) - MIN_EDGE_COLS)
        push_edge(pointer, side, x, view);
    if (pointer->push == 0 || pointer->push_allowance == 0)
        pointer_stop_hovering(pointer);
}

void pointer_move(Pointer *pointer, MouseEvent event, Rect view, Time now)
{
    const bool was_dragging = pointer_has_button_down(pointer);
    track_buttons(pointer, event);
    const Point place = {clamp_int(event.x, -GRID_MAX_COLS, 2 * GRID_MAX_COLS), event.y};
    if (view.cols <= 0) {
        pointer->is_known = false;
        pointer->push = 0;
        return;
    }
    /* Some terminals report no motion between drags, so a press may come from anywhere. */
    const bool has_jumped =
        !was_dragging && place.x != pointer->last.x &&
        (event.phase == MOUSE_PRESSED || has_come_back(pointer, place, view, now));
    pointer->is_known &= !has_jumped;
    if (pointer->is_known)
        follow_motion(pointer, place.x, view, now);
    else
        pointer->push = 0;
    limit_push(pointer, event, place.x, view);
    pointer->is_known = true;
    pointer->last = place;
    pointer->last_at = now;
}

static Angle take_push(Pointer *pointer)
{
    if (pointer_has_button_down(pointer))
        return pointer->push;
    const Angle turn = clamp_int(pointer->push, -pointer->push_allowance, pointer->push_allowance);
    pointer->push_allowance -= abs(turn);
    if (pointer->push_allowance == 0)
        pointer->push = 0;
    return turn;
}

Angle pointer_take_turn(Pointer *pointer)
{
    const bool nearly_done = abs(pointer->remaining) < ANGLE_DEGREE / 2;
    const Angle turn = nearly_done ? pointer->remaining : pointer->remaining / SMOOTHING_TICKS;
    pointer->remaining -= turn;
    return turn + take_push(pointer);
}
