#!/bin/sh
# The compiled terminfo entries say what their source says.
set -eu
command -v tic >/dev/null || exit 77
cd "$CUB3D_SOURCE_DIR"

# describe CONSTANT ENTRY: reads a header. Versions of tic may differ in bytes, but not in meaning.
describe() {
    compiled=$(sed -n "/$1/,/;/"'s/^ *"\(.*\)";\{0,1\}$/\1/p' | tr -d '\n')
    TERMINFO=$compiled infocmp -x -q "$2" | grep -v '^#'
}

compare() {
    kept=$(describe "$@" <src/term/entry.h)
    fresh=$(sh build-aux/terminfo-header.sh | describe "$@")
    [ "$kept" = "$fresh" ] || {
        echo "$1 is stale: run make terminfo"
        exit 1
    }
}

compare ENTRY_PALETTE cub3d-palette
compare ENTRY_RGB cub3d-rgb
