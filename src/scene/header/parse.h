/* Parses one line of a map's header, and passes it to the reader of its topic. */
#ifndef CUB3D_SCENE_PARSE_H
#define CUB3D_SCENE_PARSE_H

#include "scene/header/header.h"

/* `line` is not blank. False, with nothing done, if it is no element. */
bool parse_header_line(Header *header, Reporter *reporter, SourceLoc line);

/* Whether `line`, which could also be a row, is a valid element that `header` could take. */
bool parse_is_usable_element(const Header *header, Span line);

#endif
