/* The tool in hand, the cursor and the selection. */
#include "config.h"

#include "cub3d/edit/tools.h"

#include "cub3d/base/numbers.h"
#include "cub3d/edit/heights.h"

enum {
    CURSOR_MARGIN = 256
};

void tools_init(Tools *tools, Document *document)
{
    *tools = (Tools){.document = document, .brush = {.def.fixed = '1', .name = {"wall"}}};
}

void tools_free(Tools *tools)
{
    clipboard_free(&tools->clipboard);
}

const char *tools_finish(Tools *tools, const char *refusal)
{
    document_end_step(tools->document, tools->cursor);
    return refusal;
}

bool tools_cancel(Tools *tools)
{
    const bool was_busy = tools->state != TOOLS_IDLE;
    tools_finish(tools, NULL);
    clipboard_free(&tools->clipboard);
    tools->state = TOOLS_IDLE;
    return was_busy;
}

void tools_choose(Tools *tools, Tool tool)
{
    tools_cancel(tools);
    tools->tool = tool;
}

static bool is_in_stroke(const Tools *tools)
{
    return tools->state == TOOLS_PAINTING || tools->state == TOOLS_ERASING;
}

static const char *stroke_from(Tools *tools, Point from)
{
    const TileShape line = {SHAPE_LINE, from, tools->cursor};
    return tools->state == TOOLS_PAINTING ? paint_shape(tools->document, line, &tools->brush)
                                          : paint_erase(tools->document, line);
}

const char *tools_move(Tools *tools, Point tile)
{
    const Point from = tools->cursor;
    const TileShape limits =
        shape_of_rect(rect_grown(document_bounds(tools->document), CURSOR_MARGIN));
    tools->cursor = (Point){clamp_int(tile.x, limits.from.x, limits.to.x),
                            clamp_int(tile.y, limits.from.y, limits.to.y)};
    tools->clipboard.tiles.area.x += tools->cursor.x - from.x;
    tools->clipboard.tiles.area.y += tools->cursor.y - from.y;
    return is_in_stroke(tools) && !point_equals(from, tools->cursor) ? stroke_from(tools, from)
                                                                     : NULL;
}

TileShape tools_pending_shape(const Tools *tools)
{
    const ShapeKind kind = tools->tool == TOOL_LINE   ? SHAPE_LINE
                           : tools->tool == TOOL_ROOM ? SHAPE_OUTLINE
                                                      : SHAPE_RECTANGLE;
    return (TileShape){kind, tools->anchor, tools->cursor};
}

Point tools_stairs_way(const Tools *tools)
{
    const Rect area = rect_between(tools->anchor, tools->cursor);
    const bool is_turned = tools->are_stairs_wide && area.cols > 1 && area.rows > 1;
    return (area.cols >= area.rows) != is_turned
               ? (Point){sign_int(tools->cursor.x - tools->anchor.x), 0}
               : (Point){0, sign_int(tools->cursor.y - tools->anchor.y)};
}

bool tools_stairs_fall(const Tools *tools)
{
    return heights_stairs_drop(tools->document, tools->anchor, tools->cursor,
                               tools_stairs_way(tools)) > 0;
}

static const char *finish_shape(Tools *tools)
{
    tools->state = tools->tool == TOOL_SELECT ? TOOLS_SELECTED : TOOLS_IDLE;
    tools->selection = rect_between(tools->anchor, tools->cursor);
    switch (tools->tool) {
    case TOOL_SELECT:
        return NULL;
    case TOOL_ROOM:
        return paint_room(tools->document, tools->anchor, tools->cursor, &tools->brush);
    case TOOL_STAIRS:
        return heights_build_stairs(tools->document, tools->anchor, tools->cursor,
                                    tools_stairs_way(tools));
    default:
        return paint_shape(tools->document, tools_pending_shape(tools), &tools->brush);
    }
}

/* A copy can be put down again and again. What was moved is selected in its new place. */
static const char *put_clipboard(Tools *tools)
{
    const char *refusal = clipboard_put(&tools->clipboard, tools->document);
    if (!refusal && tools->clipboard.source.rows > 0) {
        tools->selection = tools->clipboard.tiles.area;
        tools->state = TOOLS_SELECTED;
        clipboard_free(&tools->clipboard);
    }
    return refusal;
}

const char *tools_press(Tools *tools)
{
    if (tools->state == TOOLS_SHAPING)
        return tools_finish(tools, finish_shape(tools));
    if (tools->state == TOOLS_CARRYING)
        return tools_finish(tools, put_clipboard(tools));
    tools_cancel(tools);
    if (tools->tool == TOOL_FILL)
        return tools_finish(tools,
                            paint_shape(tools->document,
                                        (TileShape){SHAPE_REGION, tools->cursor, tools->cursor},
                                        &tools->brush));
    tools->anchor = tools->cursor;
    tools->are_stairs_wide = false;
    tools->state = tools->tool == TOOL_BRUSH ? TOOLS_PAINTING : TOOLS_SHAPING;
    return tools->tool == TOOL_BRUSH ? stroke_from(tools, tools->cursor) : NULL;
}

const char *tools_erase(Tools *tools)
{
    if (tools->state == TOOLS_SELECTED)
        return tools_finish(tools, clipboard_clear_area(tools->document, tools->selection));
    if (tools_cancel(tools))
        return NULL;
    tools->state = TOOLS_ERASING;
    return stroke_from(tools, tools->cursor);
}

void tools_release(Tools *tools)
{
    if (is_in_stroke(tools))
        tools_cancel(tools);
}

const char *tools_carry(Tools *tools, bool is_move)
{
    if (tools->state != TOOLS_SELECTED)
        return "Select an area first, with V";
    if (clipboard_take(&tools->clipboard, tools->document, tools->selection, is_move))
        tools->state = TOOLS_CARRYING;
    else
        tools->document->failed = true;
    return NULL;
}

bool tools_has_area(const Tools *tools)
{
    return tools->state != TOOLS_IDLE && !is_in_stroke(tools);
}

TileShape tools_target(const Tools *tools)
{
    return tools->state == TOOLS_SELECTED ? shape_of_rect(tools->selection)
                                          : shape_of_tile(tools->cursor);
}

/* A clipboard's symbols might lose their lines, so it is dropped. A selection stays. */
static void prepare_for_undo(Tools *tools)
{
    if (tools->state != TOOLS_SELECTED)
        tools_cancel(tools);
}

const char *tools_undo(Tools *tools)
{
    prepare_for_undo(tools);
    return document_undo(tools->document, &tools->cursor) ? NULL : "There is nothing to undo";
}

const char *tools_redo(Tools *tools)
{
    prepare_for_undo(tools);
    return document_redo(tools->document, &tools->cursor) ? NULL : "There is nothing to redo";
}
