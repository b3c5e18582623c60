# shellcheck shell=bash
# Completion for bash. The program supplies the candidates, from its table of options.
_amazeng() {
    local word words=() candidates status=0
    # Bash splits --maze=dfs at the =, which makes it the same as --maze dfs.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == = ]] || words+=("$word")
    done
    candidates=$("${1/#\~/$HOME}" --complete "${words[@]}" "${2#=}" 2>/dev/null) || status=$?
    COMPREPLY=()
    [[ $status -eq 0 ]] || compopt -o default
    while read -r word _; do
        [[ -z $word ]] || COMPREPLY+=("$word")
    done <<<"$candidates"
}
complete -F _amazeng amazeng
