#compdef amazeng
# Completion for zsh. The program supplies the candidates, from its table of options.
local output
local -a candidates

if output=$(${~words[1]} --complete "${(@)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null); then
    candidates=(${(f)output})
    candidates=(${${candidates/$'\t'/:}%:})
    _describe amazeng candidates
else
    compset -P '--*='
    _files
fi
