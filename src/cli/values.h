/* The values that options take. A reader that fails appends what it expected. */
#ifndef CUB3D_CLI_VALUES_H
#define CUB3D_CLI_VALUES_H

#include "cub3d/base/buffer.h"
#include "cub3d/base/fixed.h"
#include "cub3d/base/grid.h"
#include "cub3d/input/bindings.h"

/* The word's place in a list like "a|b|c". */
bool values_read_choice(const char *text, const char *choices, int *index, Buffer *expected);

bool values_read_integer(const char *text, int low, int high, int *value, Buffer *expected);
bool values_read_decimal(const char *text, int low, int high, double *value, Buffer *expected);
bool values_read_seed(const char *text, uint64_t *seed, Buffer *expected);

/* The number of a level of the campaign. */
bool values_read_level(const char *text, int *level, Buffer *expected);

/* WxH. */
bool values_read_size(const char *text, Size low, Size high, Size *size, Buffer *expected);
bool values_read_maze_size(const char *text, Size *size, Buffer *expected);

/* X,Y,DEGREES. */
bool values_read_pose(const char *text, Pose *pose, Buffer *expected);

/* Bits a second, as in 256k or 1.5M, to bytes a second. */
bool values_read_rate(const char *text, double *rate, Buffer *expected);

/* KEY=ACTION. */
bool values_read_binding(const char *text, Bindings *bindings, Source source, Buffer *expected);

#endif
