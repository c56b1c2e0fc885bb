# bash completion for cub3d-tui-arcade(6)
# shellcheck shell=bash

_cub3d_tui_arcade() {
    # shellcheck disable=SC2034 # _init_completion sets them all
    local cur prev words cword split
    _init_completion -s || return

    local options='--listen= --state= --maps= --max-visitors= --max-per-address= --max-rooms=
        --address= --idle= --login= --allow= --proxy= --status --reload --kick= --ban=
        --ban-address= --pardon= --remove= --for= --no-talk --help --version'

    if [[ $prev == --state || $prev == --maps ]]; then
        _filedir -d
    elif [[ $prev == --allow ]]; then
        _filedir
    elif [[ $split == true || $options == *"$prev="* && $prev == --* ]]; then
        return # a value that only the host knows
    else
        mapfile -t COMPREPLY < <(compgen -W "$options" -- "$cur")
        [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
    fi
}

complete -F _cub3d_tui_arcade cub3d-tui-arcade
