/* The command line: reading it, and describing it. */
#ifndef CUB3D_CLI_COMMAND_LINE_H
#define CUB3D_CLI_COMMAND_LINE_H

#include "cub3d/cli/options.h"
#include "cub3d/cli/print.h"

/* Applies the arguments on top of `options`, and reports any that are wrong or at odds. */
ExitStatus command_line_parse(Options *options, int argc, char **argv);

void command_line_help(Buffer *out);

#endif
