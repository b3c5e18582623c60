#!/bin/sh
# From the tarball to an installed program, and back.
. tests/e2e/lib.sh
unset MAKEFLAGS MFLAGS MAKELEVEL BUILD CFLAGS CPPFLAGS

version=$("$AMAZENG" --version)
make -s dist BUILD="$work/dist"
tar -C "$work" -xzf "$work/dist/amazeng-${version#* }.tar.gz"
source=$work/amazeng-${version#* }
make -j2 -C "$source" CFLAGS='-O0 -DPACKAGER' PKG_CONFIG='echo -DASKED; pkg-config' V=1 >"$work/output"
grep -q -- '-DASKED .*-DPACKAGER .*src/cmd/main\.c' "$work/output" || fail "V=1 does not show the packager's flags"
touch "$work/built"
make -s -C "$source" install DESTDIR="$work/stage" prefix=/opt/games
[ -z "$(find "$source" -newer "$work/built")" ] || fail "install changed the build"
make -n -C "$source" check | grep -q -- '-DPACKAGER .*tests/unit/' || fail "check drops the packager's flags"
(cd / && "$work/stage/opt/games/bin/amazeng" maze --seed 1 | grep -q 5f4363b1)
for page in man6/amazeng.6 man7/amazeng-protocol.7 man7/amazeng-internals.7 man8/amazeng-server.8; do
    [ -s "$work/stage/opt/games/share/man/$page" ] || fail "$page was not installed"
done
for script in bash-completion/completions/amazeng zsh/site-functions/_amazeng fish/vendor_completions.d/amazeng.fish; do
    [ -s "$work/stage/opt/games/share/$script" ] || fail "$script was not installed"
done
examples=$work/stage/opt/games/share/amazeng/examples
for file in amazeng.service guest-shell.sh; do
    grep -q PATH=/opt/games/bin: "$examples/$file" || fail "$file would not find the program"
done
[ "$(cd "$examples" && find . -type f -perm -111 | sort | xargs)" = './guest-account.sh ./guest-shell.sh' ] ||
    fail "the scripts, and only they, should have their run bit"
! grep -r -e /usr/local/share -e /opt/games/bin/amazeng-guest "$work/stage/opt/games/share" || fail "a path is wrong"
grep -q /opt/games/share/amazeng/examples/ "$work/stage/opt/games/share/man/man8/amazeng-server.8"
make -s -C "$source" uninstall DESTDIR="$work/stage" PREFIX=/opt/games
[ -z "$(find "$work/stage" -type f)" ] || fail "uninstall left files"
ok "the tarball builds, installs, runs and uninstalls"

mkdir "$work/home"
make -s -C "$source" install PREFIX="$work/home/.local" >"$work/output"
at_home() { env -i HOME="$work/home" PATH="$work/home/.local/bin:$PATH" "$@"; }
if has zsh; then
    at_home zsh -fc "$(sed -n 's/.*before compinit: //p' "$work/output")
        autoload compinit; compinit -u -D; [[ \$_comps[amazeng] == _amazeng ]]" || fail "zsh does not find it"
    ok "in ~/.local, zsh finds its completion with the line that install gives"
fi
if has fish; then
    at_home fish -c 'complete -C "amazeng wat"' | grep -q '^watch' || fail "fish does not find it"
    ok "in ~/.local, fish finds its completion"
fi

touch "$source/src/cmd/options.h"
make -C "$source" install PREFIX="$work/prefix" V=1 >"$work/output"
grep -q -- '-DPACKAGER .*src/cmd/options\.c' "$work/output" || fail "a changed header rebuilt nothing, or with other flags"
! grep 'src/maze/[a-z]*\.c' "$work/output" || fail "a changed header rebuilt too much"
make -C "$source" CFLAGS=-O0 build/src/maze/grid.o >"$work/output"
grep -q 'grid\.c' "$work/output" || fail "new flags rebuilt nothing"
! make -C "$source" CFLAGS=-O0 build/src/maze/grid.o | grep 'grid\.c' || fail "it rebuilt with nothing changed"
ok "headers and flags are tracked"

if has systemd-analyze; then
    systemd-analyze verify --man=no "$work/prefix/share/amazeng/examples/amazeng.service" >"$work/output" 2>&1
    ! grep amazeng "$work/output" || fail "systemd has complaints"
    ok "the unit passes systemd-analyze verify"
fi
