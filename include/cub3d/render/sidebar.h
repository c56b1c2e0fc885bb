/* A framed list to the right of a menu, which leaves out what it has no room for. */
#ifndef CUB3D_RENDER_SIDEBAR_H
#define CUB3D_RENDER_SIDEBAR_H

#include "cub3d/render/panel.h"

enum {
    SIDEBAR_MAX_LINES = 32,
    SIDEBAR_TEXT_SIZE = 208, /* a nickname and a short string */
    SIDEBAR_FIGURE_SIZE = 32,
};

/* Where there is too little room, the lines of the least priority go first, from the last. */
typedef enum {
    LINE_OPTIONAL,
    LINE_WANTED,
    LINE_NEEDED,
} LinePriority;

typedef struct {
    char text[SIDEBAR_TEXT_SIZE];     /* wrapped, unless there is a figure */
    char figure[SIDEBAR_FIGURE_SIZE]; /* at the right; only its last word, where space is short */
    Rgb color;
    LinePriority priority;
} SidebarLine;

/* {0} shows nothing. */
typedef struct {
    char title[PANEL_TEXT_SIZE];
    SidebarLine lines[SIDEBAR_MAX_LINES];
    int count;
} Sidebar;

bool sidebar_equals(const Sidebar *a, const Sidebar *b);

/* Text that is too long is cut, and a line too many is dropped. */
void sidebar_add(Sidebar *sidebar, const char *text, const char *figure, Rgb color,
                 LinePriority priority);

/* Draws at the top of `area`, if that is large enough. Returns the rows that it took. */
int sidebar_draw(Canvas *canvas, Rect area, const Sidebar *sidebar);

#endif
