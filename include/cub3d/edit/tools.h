/*
 * The tool in hand, the cursor and the selection: what a press, a drag or a key does to a document.
 * Results are as in paint.h, and each finished action is one step to undo.
 */
#ifndef CUB3D_EDIT_TOOLS_H
#define CUB3D_EDIT_TOOLS_H

#include "cub3d/edit/clipboard.h"
#include "cub3d/edit/paint.h"

typedef enum {
    TOOL_BRUSH,
    TOOL_LINE,
    TOOL_RECTANGLE,
    TOOL_ROOM,
    TOOL_FILL,
    TOOL_STAIRS,
    TOOL_SELECT,
    TOOL_COUNT,
} Tool;

typedef enum {
    TOOLS_IDLE,
    TOOLS_PAINTING, /* moving the cursor paints, until the release */
    TOOLS_ERASING,  /* likewise */
    TOOLS_SHAPING,  /* from the anchor to the cursor */
    TOOLS_SELECTED,
    TOOLS_CARRYING, /* the clipboard moves with the cursor */
} ToolsState;

typedef struct {
    Document *document;
    Tool tool;
    ToolsState state;
    Brush brush;
    Point cursor, anchor;
    bool are_stairs_wide; /* those being drawn rise along their shorter side */
    Rect selection;
    Clipboard clipboard;
} Tools;

/* With the brush and the plain wall. The document outlives the tools. */
void tools_init(Tools *tools, Document *document);
void tools_free(Tools *tools);

/* Ends a stroke, and drops any unfinished shape, selection or clipboard. False if it was idle. */
bool tools_cancel(Tools *tools);

void tools_choose(Tools *tools, Tool tool);

/* The cursor stays within a few hundred tiles of the map. */
const char *tools_move(Tools *tools, Point tile);

/* Starts a stroke or a shape, or finishes a shape, or puts the clipboard down. */
const char *tools_press(Tools *tools);

/* Starts a stroke that erases, or clears the selection. */
const char *tools_erase(Tools *tools);

/* Ends a stroke. */
void tools_release(Tools *tools);

/* Picks the selection up, to copy or to move. */
const char *tools_carry(Tools *tools, bool is_move);

/* Whether an area is being drawn, is selected or is carried. */
bool tools_has_area(const Tools *tools);

/* What heights are changed in: the selection, or else the tile at the cursor. */
TileShape tools_target(const Tools *tools);

/* While a shape is being drawn: the tiles that it would paint. */
TileShape tools_pending_shape(const Tools *tools);

/* While stairs are being drawn: one step along them, toward the cursor. */
Point tools_stairs_way(const Tools *tools);

/* While stairs are being drawn: whether they would lead down. */
bool tools_stairs_fall(const Tools *tools);

/* Ends the step of an action that was done on the document directly, and passes its result on. */
const char *tools_finish(Tools *tools, const char *refusal);

const char *tools_undo(Tools *tools);
const char *tools_redo(Tools *tools);

#endif
