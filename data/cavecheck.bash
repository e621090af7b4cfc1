# Completion for cavecheck. Commands, options and their values are read from its own help.
# shellcheck shell=bash

_cavecheck_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
}

_cavecheck() {
    local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local commands command=verify help value other
    COMPREPLY=()

    # Bash makes three words of --format=json.
    if [[ $word == = ]]; then
        word=
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    commands=$(LC_ALL=C "$program" --help | sed -n 's/^  \([a-z]*\)   *[A-Z].*/\1/p' | tr '\n' ' ')
    for other in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ " $commands" == *" $other "* ]]; then
            command=$other
            break
        fi
    done
    help=$(LC_ALL=C "$program" "$command" --help)

    [[ $before != -o ]] || before=--output
    if [[ $before == --* && $help =~ \ "$before"=([^ ]+) ]]; then
        value=${BASH_REMATCH[1]}
        case $value in
        FILE) mapfile -t COMPREPLY < <(compgen -f -- "$word") ;;
        *\|*) _cavecheck_offer "${value//|/ }" "$word" ;;
        esac
    elif [[ $word == -* ]]; then
        _cavecheck_offer "$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help")" "$word"
    else
        ((COMP_CWORD > 1)) || _cavecheck_offer "$commands" "$word"
        while IFS= read -r other; do
            [[ -d $other || ${other,,} == *.bd || ${other,,} == *.bdcff ]] && COMPREPLY+=("$other")
        done < <(compgen -f -- "$word")
    fi
    return 0
}

complete -o filenames -F _cavecheck cavecheck
