/* The characters that word processors, web pages and formatted manuals put in place of ASCII. */
#ifndef CUB3D_CLI_TYPOGRAPHY_H
#define CUB3D_CLI_TYPOGRAPHY_H

#include "cub3d/base/span.h"

/*
 * Takes one such character, in UTF-8, off `rest` and returns the ASCII that it stands for, which is
 * empty for an invisible one. Any other byte is taken and returned as it is. `rest` is not empty.
 */
Span typography_next(Span *rest);

#endif
