#!/bin/sh
# The game links neither of the arcade's libraries, nor OpenAL.
set -eu
# shellcheck source=tests/packaging/common.sh
. "$CUB3D_SOURCE_DIR/tests/packaging/common.sh"

# links PROGRAM LIBRARY: its name, or that of a function of its, is in the program's tables.
links() {
    grep -aEq "lib$2[.0-9]*\\.(so|dylib)|$2_(new|open)" "$CUB3D_BUILD_DIR/$1"
}

[ -x "$CUB3D_BUILD_DIR/cub3d-tui" ] || fail "the game is not built"
for library in ssh sqlite3; do
    ! links cub3d-tui $library || fail "cub3d-tui links lib$library"
    ! has_arcade || links cub3d-tui-arcade $library || fail "lib$library is not seen where it is"
done

# The game names OpenAL in order to load it, so look for calls that the linker would have to resolve.
! nm -uP "$CUB3D_BUILD_DIR/libaudio.a" | grep -E '^_?alc?[A-Z]' || fail "cub3d-tui links OpenAL"
! has_arcade || ! links cub3d-tui-arcade openal || fail "the arcade has the code for sound"
