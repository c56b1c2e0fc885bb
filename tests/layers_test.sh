#!/bin/sh
# Includes run one way, as docs/architecture.md lays out.
set -eu
cd "$CUB3D_SOURCE_DIR"
status=0

# complain WHAT: fails the test if any lines come in.
complain() {
    if grep .; then
        echo "^ $1"
        return 1
    fi
}

# may_use LAYER PATTERN: besides itself and base, the layer includes only these of ours.
may_use() {
    grep -rn --include='*.[ch]' '#include "cub3d/' "src/$1" "include/cub3d/$1" |
        grep -Ev "#include \"cub3d/($1/|base/|$2)" | complain "$1 may not use that" || status=1
}

may_use base 'base/'
may_use image 'base/'
may_use scene 'image/'
may_use game 'scene/'
may_use render 'image/|scene/|game/'
may_use input 'game/command.h'
may_use codec 'base/'
may_use link 'base/'
may_use term 'codec/|link/|input/event.h|input/decoder.h'

grep -rnE --include='*.[ch]' '#include <(n?curses|term)\.h>' src include | grep -v '^src/term/' |
    complain "only src/term may see curses" || status=1

grep -rnE --include='*.[ch]' \
    '\b(getenv|clock_gettime|time|isatty|ioctl|exit|printf|puts|perror)\(|\bstd(in|out|err)\b' src include |
    grep -Ev '^(src|include/cub3d)/(term|app)/' |
    complain "only term and app may touch a terminal, a clock or the environment" || status=1

exit $status
