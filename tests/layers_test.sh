#!/bin/sh
# Includes run one way, as docs/architecture.md lays out.
set -eu
cd "$CUB3D_SOURCE_DIR"
status=0

# complain WHAT: fails the test if any lines come in.
complain() {
    if grep .; then
        echo "^ $1"
        return 1
    fi
}

# may_use LAYER PATTERN: besides itself, base and defs, the layer includes only these public headers.
may_use() {
    grep -rsn --include='*.[ch]' '#include "[a-z0-9]*/' "src/$1" "include/cub3d/$1" |
        grep -Ev "#include \"($1/|cub3d/($1/|base/|defs/|$2))" | complain "$1 may not use that" || status=1
}

may_use base 'base/'
may_use defs 'base/'
may_use image 'base/'
may_use scene 'image/'
may_use world 'scene/'
may_use game 'world/'
may_use render 'image/|scene/|world/'
may_use input 'game/command.h'
may_use campaign 'scene/|game/'
may_use match 'image/|scene/|world/|game/|render/|input/|campaign/'
may_use edit 'scene/'
may_use ui 'scene/|edit/|world/|game/|render/|input/|campaign/|match/|store/(profile|saves|settings).h'
may_use codec 'base/'
may_use link 'base/'
may_use term 'codec/|link/|input/event.h|input/decoder.h'
may_use audio 'term/(clock|probe|signals).h'
may_use store 'game/|input/|render/view.h|campaign/'
may_use cli 'scene/|render/|input/|campaign/|term/display.h|store/'
may_use client 'image/|scene/|game/|render/|campaign/|match/|ui/|term/|store/|cli/print.h'
may_use app '[a-z]*/'
may_use server '(scene|game|campaign|match|ui|term|store|client)/|cli/print.h'

grep -rn '#include "' include | grep -v '#include "cub3d/' |
    complain "a public header may not need a private one" || status=1

grep -rnE --include='*.[ch]' '#include <(n?curses|term)\.h>' src include | grep -v '^src/term/' |
    complain "only src/term may see curses" || status=1

grep -rnE --include='*.[ch]' '#include <(AL/|dlfcn)' src include | grep -v '^src/audio/openal' |
    complain "only src/audio may see OpenAL" || status=1

grep -rnE --include='*.[ch]' \
    '\b(getenv|clock_gettime|time|isatty|ioctl|exit|printf|puts|perror)\(|\bstd(in|out|err)\b' src include |
    grep -Ev '^(src|include/cub3d)/(term|audio|store|cli|client|app|server)/' |
    complain "only the outer layers may touch a terminal, a clock or the environment" || status=1

grep -rnE '\b(f?open|stat|access|realpath|file_read|file_open|scene_load_file)\(' src/match src/ui |
    complain "a match or a screen may touch no file" || status=1

exit $status
