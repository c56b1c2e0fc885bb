#!/bin/sh
# Takes a fresh checkout to a running game: installs what is missing, and builds in build/.
set -eu

usage() {
    cat <<END
Usage: $0 play [OPTION]... [MAP.cub]   build, then play
       $0 host [OPTION]...             build the ssh server, then run it
       $0 test                         build both, then run the tests
       $0 install PACKAGE...           install those of the Debian packages that are missing
END
}

BUILD_PACKAGES="gcc libc6-dev make autoconf automake pkg-config libncurses-dev libpng-dev"
# OpenAL only recommends libpulse0, through which it reaches PulseAudio and PipeWire.
SOUND_PACKAGES="libopenal-dev libpulse0"
ARCADE_PACKAGES="libssh-dev libsqlite3-dev"
TEST_PACKAGES="check libvterm-dev tmux mandoc ncurses-bin desktop-file-utils valgrind
    openssh-client putty-tools dropbear-bin"

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

is_installed() {
    dpkg-query -W -f '${Status}\n' "$1" 2>/dev/null | grep -q 'ok installed'
}

install_with_apt() {
    missing=
    for package in "$@"; do
        is_installed "$package" || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    if [ "$(id -u)" -ne 0 ] && ! command -v sudo >/dev/null; then
        echo "There is no sudo here. Run this as root, and then try again:" >&2
        echo "  apt-get update && apt-get install$missing" >&2
        echo "Without root, see docs/students.md." >&2
        exit 1
    fi
    echo "Installing the missing packages:$missing" >&2
    [ "$(id -u)" -eq 0 ] || echo "If you may not use sudo, see docs/students.md." >&2
    # One unreachable source should not stop an install from the others.
    as_root apt-get -qq update || true
    # shellcheck disable=SC2086 # a list of words
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends $missing
}

# Elsewhere than Debian the names differ, so look for the tools themselves.
check_without_apt() {
    # Homebrew keeps its ncurses and OpenAL out of pkg-config's sight, behind the old ones in macOS.
    if command -v brew >/dev/null; then
        PKG_CONFIG_PATH=$(brew --prefix ncurses)/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
        PKG_CONFIG_PATH=$PKG_CONFIG_PATH:$(brew --prefix)/opt/openal-soft/lib/pkgconfig
        export PKG_CONFIG_PATH
    fi
    missing=
    for tool in cc make autoconf automake pkg-config; do
        command -v "$tool" >/dev/null || missing="$missing $tool"
    done
    for module in ncursesw libpng "$@"; do
        pkg-config --exists "$module" 2>/dev/null || missing="$missing $module"
    done
    [ -n "$missing" ] || return 0
    cat >&2 <<END
Please install these, with the libraries' headers, and run this again:$missing
  Fedora: dnf install gcc make autoconf automake pkgconf ncurses-devel libpng-devel \\
            check-devel libvterm-devel tmux mandoc desktop-file-utils valgrind
  Arch:   pacman -S base-devel ncurses libpng check libvterm tmux mandoc desktop-file-utils \\
            valgrind
  macOS:  brew install autoconf automake pkgconf ncurses libpng check libvterm tmux
For sound, add openal-soft-devel on Fedora, openal on Arch, or openal-soft on macOS.
For "host" and "test", add:
  Fedora: libssh-devel sqlite-devel openssh-clients putty dropbear
  Arch:   libssh sqlite openssh putty dropbear
END
    exit 1
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

real_folder() (
    cd "$1" 2>/dev/null && pwd -P
)

# is_configured_with OPTION..., in the build folder
is_configured_with() {
    [ -f Makefile ] || return 1
    for option in "$@"; do
        ./config.status --config | grep -q -- "$option" || return 1
    done
}

# configured VARIABLE
configured() {
    sed -n "s/^$1 = //p" "$top/build/Makefile"
}

# A subshell, so that the game starts in the caller's folder and finds a map named from there.
build() (
    cd "$top"
    # Makefile.in is written last, so an autoreconf that was interrupted runs again.
    if [ ! -x configure ] || [ ! -f Makefile.in ]; then autoreconf -fi; fi
    if [ -f config.status ]; then
        echo "This tree is configured in place; run 'make distclean' first, or use make." >&2
        exit 1
    fi
    mkdir -p build
    cd build
    # A checkout that was moved or copied still has links to its old place.
    if [ -d uninstalled ] && [ "$(real_folder uninstalled/maps)" != "$(real_folder ../maps)" ]; then
        rm -rf uninstalled Makefile
    fi
    # With no option any earlier configuration will do, and a first one is for the game alone.
    # Autoconf would add -g, with which compiling takes a third longer.
    is_configured_with "$@" ||
        ../configure --quiet CFLAGS="${CFLAGS:--O2 -pipe}" "${@:---disable-arcade}"
    # One that was made before OpenAL was installed is made again, with the same options.
    if pkg-config --exists openal && ! grep -q '^OPENAL_LIBS = .' Makefile &&
        ! is_configured_with --disable-sound; then
        ./config.status --quiet --recheck
    fi
    make -s -j"$jobs"
)

top=$(cd "$(dirname "$0")" && pwd)
jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
command=${1:-}
[ $# -eq 0 ] || shift

# shellcheck disable=SC2086 # lists of words
case $command in
play)
    if has_apt; then install_with_apt $BUILD_PACKAGES $SOUND_PACKAGES >&2; else check_without_apt; fi
    pkg-config --exists openal || echo "There will be no sound until OpenAL Soft's headers are installed." >&2
    build >&2
    exec "$top/build/cub3d-tui" "$@"
    ;;
host)
    if has_apt; then
        install_with_apt $BUILD_PACKAGES $ARCADE_PACKAGES >&2
    else
        check_without_apt libssh sqlite3
    fi
    build --enable-arcade >&2
    exec "$top/build/cub3d-tui-arcade" "$@"
    ;;
test)
    # The arcade needs glibc; elsewhere the game is tested alone.
    arcade=disable libraries=
    if getconf GNU_LIBC_VERSION >/dev/null 2>&1; then arcade=enable libraries="libssh sqlite3"; fi
    if has_apt; then
        install_with_apt $BUILD_PACKAGES $SOUND_PACKAGES $ARCADE_PACKAGES $TEST_PACKAGES
    else
        check_without_apt $libraries check vterm
    fi
    build --with-check --with-vterm --$arcade-arcade
    # The programs are built as users get them, but the tests at -O1, which is quicker in all.
    make -s -C "$top/build" -j"$jobs" check-programs CFLAGS="$(configured CFLAGS) -O1"
    # The suites spend half of their time waiting for a terminal or a time-out.
    make -s -C "$top/build" -j"$((3 * jobs))" check VERBOSE=1
    # Installing a server would start it, now and at every boot, which is not ours to decide.
    [ -x /usr/sbin/sshd ] ||
        echo "The tests through sshd were skipped: they need openssh-server, which is not installed." >&2
    [ -x /usr/sbin/haproxy ] || [ $arcade = disable ] ||
        echo "The tests of the PROXY protocol were skipped: they need haproxy, which is not installed." >&2
    ;;
install)
    install_with_apt "$@"
    ;;
-h | --help)
    usage
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
