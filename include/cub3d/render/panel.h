/* A framed list over the view: the help, the menu, the result of a level. */
#ifndef CUB3D_RENDER_PANEL_H
#define CUB3D_RENDER_PANEL_H

#include "cub3d/base/fixed.h"
#include "cub3d/render/canvas.h"

enum {
    PANEL_MAX_LINES = 40,
    PANEL_TEXT_SIZE = 128,
    PANEL_NOTE_SIZE = 512,
    PANEL_NO_SELECTION = -1,
};

typedef struct {
    char text[PANEL_TEXT_SIZE];
    Rgb color;
} Label;

/* Either part may be empty. The second parts form a column; one in ‹ › can be changed. */
typedef struct {
    char first[PANEL_TEXT_SIZE];
    char second[PANEL_TEXT_SIZE];
    Rgb color;        /* of the second part */
    ColorGlyph glyph; /* in the margin, unless it is {0} or the line is selected */
} PanelLine;

typedef struct {
    char title[PANEL_TEXT_SIZE];
    PanelLine lines[PANEL_MAX_LINES];
    int count;
    int selected;   /* a menu's current line */
    int page_start; /* the first line shown of a list that has pages */
    bool has_pages; /* if its lines do not fit, it says that Enter shows the rest */
    bool is_table;  /* its second parts end at the right, and it stands left of the view's centre */
    bool repeats_cut_text; /* in a narrow window, the selected line's second part is the note */
    char note[PANEL_NOTE_SIZE]; /* wrapped under the lines, if there is room */
    int note_rows; /* kept for it at least, so that a menu does not jump as its note changes */
} Panel;

bool panel_equals(const Panel *a, const Panel *b);

static inline bool panel_is_empty(const Panel *panel)
{
    return panel->count == 0 && !panel->note[0];
}

/* Takes as many words as fit that many columns off the front of a text. */
void panel_take_row(const Canvas *canvas, const char **text, int cols, char row[PANEL_NOTE_SIZE]);

/* These cut text that is too long to keep. */
PanelLine *panel_add(Panel *panel, const char *first, const char *second);
void panel_note(Panel *panel, const char *note);

/* Where a panel's parts fell on the screen. */
typedef struct {
    Rect box;
    Rect lines;                  /* of a menu; otherwise empty */
    int first;                   /* the line on its top row */
    int arrows[PANEL_MAX_LINES]; /* by row: the column of a ‹, or 0 */
    bool is_cut;                 /* some lines did not fit */
    int next_page;               /* the line that starts the next page; 0 after the last */
} PanelLayout;

/* Draws within `viewport` if the panel fits there, and otherwise anywhere in its rows. */
PanelLayout panel_draw(Canvas *canvas, Rect viewport, const Panel *panel);

typedef struct {
    int line;  /* or PANEL_NO_SELECTION */
    int arrow; /* -1 on its ‹, 1 on its ›, or else 0 */
} PanelSpot;

PanelSpot panel_spot(const PanelLayout *layout, Point cell);

#endif
