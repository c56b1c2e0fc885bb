#!/bin/sh
# The desktop entry is valid, and draws no hint.
set -eu
# shellcheck source=tests/packaging/common.sh
. "$CUB3D_SOURCE_DIR/tests/packaging/common.sh"

need desktop-file-validate
remarks=$(desktop-file-validate "$CUB3D_SOURCE_DIR/packaging/cub3d-tui.desktop") || fail "$remarks"
[ -z "$remarks" ] || fail "$remarks"
