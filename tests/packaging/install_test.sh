#!/bin/sh
# A staged install is complete and plays from another folder, and uninstalling leaves nothing.
set -eu
# shellcheck source=tests/packaging/common.sh
. "$CUB3D_SOURCE_DIR/tests/packaging/common.sh"

stage=$scratch/stage
bin=$stage$CUB3D_BINDIR
data=$stage$CUB3D_PKGDATADIR

# The way from the programs to their data is compiled in, so those two stay as configured.
# The flags of the make that runs the tests name job slots that are not ours.
staged_make() {
    MAKEFLAGS='' "${MAKE:-make}" -s -C "$CUB3D_BUILD_DIR" "$1" DESTDIR="$stage" \
        bindir="$CUB3D_BINDIR" pkgdatadir="$CUB3D_PKGDATADIR" \
        datarootdir=/share mandir=/share/man systemdunitdir=/lib/systemd/system
}

staged_make install

find "$stage" -type f ! -path "$data/*" | sed "s|^$bin/|./bin/|; s|^$stage/|./|" | sort >installed
cat >expected <<END
./bin/cub3d-tui
./share/applications/cub3d-tui.desktop
./share/bash-completion/completions/cub3d-tui.bash
./share/fish/vendor_completions.d/cub3d-tui.fish
./share/icons/hicolor/128x128/apps/cub3d-tui.png
./share/man/man5/cub.5
./share/man/man5/cub3d-tui-state.5
./share/man/man6/cub3d-tui.6
./share/man/man7/cub3d-tui-edit.7
./share/man/man7/cub3d-tui-guide.7
./share/zsh/site-functions/_cub3d-tui
END
! has_arcade || cat >>expected <<END
./bin/cub3d-tui-arcade
./lib/systemd/system/cub3d-tui-arcade.service
./share/bash-completion/completions/cub3d-tui-arcade.bash
./share/fish/vendor_completions.d/cub3d-tui-arcade.fish
./share/man/man6/cub3d-tui-arcade.6
./share/zsh/site-functions/_cub3d-tui-arcade
END
sort expected | diff - installed || fail "the wrong files are installed"

game=$bin/cub3d-tui
"$game" --check "$data"/maps/*.cub "$data"/maps/arenas/*.cub 2>faults || fail "$(cat faults)"
[ ! -s faults ] || fail "$(cat faults)"

same_as_uninstalled() {
    "$game" --print "$@" >staged
    "$CUB3D_BUILD_DIR/cub3d-tui" --print "$@" >built
    cmp staged built || fail "the staged game shows something else for: $*"
}

same_as_uninstalled
same_as_uninstalled --maze=15x11 --seed=1
for recording in "$CUB3D_SOURCE_DIR"/tests/campaign/*.rec; do
    same_as_uninstalled --replay="$recording"
done

# It loads every map and picture before it says that it is open, or else exits.
if has_arcade; then
    mkfifo announcement
    "$bin/cub3d-tui-arcade" --listen=127.0.0.1:0 --state=state >announcement &
    arcade=$!
    grep -q 'ssh -p' announcement || fail "the staged arcade does not open"
    # The unit's own line, as systemd would expand it, with a new file in the program's place.
    cp "$bin/cub3d-tui-arcade" upgrade && mv upgrade "$bin/cub3d-tui-arcade"
    unit=$stage/lib/systemd/system/cub3d-tui-arcade.service
    reload=$(sed -n 's|%S/cub3d-tui-arcade [$]OPTIONS|state|; s|^ExecReload=/[^ ]*/||p' "$unit")
    eval "\"\$bin\"/$reload" || fail "the unit's ExecReload does not reload"
    ! readlink "/proc/$arcade/exe" | grep deleted || fail "the replaced program still runs"
    kill "$arcade"
    wait "$arcade" || fail "the staged arcade does not close cleanly"

    grep -q '^ExecStart=/.*/cub3d-tui-arcade --listen=127\.0\.0\.1:' "$unit" ||
        fail "the unit does not start the arcade on loopback"
    ! grep -F "$stage" "$unit" || fail "DESTDIR has reached the unit"
fi

staged_make uninstall
# The prefix's own folders stay, and may have any name.
left=$(find "$stage" ! -type d -o -path "$data" -o -path "$stage/share/*" -name 'cub3d*')
[ -z "$left" ] || fail "make uninstall left $left"
