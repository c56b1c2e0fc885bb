#!/bin/sh
# Prints a C header that holds the entries of src/term/cub3d.ti, compiled.
set -eu

# constant NAME ENTRY
constant() {
    printf 'static const char %s[] =\n' "$1"
    tic -x -I -r -0 -q -Q2 -e "$2" src/term/cub3d.ti | grep -o 'b64:[^[:space:]]*' |
        fold -w 92 | sed 's/.*/    "&"/; $s/$/;/'
}

cat <<END
/*
 * src/term/cub3d.ti, compiled by "make terminfo" so that building needs no tic. ncurses takes an
 * entry in this form from \$TERMINFO, with no file on disk.
 */
#ifndef CUB3D_TERM_ENTRY_H
#define CUB3D_TERM_ENTRY_H

$(constant ENTRY_PALETTE cub3d-palette)

$(constant ENTRY_RGB cub3d-rgb)

#endif
END
