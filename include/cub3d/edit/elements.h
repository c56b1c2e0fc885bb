/* A document's elements that hold for the whole map, such as TITLE or NO. */
#ifndef CUB3D_EDIT_ELEMENTS_H
#define CUB3D_EDIT_ELEMENTS_H

#include "cub3d/edit/document.h"

/* The value on the first such line, until the document next changes. Empty if there is none. */
Span elements_get(const Document *document, const char *name);

/* Appends the values of all such lines, with a space between each two. */
void elements_join(const Document *document, const char *name, Buffer *out);

/* Leaves one such line, in the place of the first, or with an empty value none. */
void elements_set(Document *document, const char *name, const char *value);

/* Where a new element goes: after the last one that stands before the rows. */
int elements_end(const Document *document);

#endif
