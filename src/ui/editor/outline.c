/* The outline of the cursor, or of the selection, drawn over the picture. */
#include "config.h"

#include "ui/editor/outline.h"

#include <math.h>

#include "cub3d/base/numbers.h"
#include "ui/editor/camera.h"
#include "ui/editor/live_scene.h"

#define NEAREST 0.2   /* tiles ahead of the eye, where an edge is cut off */
#define FARTHEST 24.0 /* an outline that is all beyond this is not drawn */

enum {
    MAX_STEPS = 4096 /* along one edge */
};

/* In tiles from the eye. */
typedef struct {
    double ahead, right, up;
} EyePoint;

typedef struct {
    const Editor *editor;
    Canvas *canvas;
    double focal;
    int eye_height;
    Ink ink;
} Outliner;

static EyePoint from_eye(const Outliner *outliner, Point corner, int height)
{
    const Pose camera = outliner->editor->camera;
    const Vec ahead = angle_direction(camera.heading);
    const double x = corner.x - (double)camera.position.x / (double)FIXED_ONE;
    const double y = corner.y - (double)camera.position.y / (double)FIXED_ONE;
    return (EyePoint){(x * (double)ahead.x + y * (double)ahead.y) / (double)FIXED_ONE,
                      (y * (double)ahead.x - x * (double)ahead.y) / (double)FIXED_ONE,
                      (double)height_in_tiles(height - outliner->eye_height)};
}

/* `x` and `y` are in pixels from the middle of the picture, of which a cell has two. */
static void plot(const Outliner *outliner, double x, double y)
{
    const Rect view = outliner->editor->layout.view;
    if (fabs(x) >= view.cols / 2.0 || fabs(y) >= view.rows)
        return;
    const int row = min_int((int)(view.rows - y), 2 * view.rows - 1);
    const int column = min_int((int)(view.cols / 2.0 + x), view.cols - 1);
    Cell *cell = &grid_row(&outliner->canvas->grid, row / 2)[view.x + column];
    const Glyphs glyphs = outliner->canvas->look.glyphs;
    const Ink top = row % 2 == 0 ? outliner->ink : cell_top(*cell);
    const Ink bottom = row % 2 == 1 ? outliner->ink : cell_bottom(*cell);
    if (glyphs == GLYPHS_ASCII || glyphs == GLYPHS_SPACE)
        *cell = (Cell){'X', outliner->ink, cell->bg, false};
    else if (glyphs == GLYPHS_UPPER)
        *cell = (Cell){GLYPH_UPPER_HALF, top, bottom, false};
    else
        *cell = (Cell){GLYPH_LOWER_HALF, bottom, top, false};
}

static EyePoint cut_at_eye(EyePoint point, EyePoint other)
{
    if (point.ahead >= NEAREST)
        return point;
    const double share = (NEAREST - point.ahead) / (other.ahead - point.ahead);
    return (EyePoint){NEAREST, point.right + share * (other.right - point.right),
                      point.up + share * (other.up - point.up)};
}

static void draw_edge(const Outliner *outliner, EyePoint a, EyePoint b)
{
    if (max_double(a.ahead, b.ahead) <= NEAREST || min_double(a.ahead, b.ahead) > FARTHEST)
        return;
    const EyePoint from = cut_at_eye(a, b);
    const EyePoint to = cut_at_eye(b, a);
    const double x = outliner->focal * from.right / from.ahead;
    const double y = outliner->focal * from.up / from.ahead;
    const double across = outliner->focal * to.right / to.ahead - x;
    const double down = outliner->focal * to.up / to.ahead - y;
    const int steps = 1 + (int)min_double(max_double(fabs(across), fabs(down)), (double)MAX_STEPS);
    for (int i = 0; i <= steps; i++)
        plot(outliner, x + across * i / steps, y + down * i / steps);
}

static Point corner_of(Rect area, int number)
{
    number %= 4;
    return (Point){area.x + (number == 1 || number == 2 ? area.cols : 0),
                   area.y + (number >= 2 ? area.rows : 0)};
}

static void draw_level(const Outliner *outliner, Rect area, int height)
{
    for (int i = 0; i < 4; i++)
        draw_edge(outliner, from_eye(outliner, corner_of(area, i), height),
                  from_eye(outliner, corner_of(area, i + 1), height));
}

/* Only the faces that are turned to the eye, and have no wall before them. */
static void draw_block(const Outliner *outliner, const Roles *roles, Point tile, int top)
{
    static const Point sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const Editor *editor = outliner->editor;
    const Rect area = rect_between(tile, tile);
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const Point next = {tile.x + sides[i].x, tile.y + sides[i].y};
        const int foot = live_scene_sector(&editor->live, next).ground;
        const EyePoint feet[] = {from_eye(outliner, corner_of(area, i), foot),
                                 from_eye(outliner, corner_of(area, i + 1), foot)};
        const EyePoint tops[] = {from_eye(outliner, corner_of(area, i), top),
                                 from_eye(outliner, corner_of(area, i + 1), top)};
        if (feet[0].ahead * feet[1].right >= feet[1].ahead * feet[0].right ||
            roles->of[document_at(&editor->document, next)] == ROLE_WALL)
            continue;
        draw_edge(outliner, feet[0], feet[1]);
        draw_edge(outliner, tops[0], tops[1]);
        draw_edge(outliner, feet[0], tops[0]);
        draw_edge(outliner, feet[1], tops[1]);
    }
}

void outline_draw(const Editor *editor, Canvas *canvas)
{
    const Tools *tools = &editor->tools;
    if (!camera_has_line_to(editor, tools->cursor))
        return;
    const Rect view = editor->layout.view;
    const Point eye = vec_tile(editor->camera.position);
    const Roles roles = legend_roles(&editor->document);
    const Sector sector = live_scene_sector(&editor->live, tools->cursor);
    Outliner outliner = {editor, canvas,
                         view_focal_length(editor_fov(editor), view.cols, 2 * view.rows),
                         live_scene_sector(&editor->live, eye).ground + HEIGHT_EYE,
                         canvas_cell(canvas, ' ', (Style){THEME_NOTE, THEME_BACK}).fg};
    if (tools->state == TOOLS_SHAPING || tools->state == TOOLS_SELECTED)
        draw_level(&outliner,
                   tools->state == TOOLS_SHAPING ? rect_between(tools->anchor, tools->cursor)
                                                 : tools->selection,
                   live_scene_sector(&editor->live, tools->anchor).ground);
    outliner.ink = canvas_cell(canvas, ' ', (Style){THEME_ACCENT, THEME_BACK}).fg;
    const Role role = roles.of[document_at(&editor->document, tools->cursor)];
    if (role == ROLE_WALL || role == ROLE_DOOR) {
        draw_block(&outliner, &roles, tools->cursor,
                   role == ROLE_WALL ? sector.top : sector.ground + HEIGHT_ONE);
    } else if (!point_equals(tools->cursor, eye)) {
        draw_level(&outliner, rect_between(tools->cursor, tools->cursor), sector.ground);
        if (sector_has_roof(&sector))
            draw_level(&outliner, rect_between(tools->cursor, tools->cursor), sector.roof);
    }
}
