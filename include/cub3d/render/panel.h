/* A framed list over the view: the help, the menu, the result of a level. */
#ifndef CUB3D_RENDER_PANEL_H
#define CUB3D_RENDER_PANEL_H

#include "cub3d/render/canvas.h"

enum {
    PANEL_MAX_LINES = 20,
    PANEL_TEXT_SIZE = 80,
    PANEL_NO_SELECTION = -1,
};

/* Either part may be empty. The second parts form a column. */
typedef struct {
    char first[PANEL_TEXT_SIZE];
    char second[PANEL_TEXT_SIZE];
} PanelLine;

typedef struct {
    char title[PANEL_TEXT_SIZE];
    PanelLine lines[PANEL_MAX_LINES];
    int count;
    int selected; /* a menu's current line; a menu stands to the left, beside the view */
} Panel;

bool panel_equals(const Panel *a, const Panel *b);

/* Adds a line, cutting text that is too long to keep. */
void panel_add(Panel *panel, const char *first, const char *second);

/* Draws within `viewport` if the panel fits there, and otherwise anywhere in the rows of
 * `viewport`. */
void panel_draw(Canvas *canvas, Rect viewport, const Panel *panel);

#endif
