# fish completion for cub3d-tui-arcade(6)

complete -c cub3d-tui-arcade -f
complete -c cub3d-tui-arcade -l listen -x -d 'Listen on ADDRESS:PORT'
complete -c cub3d-tui-arcade -l address -x -d 'Say what visitors give to ssh: HOST or HOST:PORT'
complete -c cub3d-tui-arcade -l state -x -a '(__fish_complete_directories (commandline -ct | string replace -r -- "^--\w+=" ""))' -d 'Name the folder of the host key and the database'
complete -c cub3d-tui-arcade -l maps -x -a '(__fish_complete_directories (commandline -ct | string replace -r -- "^--\w+=" ""))' -d 'Also offer the maps in a folder'
complete -c cub3d-tui-arcade -l max-visitors -x -d 'Limit the connections'
complete -c cub3d-tui-arcade -l max-per-address -x -d 'Limit the connections from one address'
complete -c cub3d-tui-arcade -l max-rooms -x -d 'Limit the rooms'
complete -c cub3d-tui-arcade -l idle -x -d 'End a visit after that many seconds with no key'
complete -c cub3d-tui-arcade -l login -x -d 'Limit the seconds to log in'
complete -c cub3d-tui-arcade -l remove -x -d 'Delete an account'
complete -c cub3d-tui-arcade -l ban -x -d 'Keep a key out'
complete -c cub3d-tui-arcade -l pardon -x -d 'Lift a ban'
complete -c cub3d-tui-arcade -l help -d 'Print the help'
complete -c cub3d-tui-arcade -l version -d 'Print the version'
