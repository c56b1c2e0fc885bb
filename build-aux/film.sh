#!/bin/sh
# Makes the README's film: a bot plays a descent, and kitty shows each frame to be photographed.
# In a built checkout: xvfb-run -s '-screen 0 1280x800x24' build-aux/film.sh [CLIP]...
# It needs kitty, xdotool, ImageMagick and the DejaVu fonts. The machine's load makes no difference.
set -eu

# tests/bench/film_frames.c explains these.
[ $# -gt 0 ] || set -- fight=2 offer=3 fight=12
cols=110 rows=30 hundredths=8

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
make -s -C build tests/bench/film_frames
build/tests/bench/film_frames . "$work" "$@"

mkfifo "$work/input"
LC_ALL=C.UTF-8 kitty --config NONE -o font_family='DejaVu Sans Mono' -o font_size=9 \
    -o remember_window_size=no -o initial_window_width=${cols}c \
    -o initial_window_height=$((rows + 1))c sh -c "stty -opost; cat '$work/input'" 2>/dev/null &
window=$(timeout 60 xdotool search --sync --onlyvisible --pid $!)
exec 3>"$work/input"
printf '\033[?25l\033[?7l' >&3

# shown_number PHOTO: the red of the spare last row, which is painted after each frame.
shown_number() {
    convert "$1" -format '%[fx:round(255 * p{4, h - 4}.r)]' info:
}

number=0
for frame in "$work"/*.frame; do
    number=$((number % 255 + 1))
    cat "$frame" >&3
    printf '\033[%d;1H\033[48;2;%d;0;0m%8s\033[m' $((rows + 1)) "$number" '' >&3
    tries=0
    until [ -f "$frame.ppm" ] && [ "$(shown_number "$frame.ppm")" = "$number" ]; do
        [ $((tries += 1)) -le 100 ] || { echo "$0: kitty does not show the frame" >&2; exit 1; }
        import -silent -depth 8 -window "$window" "$frame.ppm"
    done
done
exec 3>&-

height=$(($(identify -format %h "$frame.ppm") * rows / (rows + 1)))
convert -delay $hundredths "$work"/*.ppm -crop "x$height+0+0" +repage +dither \
    -fuzz 3% -layers OptimizeTransparency docs/play.gif
