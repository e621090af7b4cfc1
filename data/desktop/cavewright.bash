# Completion for cavewright.
_cavewright() {
    local cur=${COMP_WORDS[COMP_CWORD]}
    if [[ $cur == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W '--help --play --version' -- "$cur")
    else
        mapfile -t COMPREPLY < <(compgen -d -- "$cur"; compgen -f -- "$cur" | grep -iE '\.bd(cff)?$')
    fi
}
complete -o filenames -F _cavewright cavewright
