/* What the mouse does in the editor. */
#include "config.h"

#include "ui/editor/mouse.h"

#include "cub3d/base/numbers.h"
#include "cub3d/edit/heights.h"
#include "ui/editor/camera.h"
#include "ui/editor/commands.h"

enum {
    SCROLL_ROWS = 3
};

/* A drag past the grid's edge reaches one tile beyond it, which scrolls the grid. */
static Point tile_on_grid(const EditorLayout *layout, Point cell)
{
    const Rect grid = layout->grid;
    return (Point){layout->corner.x + clamp_int((cell.x - grid.x + TILE_COLS) / TILE_COLS - 1, -1,
                                                grid.cols / TILE_COLS),
                   layout->corner.y + clamp_int(cell.y - grid.y, -1, grid.rows)};
}

static void move_to(Editor *editor, Point tile, Time now)
{
    editor->is_mouse_led = true;
    if (!point_equals(tile, editor->tools.cursor))
        editor_finish(editor, tools_move(&editor->tools, tile), now);
}

static void scroll(Editor *editor, Point by, Point cell, Time now)
{
    editor->layout.corner.x += by.x;
    editor->layout.corner.y += by.y;
    editor->serial++;
    move_to(editor, tile_on_grid(&editor->layout, cell), now);
}

static bool click_button(Editor *editor, Point cell, Time now)
{
    for (int i = 0; i < editor->layout.button_count; i++) {
        if (rect_contains(editor->layout.buttons[i].area, cell)) {
            commands_run(editor, editor->layout.buttons[i].key, now);
            return true;
        }
    }
    return false;
}

static void press(Editor *editor, MouseEvent mouse, Time now)
{
    const Point cell = {mouse.x, mouse.y};
    const bool is_on_grid = rect_contains(editor->layout.grid, cell);
    const int up = (mouse.button == BUTTON_WHEEL_UP) - (mouse.button == BUTTON_WHEEL_DOWN);
    Tools *tools = &editor->tools;
    editor->screen.ui->news_until = 0;
    if ((mouse.button == BUTTON_LEFT && click_button(editor, cell, now)) ||
        (!is_on_grid && !rect_contains(editor->layout.view, cell)))
        return;
    tools_release(tools);
    editor->is_dragging = is_on_grid && up == 0;
    editor->pan_from = cell;
    /* The wheel keeps its tile, though another may come under the mouse as that one moves. */
    if (is_on_grid || up == 0)
        move_to(editor,
                is_on_grid ? tile_on_grid(&editor->layout, cell) : camera_pick(editor, cell), now);
    if (mouse.button == BUTTON_LEFT)
        commands_press(editor, now);
    else if (mouse.button == BUTTON_RIGHT)
        editor_finish(editor, tools_erase(tools), now);
    else if (up != 0 && is_on_grid)
        scroll(editor, (Point){0, -up * SCROLL_ROWS}, cell, now);
    else if (up != 0 && tools->state != TOOLS_CARRYING)
        editor_finish(editor, heights_raise(&editor->document, tools_target(tools), up), now);
    /* A stroke in the view would meet what it has just painted, and never stop. */
    if (!is_on_grid)
        tools_release(tools);
}

static void move(Editor *editor, MouseEvent mouse, Time now)
{
    const Point cell = {mouse.x, mouse.y};
    if (mouse.button == BUTTON_NONE) {
        editor->is_dragging = false;
        tools_release(&editor->tools);
    }
    if (editor->is_dragging && mouse.button == BUTTON_MIDDLE) {
        const Point by = {(editor->pan_from.x - cell.x) / TILE_COLS, editor->pan_from.y - cell.y};
        editor->pan_from = (Point){editor->pan_from.x - by.x * TILE_COLS, cell.y};
        scroll(editor, by, cell, now);
    } else if (editor->is_dragging || rect_contains(editor->layout.grid, cell)) {
        move_to(editor, tile_on_grid(&editor->layout, cell), now);
    } else if (rect_contains(editor->layout.view, cell)) {
        move_to(editor, camera_pick(editor, cell), now);
    }
}

/* A shape is finished by the end of a drag, or else by a second click. */
static void release(Editor *editor, Time now)
{
    Tools *tools = &editor->tools;
    if (!editor->is_dragging)
        return;
    editor->is_dragging = false;
    if (tools->state == TOOLS_SHAPING && !point_equals(tools->anchor, tools->cursor))
        commands_press(editor, now);
    tools_release(tools);
    camera_follow(editor);
    editor->serial++;
}

void mouse_handle(Editor *editor, MouseEvent mouse, Time now)
{
    if (mouse.phase == MOUSE_PRESSED)
        press(editor, mouse, now);
    else if (mouse.phase == MOUSE_MOVED)
        move(editor, mouse, now);
    else
        release(editor, now);
}
