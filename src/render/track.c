/* The floors of a descent as a line of beads. */
#include "config.h"

#include "cub3d/render/track.h"

#include "cub3d/base/numbers.h"

enum {
    WIDEST_STEP = 5 /* columns from one bead to the next */
};

static Cell bead(const Canvas *canvas, Track track, int floor)
{
    const bool has_boss = (floor + 1) % track.region_floors == 0;
    uint32_t glyph = has_boss ? canvas_symbol(canvas, L'◊', ':') : canvas_symbol(canvas, L'○', '.');
    Rgb color = THEME_DIM;
    if (floor < track.cleared) {
        glyph = has_boss ? canvas_symbol(canvas, L'♦', 'O') : canvas_symbol(canvas, L'●', 'o');
        color = THEME_ACCENT;
    } else if (floor == track.cleared) {
        glyph = track.has_fallen ? 'X' : '@';
        color = track.has_fallen ? THEME_ALERT : THEME_TEXT;
    }
    return canvas_cell(canvas, glyph, (Style){color, THEME_BACK});
}

void track_draw(Canvas *canvas, Rect area, Track track)
{
    if (track.floors < 2)
        return;
    const int step = clamp_int((area.cols - 1) / (track.floors - 1), 1, WIDEST_STEP);
    int x = area.x + (area.cols - 1 - step * (track.floors - 1)) / 2;
    for (int floor = 0; floor < track.floors; floor++, x += step) {
        const bool is_walked = floor < track.cleared;
        const uint32_t line = canvas_symbol(canvas, L'─', is_walked ? '-' : ' ');
        canvas_fill(canvas, (Rect){x, area.y, 1, 1}, bead(canvas, track, floor));
        if (floor + 1 < track.floors)
            canvas_fill(canvas, (Rect){x + 1, area.y, step - 1, 1},
                        canvas_cell(canvas, line,
                                    (Style){is_walked ? THEME_ACCENT : THEME_LINE, THEME_BACK}));
    }
}
