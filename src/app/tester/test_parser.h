/* --test-parser: another cub3D, run on each of the test maps. */
#ifndef CUB3D_APP_TESTER_TEST_PARSER_H
#define CUB3D_APP_TESTER_TEST_PARSER_H

#include "cub3d/cli/options.h"
#include "cub3d/cli/print.h"

/* Succeeds only if every map passes. After a fatal signal it cleans up, and dies of that signal. */
ExitStatus test_parser(const Options *options, const char *data_dir);

#endif
