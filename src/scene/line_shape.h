/* Tests of what one line of a map file looks like: a row, an element or other text. */
#ifndef CUB3D_SCENE_LINE_SHAPE_H
#define CUB3D_SCENE_LINE_SHAPE_H

#include "scene/header/header.h"

typedef struct {
    size_t visible;    /* bytes that are not blank */
    size_t known;      /* those with a meaning in a map */
    size_t structural; /* those that are walls or floor */
} RowCounts;

/* Below, `text` is a trimmed line, and `following` is the rest of the file after it. */

RowCounts line_count_characters(const Header *header, Span text);
bool line_has_wall_or_floor(const Header *header, Span text);

/* Whether a line has a wall or floor, and no unknown character. */
bool line_is_pure_row(RowCounts counts);

/* Whether a line with unknown characters is a row all the same, rather than a title. */
bool line_is_like_row(Span text, RowCounts counts);

/* Whether a line that is no element starts the map. */
bool line_is_first_row(const Header *header, const Reporter *reporter, Span text, RowCounts counts,
                       Span following);

/* For a pure row that spells an identifier: "C CCC R" is a row, but "F 0 0 0" is none. */
bool line_is_row_not_element(const Header *header, const Reporter *reporter, Span text,
                             Span following);

/* Whether it is another game's element, such as "ST sky.xpm", "3 barrel.xpm" or "C_ALT 0,255,0". */
bool line_is_foreign_element(Span text);

/* Whether it is just N, S, E or W. */
bool line_is_lone_start(Span text);

/* The same at the end of the file. Elsewhere, a lone N or S is an identifier with no value. */
bool line_is_whole_map(Span text, Span following);

#endif
