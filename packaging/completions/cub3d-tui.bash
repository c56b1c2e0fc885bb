# bash completion for cub3d-tui(6)
# shellcheck shell=bash

_cub3d_tui_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -S "${2-}" -- "$cur")
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
}

_cub3d_tui() {
    # shellcheck disable=SC2034 # _init_completion sets them all
    local cur prev words cword split
    _init_completion -s || return

    local options='--maze= --seed= --pose= --fov= --no-minimap --no-mouse --bind= --record=
        --replay= --check --strict --lenient --edit --watch --generate= --screenshot= --print --size=
        --color= --glyphs= --painter= --fps= --bandwidth= --stats --kiosk --no-config --help
        --version --level= --daily --turn-speed= --no-ghost --cast= --endless --depth= --difficulty=
        --test-maps= --test-parser= --test-wait= --valgrind --no-shading
        --art --export= --update --images-from= --no-sound'
    local keys='up down left right space tab enter return esc escape home end pageup pagedown
        insert delete backspace'
    local actions='forward back strafe-left strafe-right turn-left turn-right use fire auto-walk
        quarter-left quarter-right about-face minimap whole-map glyphs retry screenshot
        dash weapon-1 weapon-2 weapon-3 weapon-4 next-weapon previous-weapon sound call talk
        relics menu help quit none'

    case $prev in
    --color) _cub3d_tui_offer 'auto truecolor 256 16 none' ;;
    --glyphs) _cub3d_tui_offer 'auto lower upper blocks space ascii' ;;
    --painter) _cub3d_tui_offer 'auto curses stream' ;;
    --level) _cub3d_tui_offer 'gatehouse garden harbor temple glacier foundry abbey library catacombs mine lake vault prologue gauntlet' ;;
    --difficulty) _cub3d_tui_offer 'explore easy normal hard' ;;
    --record | --replay | --cast | --test-parser) _filedir ;;
    --screenshot) _filedir png ;;
    --export | --images-from | --test-maps) _filedir -d ;;
    --bind)
        if [[ $cur == *=* ]]; then
            cur=${cur##*=}
            _cub3d_tui_offer "$actions"
        else
            _cub3d_tui_offer "$keys" =
        fi
        ;;
    *)
        if [[ $split == true || $options == *"$prev="* && $prev == --* ]]; then
            return # a value that only the player knows
        elif [[ $cur == -* ]]; then
            _cub3d_tui_offer "$options"
        elif [[ " ${words[*]} " == *" --art "* ]]; then
            _cub3d_tui_offer "$("$1" --no-config --art 2>/dev/null)"
        else
            _filedir cub
        fi
        ;;
    esac
}

complete -F _cub3d_tui cub3d-tui
