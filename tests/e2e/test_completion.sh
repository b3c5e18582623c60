#!/bin/sh
# Presses Tab in each real shell that is installed.
. tests/e2e/lib.sh

mkdir -p "$work/bin" "$work/home" "$work/zsh"
ln -s "$AMAZENG" "$work/bin/amazeng"
cp man/completions/amazeng.zsh "$work/zsh/_amazeng"
touch "$work/home/final.race"
scripts=$PWD/man/completions

# completes TYPED RESULT: Tab turns the one into the other. The # shows that the shell has caught up.
completes() {
    press shell C-u "amazeng $1" Tab '#'
    shows shell "amazeng $2 #"
}

# try SHELL COMMAND
try() {
    has "$1" || return 0
    window shell 80x24 "cd '$work/home'; HOME=\$PWD ZDOTDIR=\$PWD PATH='$work/bin':\$PATH $2"
    shows shell 'ready>'
    completes 'wat' 'watch'
    completes 'watch --proj' 'watch --projector'
    completes 'solo --daily --dat' 'solo --daily --date'
    completes 'solo --bot ex' 'solo --bot expert'
    completes 'join --run --mode=g' 'join --run --mode=glide'
    completes 'maze --maze=dfs --sol' 'maze --maze=dfs --solve'
    completes 'solo --ghost fi' 'solo --ghost final.race'
    completes 'replay fi' 'replay final.race'
    press shell C-u exit Enter
    shows shell '^exit [0-9]'
    ok "$1 completes commands, options, values and files"
}

commands=$("$AMAZENG" --complete '' | cut -f 1)
for command in ${commands:?}; do
    "$AMAZENG" "$command" --help | sed -n 's/^  \(--[a-z-]*\).*/\1/p' >"$work/options"
    "$AMAZENG" --complete "$command" - | cut -f 1 | diff "$work/options" -
done
[ "$("$AMAZENG" --complete maze --size '' | xargs)" = 'small medium large' ] || fail "the sizes"
[ "$("$AMAZENG" --complete solo --bot '' | xargs)" = 'easy normal hard expert' ] || fail "the levels"
[ "$("$AMAZENG" --complete solo --view '' | xargs)" = 'shared split' ] || fail "the views"
[ -z "$("$AMAZENG" --complete join --name '')" ] || fail "a name has candidates"
ok "the candidates are the options in --help, and their keywords"

echo "PS1='ready> '; . '$scripts/amazeng.bash'" >"$work/home/.bashrc"
try bash 'bash --rcfile .bashrc'
echo "PS1='ready> '; fpath=('$work/zsh' \$fpath); autoload compinit; compinit -u -D; bindkey -e" >"$work/home/.zshrc"
try zsh 'zsh -d'
echo "function fish_prompt; echo 'ready> '; end; source '$scripts/amazeng.fish'" >"$work/home/start.fish"
try fish 'fish --no-config -C "source start.fish"'
