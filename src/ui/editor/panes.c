/* The editor's whole screen: the grid, the picture, and the bars that say what to press. */
#include "config.h"

#include "ui/editor/panes.h"

#include "cub3d/base/numbers.h"
#include "ui/editor/bar.h"
#include "ui/editor/commands.h"
#include "ui/editor/faults.h"
#include "ui/editor/grid_pane.h"
#include "ui/editor/menus.h"
#include "ui/editor/outline.h"

enum {
    BAR_ROWS = 4, /* the cursor's tile, the tools, their keys and the status line */
    LEAST_ROWS_FOR_BARS = 14,
    LEAST_NAME_COLS = 12,
    LEAST_BRUSH_COLS = 24,
};

static const BarItem TOOLS[] = {{'b', "B", "brush"},  {'l', "L", "line"}, {'r', "R", "rectangle"},
                                {'o', "O", "room"},   {'f', "F", "fill"}, {'t', "T", "stairs"},
                                {'v', "V", "select"}, {'i', "I", "pick"}, {0}};

static Rect place_viewport(void *context, Size size)
{
    Editor *editor = context;
    EditorLayout *layout = &editor->layout;
    const int rows = size.rows - (size.rows >= LEAST_ROWS_FOR_BARS ? BAR_ROWS : 2);
    const int cols = size.cols * (editor->is_aiming ? 3 : 5) / 10 / TILE_COLS * TILE_COLS;
    layout->grid = (Rect){0, 1, cols, rows - 1};
    layout->view = (Rect){cols, 0, size.cols - cols, rows};
    return editor->live.map ? layout->view : (Rect){0};
}

static const char *first_action(Tool tool)
{
    return tool == TOOL_BRUSH ? "paint" : tool == TOOL_FILL ? "fill" : "begin";
}

static ShortString describe_stairs(const Tools *tools)
{
    const Point way = tools_stairs_way(tools);
    const char *side = way.x > 0 ? "east" : way.x < 0 ? "west" : way.y > 0 ? "south" : "north";
    return shortf(", %s %s", tools_stairs_fall(tools) ? "falling" : "rising", side);
}

static void draw_tool_keys(Editor *editor, Canvas *canvas, Rect row)
{
    const Tools *tools = &editor->tools;
    const Rect area = rect_between(tools->anchor, tools->cursor);
    const bool is_stairs = tools->tool == TOOL_STAIRS && area.cols * area.rows > 1;
    const ShortString size =
        shortf("%d by %d%s", area.cols, area.rows, is_stairs ? describe_stairs(tools).text : "");
    const BarItem idle[] = {{' ', "Space", first_action(tools->tool)},
                            {'x', "X", "erase"},
                            {'+', "+", "raise"},
                            {'-', "-", "lower"},
                            {']', "] [", "roof"},
                            {'*', "*", "lamp"},
                            {'u', "U", "undo"},
                            {'y', "Y", "redo"},
                            {0}};
    const BarItem shaping[] = {{0, "Arrows", "stretch"},
                               {' ', "Space", "finish"},
                               {KEY_ESCAPE, "Esc", "cancel"},
                               {0, "", size.text},
                               {'r', is_stairs ? "R" : NULL, "turn"},
                               {0}};
    static const BarItem selected[] = {{'c', "C", "copy"},
                                       {'m', "M", "move"},
                                       {'x', "X", "clear"},
                                       {'+', "+", "raise"},
                                       {'-', "-", "lower"},
                                       {']', "] [", "roof"},
                                       {KEY_ESCAPE, "Esc", "deselect"},
                                       {0}};
    static const BarItem carrying[] = {{0, "Arrows", "carry"},      {' ', "Space", "put down"},
                                       {'r', "R", "turn"},          {'f', "F", "flip"},
                                       {KEY_ESCAPE, "Esc", "stop"}, {0}};
    bar_draw(canvas, row,
             tools->state == TOOLS_SHAPING    ? shaping
             : tools->state == TOOLS_SELECTED ? selected
             : tools->state == TOOLS_CARRYING ? carrying
                                              : idle,
             KEY_NONE, &editor->layout);
}

/* As in "12,4  floor  ground 0.5  roof 2". Columns and rows count from 0, as for --pose. */
static void describe_cursor(const Editor *editor, Buffer *out)
{
    const Document *document = &editor->document;
    const Point tile = editor->tools.cursor;
    const unsigned char symbol = document_at(document, tile);
    const TileDef def = legend_def(document, symbol);
    static const struct {
        Property property;
        const char *word;
    } heights[] = {
        {PROPERTY_GROUND, "ground"}, {PROPERTY_ROOF, "roof"}, {PROPERTY_HEIGHT, "height"}};
    buffer_printf(out, "%d,%d  %s", tile.x - document->form.origin.x,
                  tile.y - document->form.origin.y, paint_describe(document, symbol).text);
    for (int i = 0; i < COUNT_OF(heights); i++)
        if (tile_def_has(&def, heights[i].property))
            buffer_printf(out, "  %s %g", heights[i].word,
                          tile_def_height(&def, heights[i].property, 0) / (double)HEIGHT_ONE);
    if (tile_def_has(&def, PROPERTY_LIGHT))
        buffer_append_text(out, "  lamp");
    static const Property shown[] = {PROPERTY_VARIANT, PROPERTY_FACING, PROPERTY_PRICE};
    for (int i = 0; i < COUNT_OF(shown); i++)
        if (tile_def_has(&def, shown[i]))
            buffer_printf(out, "  %s",
                          editor_menu_value(tile_def_get(&def, shown[i]), LEAST_NAME_COLS).text);
    const unsigned char door = tile_def_door(&def, PROPERTY_TRAP);
    if (door)
        buffer_printf(out, "  trap for %s", paint_describe(document, door).text);
}

