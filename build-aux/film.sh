#!/bin/sh
# Films the README's picture in a real terminal: a walk with live keys, then a recorded fight.
# In a built checkout, on an idle machine: xvfb-run -s '-screen 0 1280x800x24' build-aux/film.sh
# It needs kitty, xdotool, ffmpeg and the DejaVu fonts.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_STATE_HOME="$work" XDG_CONFIG_HOME="$work" LC_ALL=C.UTF-8

# open_game OPTION...
open_game() {
    kitty --config NONE -o font_family='DejaVu Sans Mono' -o font_size=9 \
        -o initial_window_width=110c -o initial_window_height=30c \
        build/cub3d-tui --glyphs=blocks --no-mouse --no-sound "$@" 2>/dev/null &
    terminal=$!
    window=$(xdotool search --sync --onlyvisible --pid "$terminal")
    xdotool windowfocus "$window"
}

# shoot NAME SECONDS
shoot() {
    ffmpeg -nostdin -loglevel error -f x11grab -draw_mouse 0 -window_id "$window" -framerate 12.5 \
        -i "$DISPLAY" -t "$2" -c:v libx264rgb -crf 0 -preset ultrafast "$work/$1.mkv"
    kill "$terminal"
}

open_game --level=harbor
sleep 1
xdotool sleep 0.8 keydown w sleep 1.6 keydown Left sleep 0.35 keyup Left sleep 0.9 keyup w &
shoot walk 3.8

open_game --replay=tests/campaign/8-library.rec
sleep 15.4
shoot fight 5.4

ffmpeg -nostdin -loglevel error -y -i "$work/walk.mkv" -i "$work/fight.mkv" -filter_complex \
    'concat,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none' docs/play.gif
