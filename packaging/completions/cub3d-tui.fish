# fish completion for cub3d-tui(6)

function __cub3d_tui_binding
    set -l keys up down left right space tab enter return esc escape home end pageup pagedown \
        insert delete backspace
    set -l actions forward back strafe-left strafe-right turn-left turn-right use fire auto-walk \
        quarter-left quarter-right about-face minimap whole-map glyphs retry screenshot \
        dash weapon-1 weapon-2 weapon-3 weapon-4 next-weapon previous-weapon sound call talk \
        relics menu help quit none
    set -l value (commandline -ct | string replace -r -- '^--bind=' '')
    if set -l key (string match -r -- '^.+=' "$value")
        printf '%s\n' $key$actions
    else
        printf '%s=\n' $keys
    end
end

complete -c cub3d-tui -f
complete -c cub3d-tui -n 'not __fish_contains_opt art' -k -a '(__fish_complete_suffix .cub)'
complete -c cub3d-tui -n '__fish_contains_opt art' -a '(cub3d-tui --no-config --art 2>/dev/null)'
complete -c cub3d-tui -l level -x -a 'gatehouse garden harbor temple glacier foundry abbey library catacombs mine lake vault prologue gauntlet' -d 'Play a level'
complete -c cub3d-tui -l daily -d 'Play the maze of the day'
complete -c cub3d-tui -l endless -d 'Play the descent'
complete -c cub3d-tui -l depth -x -d 'Practise the descent from that floor'
complete -c cub3d-tui -l difficulty -x -a 'explore easy normal hard' -d 'Choose the difficulty'
complete -c cub3d-tui -l maze -x -d 'Play a new maze of WxH cells'
complete -c cub3d-tui -l seed -x -d 'Pick the maze or the descent'
complete -c cub3d-tui -l pose -x -d 'Start at X,Y,DEGREES'
complete -c cub3d-tui -l fov -x -d 'Set the field of view'
complete -c cub3d-tui -l turn-speed -x -d 'Set the speed of turning, in percent'
complete -c cub3d-tui -l no-ghost -d 'Do not race the best run'
complete -c cub3d-tui -l no-minimap -d 'Start with the minimap hidden'
complete -c cub3d-tui -l no-mouse -d 'Leave the mouse to the terminal'
complete -c cub3d-tui -l no-sound -d 'Play no sound'
complete -c cub3d-tui -l bind -x -a '(__cub3d_tui_binding)' -d 'Rebind a key'
complete -c cub3d-tui -l record -r -F -d 'Store the run'
complete -c cub3d-tui -l replay -r -F -d 'Play a stored run back'
complete -c cub3d-tui -l cast -r -F -d 'Write the replay for asciinema'
complete -c cub3d-tui -l check -d 'Validate each map'
complete -c cub3d-tui -l strict -d 'Hold maps to the rule book of the 42 school'
complete -c cub3d-tui -l lenient -d 'Play a broken map anyway'
complete -c cub3d-tui -l edit -d 'Open a map in the level editor, or start it'
complete -c cub3d-tui -l watch -d 'Reload when the map or a texture is saved'
complete -c cub3d-tui -l generate -x -d 'Print a new maze of WxH cells'
complete -c cub3d-tui -l export -x -a '(__fish_complete_directories (commandline -ct | string replace -r -- "^--\w+=" ""))' -d 'Copy each map and its art into a folder'
complete -c cub3d-tui -l update -d 'Let the export replace its earlier copies'
complete -c cub3d-tui -l images-from -x -a '(__fish_complete_directories (commandline -ct | string replace -r -- "^--[\w-]+=" ""))' -d 'Let the export copy images from a folder'
complete -c cub3d-tui -l art -d 'Show the pictures and creatures that maps can name'
complete -c cub3d-tui -l screenshot -r -F -d 'Write the view as an image'
complete -c cub3d-tui -l print -d 'Write one frame as text'
complete -c cub3d-tui -l size -x -d 'Set the COLSxROWS of a screenshot, a printed frame or a cast'
complete -c cub3d-tui -l test-maps -x -a '(__fish_complete_directories (commandline -ct | string replace -r -- "^--[\w-]+=" ""))' -d 'Write good and bad maps for another cub3D'
complete -c cub3d-tui -l test-parser -r -F -d 'Run another cub3D on good and bad maps'
complete -c cub3d-tui -l test-wait -x -d 'Keep its window open that many milliseconds'
complete -c cub3d-tui -l valgrind -d 'Also look for leaks and memory errors'
complete -c cub3d-tui -l no-shading -d 'Draw textures in their own colours'
complete -c cub3d-tui -l color -x -a 'auto truecolor 256 16 none' -d 'Choose the colours'
complete -c cub3d-tui -l glyphs -x -a 'auto lower upper blocks space ascii' -d 'Choose the characters'
complete -c cub3d-tui -l painter -x -a 'auto curses stream' -d 'Choose how frames are sent'
complete -c cub3d-tui -l fps -x -d 'Limit the frame rate'
complete -c cub3d-tui -l bandwidth -x -d 'Limit the bits a second'
complete -c cub3d-tui -l stats -d 'Show the figures of the link'
complete -c cub3d-tui -l kiosk -d 'Serve a stranger'
complete -c cub3d-tui -l no-config -d 'Do not read the config file'
complete -c cub3d-tui -l help -d 'Print the help'
complete -c cub3d-tui -l version -d 'Print the version'
