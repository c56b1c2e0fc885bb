#!/bin/sh
# Every game that a release lists goes through the same states, tick by tick, as it did then.
set -eu
# shellcheck source=tests/packaging/common.sh
. "$CUB3D_SOURCE_DIR/tests/packaging/common.sh"

# For each game of the first file, where the second file first differs.
locate_differences() {
    awk 'FILENAME == ARGV[2] && !($1 in told) {
             if ($0 in played) { same[$1] = $2; next }
             told[$1]
             print $1 " diverges after tick " same[$1] + 0 ", and by tick " $2
         }
         FILENAME == ARGV[1] { played[$0] }' "$2" "$1"
}

for games in "$CUB3D_SOURCE_DIR"/tests/released/*/games; do
    release=${games%/*}
    "$CUB3D_BUILD_DIR/tests/game/digests" "$CUB3D_SOURCE_DIR" "$release" >digests
    cmp -s "$release/digests" digests && continue
    locate_differences "$release/digests" digests
    fail "games play otherwise than in ${release##*/}; see tests/released/README"
done
