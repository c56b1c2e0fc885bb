/* What creatures share. */
#include "config.h"

#include "figure.h"

void figure_flare(Drawing *drawing, int x, int y, int radius, Rgb fringe)
{
    draw_star(drawing, (Point){x, y}, 8, radius, radius * 5 / 6, fringe);
    draw_disc(drawing, x, y, radius * 3 / 4, WHITE_HOT);
}

static void leg(Drawing *drawing, int x, int top, int sole, int across, Rgb color)
{
    const int toe = drawing->view == VIEW_RIGHT ? 2 : 0;
    draw_box(drawing, x - across, top, 2 * across, sole - top, color);
    draw_dome(drawing, x + toe, sole, across + 3, 6, color);
}

void figure_legs(Drawing *drawing, int top, int apart, int across, Rgb color)
{
    const bool stepping = drawing->stance == STANCE_STEP;
    if (drawing->view == VIEW_RIGHT) {
        const int stride = stepping ? apart : 3;
        leg(drawing, MIDDLE - stride, top, SIDE, across, rgb_mix(color, INK, 70));
        leg(drawing, MIDDLE + stride, top, SIDE, across, color);
    } else {
        leg(drawing, MIDDLE - apart, top, stepping ? SIDE - 5 : SIDE, across, color);
        leg(drawing, MIDDLE + apart, top, SIDE, across, color);
    }
}

static void eye(Drawing *drawing, int x, int y, int radius, Rgb color)
{
    if (drawing->stance == STANCE_RECOVER) {
        draw_oval(drawing, x, y, radius, 1, INK);
        return;
    }
    draw_disc(drawing, x, y, radius, color);
    draw_disc(drawing, x + (drawing->view == VIEW_RIGHT), y, (radius + 1) / 2, INK);
}

void figure_eyes(Drawing *drawing, Point center, int apart, int radius, Rgb color)
{
    if (drawing->view != VIEW_BACK)
        eye(drawing, center.x + apart, center.y, radius, color);
    if (drawing->view == VIEW_FRONT)
        eye(drawing, center.x - apart, center.y, radius, color);
}

void figure_finish(Drawing *drawing)
{
    if (drawing->stance == STANCE_RECOVER)
        draw_fill(drawing, translucent(0x181820, 32));
    draw_outline(drawing, 2, INK);
}

void figure_weak_spot(Drawing *drawing, int x, int y, int radius)
{
    draw_disc(drawing, x, y, radius, WEAK_SPOT);
    draw_disc(drawing, x, y, radius / 2, WHITE_HOT);
}
