#!/bin/sh
# Prints a C header that holds a terminfo source file, compiled. Usage: terminfo-header.sh FILE
set -eu

compiled=$(tic -x -I -0 -q -Q2 "$1" | grep -o 'b64:[^[:space:]]*')
cat <<END
/* src/term/cub3d.ti, compiled by "make terminfo" so that building needs no tic. */
#ifndef CUB3D_TERM_ENTRY_H
#define CUB3D_TERM_ENTRY_H

/* ncurses takes an entry in this form from \$TERMINFO, with no file on disk. */
static const char TERMINFO_ENTRY[] =
$(echo "$compiled" | fold -w 92 | sed 's/.*/    "&"/; $s/$/;/')

#endif
END
