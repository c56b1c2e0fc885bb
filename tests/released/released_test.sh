#!/bin/sh
# What users stored with a release opens and ends as it did then.
set -eu
# shellcheck source=tests/packaging/common.sh
. "$CUB3D_SOURCE_DIR/tests/packaging/common.sh"

game=$CUB3D_BUILD_DIR/cub3d-tui
release=$CUB3D_SOURCE_DIR/tests/released/1.0.0

# check_endings FOLDER
check_endings() {
    for recording in "$1"/*.rec; do
        echo "${recording##*/} $("$game" --replay "$recording" </dev/null)"
    done >endings
    diff -u "$1/endings" endings || fail "a recording ends otherwise; see tests/released/README"
}

check_endings "$release"
check_endings "$CUB3D_SOURCE_DIR/tests/released/1.1.0/recordings"

# A stored run on a player's own map names it by its path in that home.
home=$CUB3D_SOURCE_DIR/tests/released/1.1.0/home
ln -s "$home" old-home
while read -r name _; do
    sed 's|/tmp/cub3d-tui-1.1.0/|old-home/|' "$home/.local/state/cub3d-tui/$name" >run.rec
    echo "$name $("$game" --replay run.rec </dev/null)"
done <"$home-endings" >endings
diff -u "$home-endings" endings || fail "a saved run or a ghost ends otherwise"

# The release took this map's 2 for a door, where now it is a sprite.
"$game" --replay "$release/reread/porch.rec" "$release/reread/porch.cub" </dev/null >ending
diff -u "$release/reread/ending" ending || fail "a recording on a map that is read anew ends otherwise"

# Release 1.1.0 took this map's | for a sign that can be walked through, and not for a door.
reread=$CUB3D_SOURCE_DIR/tests/released/1.1.0/reread
for map in "$reread/gate.cub" "$reread"; do
    "$game" --lenient --replay "$reread/gate.rec" "$map" </dev/null >ending
    diff -u "$reread/ending" ending || fail "a recording on a repaired map ends otherwise"
done

# A maze's art may change, so only its rows count: the lines without a space.
while read -r size seed _; do
    echo "$size $seed $("$game" --generate "$size" --seed "$seed" | grep -E '^[^ ]+$' | cksum)"
done <"$release/mazes" >mazes
diff -u "$release/mazes" mazes || fail "a size and a seed give another maze"

"$game" --print --fov=75 --no-minimap --bind=x=quit --bind=esc=none --color=256 --glyphs=upper >flags
mkdir -p .config/cub3d-tui
cp "$release/config" .config/cub3d-tui
"$game" --print >file 2>faults
[ ! -s faults ] || fail "the config file is faulted: $(cat faults)"
cmp flags file || fail "the config file means something else"
