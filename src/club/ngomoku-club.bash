# bash completion for ngomoku-club; where none of these fits, bash offers files
complete -o default -W '--db --limit --help --version sshd-config
    players rename rekey ban unban backup' ngomoku-club
