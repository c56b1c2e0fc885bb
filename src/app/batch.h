/* The commands that need no terminal. */
#ifndef CUB3D_APP_BATCH_H
#define CUB3D_APP_BATCH_H

#include "app/startup.h"
#include "cub3d/match/match.h"

ExitStatus batch_generate(const Options *options);

/* Appends a maze that loads under `strictness`. False if out of memory. */
bool batch_write_maze(MapId maze, Strictness strictness, Buffer *out);

/* Of pictures that go to standard output as text. */
Size batch_print_size(const Options *options);
Look batch_print_look(const Options *options);

/* --screenshot and --print, of the match as it stands. */
ExitStatus batch_still(const Options *options, const Match *match);

/* Where a run has ended, in one line. */
ExitStatus batch_ending(const Match *match);

#endif
