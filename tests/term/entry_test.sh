#!/bin/sh
# The compiled terminfo entry says what its source says.
set -eu
command -v tic >/dev/null || exit 77
cd "$CUB3D_SOURCE_DIR"

describe() {
    TERMINFO=$(sed -n 's/^ *"\(.*\)";\{0,1\}$/\1/p' | tr -d '\n') infocmp -x -q cub3d | grep -v '^#'
}

kept=$(describe <include/cub3d/term/entry.h)
fresh=$(sh build-aux/terminfo-header.sh src/term/cub3d.ti | describe)
[ "$kept" = "$fresh" ] || {
    echo "entry.h is stale: run make terminfo"
    exit 1
}
