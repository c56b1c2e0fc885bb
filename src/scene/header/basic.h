/* The elements that every cub3D has, the extra textures, and the WALL and SPRITE declarations. */
#ifndef CUB3D_SCENE_BASIC_H
#define CUB3D_SCENE_BASIC_H

#include "scene/header/identifier.h"

/* Reads a line of TOPIC_BASIC. */
void basic_read(Header *header, Reporter *reporter, SourceLoc line, Statement statement);

/* The same for a statement whose identifier sets an entry of `header->elements`. */
void basic_read_element(Header *header, Reporter *reporter, SourceLoc line, Statement statement);

/* Whether `value` is a width and a height, as R takes. */
bool basic_is_resolution(Span value);

#endif
