#!/bin/sh
# The compiled terminfo entry says what its source says.
set -eu
command -v tic >/dev/null || exit 77
cd "$CUB3D_SOURCE_DIR"

# Reads a header. Versions of tic may differ in bytes, but not in meaning.
describe() {
    compiled=$(sed -n 's/^ *"\(.*\)";\{0,1\}$/\1/p' | tr -d '\n')
    TERMINFO=$compiled infocmp -x -q cub3d | grep -v '^#'
}

kept=$(describe <src/term/entry.h)
fresh=$(sh build-aux/terminfo-header.sh | describe)
[ "$kept" = "$fresh" ] || {
    echo "src/term/entry.h is stale: run make terminfo"
    exit 1
}
