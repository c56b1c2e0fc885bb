#!/bin/sh
# Prints a C header that holds the entry of src/term/cub3d.ti, compiled.
set -eu

compiled=$(tic -x -I -r -0 -q -Q2 src/term/cub3d.ti | grep -o 'b64:[^[:space:]]*' |
    fold -w 92 | sed 's/.*/    "&"/; $s/$/;/')

cat <<END
/*
 * src/term/cub3d.ti, compiled by "make terminfo" so that building needs no tic. ncurses takes an
 * entry in this form from \$TERMINFO, with no file on disk.
 */
#ifndef CUB3D_TERM_ENTRY_H
#define CUB3D_TERM_ENTRY_H

static const char TERMINFO_ENTRY[] =
$compiled

#endif
END
