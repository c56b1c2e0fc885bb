#!/bin/sh
# No source file calls, directly or through others, a file that calls it back. The calls are read
# from the object files, so a header that several files share cannot hide a cycle.
set -eu
export LC_ALL=C
cd "$CUB3D_BUILD_DIR"

# The object of each source that this build compiled.
objects() {
    (cd "$CUB3D_SOURCE_DIR" && find src -name '*.c') |
        while read -r source; do
            name=${source##*/}
            # Automake puts a prefix on the objects of a target that has flags of its own.
            for object in "${source%.c}.o" "${source%/*}"/*-"${name%.c}.o"; do
                [ ! -f "$object" ] || echo "$object"
            done
        done
}

# Prints "SOURCE SYMBOL TYPE" for each of their global symbols.
symbols() {
    objects | xargs nm -AgP | sed 's|/[^/ ]*-\([^/ ]*\.o:\)|/\1|; s|\.o:|.c|'
}

calls=$(symbols | awk '
    $3 == "U" { caller[++count] = $1; wanted[count] = $2; next }
    { owner[$2] = $1 }
    END { for (i = 1; i <= count; i++) if (wanted[i] in owner) print caller[i], owner[wanted[i]] }
' | sort -u)

if ! echo "$calls" | grep -qx 'src/game/game.c src/game/walk.c'; then
    echo "a known call was not found: are the object files there?"
    exit 1
fi

# tsort names the files of each cycle, but not every tsort then fails.
cycles=$(echo "$calls" | tsort 2>&1 >/dev/null) || true
echo "$cycles"
[ -z "$cycles" ]
