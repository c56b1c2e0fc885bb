/* What creatures share. */
#include "config.h"

#include "figure.h"

void figure_flare(Sheet *sheet, int x, int y, int radius, Rgb fringe)
{
    draw_star(sheet, (Point){x, y}, 8, radius, radius * 5 / 6, fringe);
    draw_disc(sheet, x, y, radius * 3 / 4, WHITE_HOT);
}

static void leg(Sheet *sheet, int x, int top, int sole, int across, Rgb color)
{
    const int toe = sheet->view == VIEW_RIGHT ? 2 : 0;
    draw_box(sheet, x - across, top, 2 * across, sole - top, color);
    draw_dome(sheet, x + toe, sole, across + 3, 6, color);
}

void figure_legs(Sheet *sheet, int top, int apart, int across, Rgb color)
{
    const bool stepping = sheet->stance == STANCE_STEP;
    if (sheet->view == VIEW_RIGHT) {
        const int stride = stepping ? apart : 3;
        leg(sheet, MIDDLE - stride, top, SIDE, across, rgb_mix(color, INK, 70));
        leg(sheet, MIDDLE + stride, top, SIDE, across, color);
    } else {
        leg(sheet, MIDDLE - apart, top, stepping ? SIDE - 5 : SIDE, across, color);
        leg(sheet, MIDDLE + apart, top, SIDE, across, color);
    }
}

static void eye(Sheet *sheet, int x, int y, int radius, Rgb color)
{
    if (sheet->stance == STANCE_SPENT) {
        draw_oval(sheet, x, y, radius, 1, INK);
        return;
    }
    draw_disc(sheet, x, y, radius, color);
    draw_disc(sheet, x + (sheet->view == VIEW_RIGHT), y, (radius + 1) / 2, INK);
}

void figure_eyes(Sheet *sheet, Point center, int apart, int radius, Rgb color)
{
    if (sheet->view != VIEW_BACK)
        eye(sheet, center.x + apart, center.y, radius, color);
    if (sheet->view == VIEW_FRONT)
        eye(sheet, center.x - apart, center.y, radius, color);
}

void figure_finish(Sheet *sheet)
{
    if (sheet->stance == STANCE_SPENT)
        draw_fill(sheet, glaze(0x181820, 32));
    draw_outline(sheet, 2, INK);
}

void figure_weak_spot(Sheet *sheet, int x, int y, int radius)
{
    draw_disc(sheet, x, y, radius, WEAK_SPOT);
    draw_disc(sheet, x, y, radius / 2, WHITE_HOT);
}
