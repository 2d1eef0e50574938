# bash completion for ngomoku

_ngomoku()
{
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local commands='show best solve review convert bench host join' words= word

    # bash splits --rule=renju into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    COMPREPLY=()
    case $previous in
    --rule) words='freestyle standard renju caro caro-long tictactoe' ;;
    --size) words=$(echo {5..22}) ;;
    --black | --white) words='human ai' ;;
    --level) words="$(echo {1..10}) random classic" ;;
    --opening) words='free swap2 balanced' ;;
    --clock) words='none 1+2 3+2 5+3 10+5 15+10' ;;
    --theme) words='wood dark light contrast colourblind narrow' ;;
    --to) words='sgf psq moves' ;;
    --moves | --name | --*-name | --time | --threads | --hash | --seed | --idle | --game | join | bench)
        [[ $current == -* && $previous != -* ]] || return 0
        ;;
    esac

    if [[ -z $words && $current == -* ]]; then
        words='--rule --size --black --white --hotseat --level --opening --clock --moves --new
            --name --black-name --white-name --time --threads --hash --seed --ascii --theme
            --no-mouse --plain --kiosk --idle --game --weights --to --help --version'
    elif [[ -z $words ]]; then
        words=$commands
        for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
            [[ " $commands " == *" $word "* ]] && words=
        done
        while IFS= read -r word; do
            COMPREPLY+=("$word")
        done < <(compgen -f -- "$current")
    fi
    COMPREPLY+=($(compgen -W "$words" -- "$current"))
}

complete -o filenames -F _ngomoku ngomoku
