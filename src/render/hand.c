/* What the viewer holds, at the bottom right of the picture. */
#include "config.h"

#include "render/hand.h"

#include "cub3d/base/numbers.h"
#include "render/column.h"

#define SIZE 0.3 /* of the picture's shorter side */
#define RIGHT_EDGE 0.875
#define RECOIL 0.25 /* of its size */

void hand_draw(const Projection *proj, int x, Texel *pixels)
{
    const double aspect = proj->focal_x / proj->focal_y;
    const double height = SIZE * min_double(proj->height, proj->width / aspect);
    const double width = height * aspect;
    const double across = (x + 0.5 - RIGHT_EDGE * proj->width) / width + 1;
    if (across <= 0 || across >= 1)
        return;
    const double top = proj->height - height * (proj->view->is_held_low ? 1 - RECOIL : 1);
    const Column column = {.texture = proj->view->held,
                           .wrap = WRAP_CLEAR,
                           .across = across,
                           .footprint = 1 / width,
                           .top = top,
                           .height = height,
                           .from = top,
                           .to = top + height,
                           .light = LIGHT_PLAIN};
    column_draw(&column, (Rows){0, proj->height}, pixels);
}
