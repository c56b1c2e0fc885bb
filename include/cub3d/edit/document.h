/*
 * A map's file while it is edited: the author's bytes, as lines, and the steps that undo edits.
 * A line that no edit touches is written back exactly as it was read.
 */
#ifndef CUB3D_EDIT_DOCUMENT_H
#define CUB3D_EDIT_DOCUMENT_H

#include "cub3d/base/buffer.h"
#include "cub3d/base/fixed.h"
#include "cub3d/base/grid.h"

enum {
    DOCUMENT_MAX_LINES = 65536,
    SYMBOL_VOID = ' ',
    SYMBOL_ODD = 0x7f, /* stands for any character of a row that is not printable ASCII */
    SYMBOL_LIMIT = 0x80,
};

typedef struct {
    Buffer text;        /* without its ending */
    const char *ending; /* empty only on the last line */
    bool is_row;
    bool is_generated; /* the editor wrote it to declare a symbol, and may take it away again */
    Buffer symbols;    /* of a row: one for each tile, up to the last that is not void */
    size_t tail;       /* of a row: the length of any words that follow its tiles */
    uint64_t step;     /* the serial of the step that made it */
} Line;

/* What holds for all the lines. */
typedef struct {
    /* The tile at the start of the first row. Tiles keep their places as the map grows. */
    Point origin;
    bool has_bom;
    bool is_spaced; /* the rows are written as "1 0 1" */
} DocumentForm;

/* One line replaced, added or removed. Applying it again takes it back. */
typedef struct {
    int index;
    bool has_line;  /* the document has its version at `index` */
    bool has_other; /* `other` is the version that the document does not have */
    Line other;
} Change;

/* What one undo takes back. */
typedef struct {
    int first_change, change_count;
    DocumentForm other_form;
    Point place; /* where the author was working */
} UndoStep;

typedef struct {
    Line *lines;
    int line_count, line_capacity;
    DocumentForm form;

    int *rows; /* the index of each row's line */
    int width, height;
    int uses[SYMBOL_LIMIT]; /* how many tiles have each symbol, except for void */

    Change *changes;
    int change_count, change_capacity;
    UndoStep *steps;
    int step_count, step_capacity;
    int steps_done; /* the rest have been undone */
    bool is_step_open;
    uint64_t step_serial;

    uint64_t revision; /* changes whenever the text does */
    bool failed;       /* memory has run out, and some change was not made */
} Document;

/* Returns NULL, or why the text cannot be edited. Free the document either way. */
const char *document_init(Document *document, Span text);
void document_free(Document *document);

/* Appends the whole file. */
void document_format(const Document *document, Buffer *out);
bool document_equals(const Document *document, Span text);

/* Changes every line, in a way that can be undone. Returns NULL, or why it changed nothing. */
const char *document_replace(Document *document, Span text);

/* These three are for lines that are not rows. `text` has no line ending in it. */
void document_insert_line(Document *document, int index, Span text, bool is_generated);
void document_set_line(Document *document, int index, Span text);
void document_remove_line(Document *document, int index);

/* Makes one step of the changes since the last. Does nothing if there were none. */
void document_end_step(Document *document, Point place);

/* False if there is no such step. Otherwise `place` gets the step's. */
bool document_undo(Document *document, Point *place);
bool document_redo(Document *document, Point *place);

static inline Span document_line(const Document *document, int index)
{
    return buffer_span(&document->lines[index].text);
}

/* The index of the first row's line, or the number of lines if there is no row. */
static inline int document_header_end(const Document *document)
{
    return document->height > 0 ? document->rows[0] : document->line_count;
}

static inline Rect document_bounds(const Document *document)
{
    return (Rect){document->form.origin.x, document->form.origin.y, document->width,
                  document->height};
}

/* Void outside the map. */
static inline unsigned char document_at(const Document *document, Point tile)
{
    const int x = tile.x - document->form.origin.x;
    const int y = tile.y - document->form.origin.y;
    if (x < 0 || y < 0 || y >= document->height)
        return SYMBOL_VOID;
    const Buffer *symbols = &document->lines[document->rows[y]].symbols;
    return (size_t)x < symbols->length ? (unsigned char)symbols->data[x] : SYMBOL_VOID;
}

#endif
