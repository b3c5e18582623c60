# Completion for fish. The program supplies the candidates, from its table of options.
function __amazeng_candidates
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    command -q -- $words[1]; or set words[1] amazeng
    $words[1] --complete $words[2..] "$current" 2>/dev/null
    or __fish_complete_path "$current"
end
complete -c amazeng -f -a '(__amazeng_candidates)'
