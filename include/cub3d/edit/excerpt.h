/* The part of a document around the camera, as a map of its own that is quick to load. */
#ifndef CUB3D_EDIT_EXCERPT_H
#define CUB3D_EDIT_EXCERPT_H

#include "cub3d/edit/document.h"

enum {
    EXCERPT_REACH = 48 /* in tiles, each way */
};

/*
 * Appends a map with all of the document's elements, and its tiles within reach of `center`. It has
 * a start, even if the document does not. Returns the document's tile that is the map's first.
 */
Point excerpt_format(const Document *document, Point center, Buffer *out);

#endif
