/* The sheet that sums up a whole descent. */
#ifndef CUB3D_RENDER_REPORT_H
#define CUB3D_RENDER_REPORT_H

#include "cub3d/defs/relic.h"
#include "cub3d/image/texture.h"
#include "cub3d/render/panel.h"
#include "cub3d/render/track.h"

enum {
    REPORT_MAX_ROWS = 8,
    REPORT_MAX_NOTES = 8,
    REPORT_CELL_SIZE = 32,
};

typedef struct {
    char what[REPORT_CELL_SIZE], amount[REPORT_CELL_SIZE], points[REPORT_CELL_SIZE];
} ReportRow;

/* {0} shows nothing. */
typedef struct {
    char title[PANEL_TEXT_SIZE];
    Label headline;
    char details[PANEL_TEXT_SIZE];
    Track track;
    const Texture *picture;          /* beside the table; may be NULL */
    ReportRow rows[REPORT_MAX_ROWS]; /* the last is the total */
    int row_count;
    RelicSet relics;
    Label notes[REPORT_MAX_NOTES]; /* up to the first that is empty */
    char keys[PANEL_TEXT_SIZE];    /* in the foot of the frame */
} Report;

bool report_equals(const Report *a, const Report *b);

/* Does nothing if the text is empty, or there is no room for another note. */
void report_add_note(Report *report, const char *text, Rgb color);

/* In a low area, blank rows go first, then the relics' names, and then the parts of the score. */
void report_draw(Canvas *canvas, Rect area, const Report *report);

#endif