static void draw_cursor_row(Editor *editor, Canvas *canvas, Rect row)
{
    const MapFault *fault = faults_at(&editor->faults, editor->tools.cursor);
    const ShortString summary = faults_summary(&editor->faults);
    const BarItem keys[] = {
        {'c', "C", "change"}, {'j', summary.text[0] ? "J" : NULL, summary.text}, {0}};
    const bool can_change = !tools_has_area(&editor->tools) && cell_menu_has_choices(editor);
    const BarItem *list = can_change ? keys : keys + 1;
    const int width = min_int(bar_width(canvas, list), row.cols / 2);
    Buffer text = {0};
    if (fault)
        buffer_append_text(&text, fault->message);
    else
        describe_cursor(editor, &text);
    canvas_fill(canvas, row, canvas_cell(canvas, ' ', (Style){THEME_NOTE, THEME_BACK}));
    canvas_text(canvas, (Rect){1, row.y, row.cols - width - 2, 1}, buffer_text(&text),
                (Style){fault ? THEME_ALERT : THEME_NOTE, THEME_BACK});
    bar_draw(canvas, (Rect){row.cols - width, row.y, width, 1}, list, 'j', &editor->layout);
    buffer_free(&text);
}

/* Over the right of the status line. The first keys give way in a narrow window. */
static void draw_main_keys(Editor *editor, Canvas *canvas)
{
    const BarItem keys[] = {{KEY_TAB, "Tab", editor->is_aiming ? "grid" : "aim"},
                            {'p', "P", "play"},
                            {'n', "N", "level"},
                            {KEY_SAVE_BUTTON, "^S", "save"},
                            {'?', "?", "keys"},
                            {KEY_ESCAPE, "Esc", "menu"},
                            {0}};
    const BarItem *first = keys;
    while (first->label && bar_width(canvas, first) > canvas->grid.cols - LEAST_NAME_COLS)
        first++;
    const int width = bar_width(canvas, first);
    bar_draw(canvas, (Rect){canvas->grid.cols - width, canvas->grid.rows - 1, width, 1}, first,
             KEY_NONE, &editor->layout);
}

/* The brush, and beside it the basic brushes or the keys that aim. */
static void draw_top_row(Editor *editor, Canvas *canvas)
{
    static const BarItem palette[] = {{'e', "E", "palette:"}, {0}};
    static const BarItem basics[] = {{'1', "1", "wall"},  {'2', "2", "floor"}, {'3', "3", "door"},
                                     {'4', "4", "start"}, {'5', "5", "exit"},  {'6', "6", "key"},
                                     {'7', "7", "lock"},  {'8', "8", "void"},  {0}};
    static const BarItem aiming[] = {{0, "Arrows", "walk"},
                                     {0, "A D", "sidestep"},
                                     {'.', ".", "farther"},
                                     {',', ",", "nearer"},
                                     {0}};
    const int cols = canvas->grid.cols;
    const int name = bar_width(canvas, palette);
    const int brush = canvas_text_width(canvas, editor->tools.brush.name.text);
    const int least = max_int(LEAST_BRUSH_COLS, name + brush + 1);
    const int end = min_int(cols, max_int(least, cols - bar_width(canvas, basics)));
    bar_draw(canvas, (Rect){0, 0, end, 1}, palette, KEY_NONE, &editor->layout);
    canvas_text(canvas, (Rect){name, 0, end - name, 1}, editor->tools.brush.name.text,
                (Style){THEME_ACCENT, THEME_BAR});
    bar_draw(canvas, (Rect){end, 0, cols - end, 1}, editor->is_aiming ? aiming : basics, KEY_NONE,
             &editor->layout);
}

static void draw(void *context, Canvas *canvas)
{
    Editor *editor = context;
    const Size size = grid_size(&canvas->grid);
    const int below = editor->layout.view.rows;
    editor->layout.button_count = 0;
    if (editor->live.map)
        outline_draw(editor, canvas);
    else
        canvas_box(canvas, editor->layout.view, "No picture until the errors are mended");
    grid_pane_draw(editor, canvas);
    draw_top_row(editor, canvas);
    draw_cursor_row(editor, canvas, (Rect){0, below, size.cols, 1});
    if (size.rows >= LEAST_ROWS_FOR_BARS) {
        bar_draw(canvas, (Rect){0, below + 1, size.cols, 1}, TOOLS, TOOL_KEYS[editor->tools.tool],
                 &editor->layout);
        draw_tool_keys(editor, canvas, (Rect){0, below + 2, size.cols, 1});
    }
    if (editor->shows_keys)
        draw_main_keys(editor, canvas);
}

CustomPanes panes_of(Editor *editor)
{
    return (CustomPanes){place_viewport, draw, editor, editor->serial};
}
