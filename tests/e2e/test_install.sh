#!/bin/sh
# From the tarball to an installed program, and back.
. tests/e2e/lib.sh
unset MAKEFLAGS MFLAGS MAKELEVEL BUILD CFLAGS CPPFLAGS

version=$("$AMAZENG" --version)
make -s dist BUILD="$work/dist"
tar -C "$work" -xzf "$work/dist/amazeng-${version#* }.tar.gz"
source=$work/amazeng-${version#* }
make -s -j2 -C "$source" CFLAGS=-O0 install DESTDIR="$work/stage" PREFIX=/opt/games >/dev/null
(cd / && "$work/stage/opt/games/bin/amazeng" maze --seed 1 | grep -q 5f4363b1)
for page in man6/amazeng.6 man7/amazeng-protocol.7 man7/amazeng-internals.7 man8/amazeng-server.8; do
    [ -s "$work/stage/opt/games/share/man/$page" ] || fail "$page was not installed"
done
grep -q '^ExecStart=/opt/games/bin/amazeng ' "$work/stage/opt/games/share/amazeng/examples/amazeng.service"
make -s -C "$source" uninstall DESTDIR="$work/stage" PREFIX=/opt/games
[ -z "$(find "$work/stage" -type f)" ] || fail "uninstall left files"
ok "the tarball builds, installs, runs and uninstalls"

make -C "$source" CFLAGS=-O0 | grep -q 'src/.*\.c' && fail "it rebuilt with nothing changed"
touch "$source/src/cmd/option_values.h"
make -C "$source" CFLAGS=-O0 | grep -q 'src/cmd/options.c' || fail "a changed header rebuilt nothing"
ok "headers are tracked"

if command -v systemd-analyze >/dev/null; then
    make -s -C "$source" CFLAGS=-O0 install PREFIX="$work/prefix" >/dev/null
    systemd-analyze verify --man=no "$work/prefix/share/amazeng/examples/amazeng.service" >"$work/output" 2>&1
    ! grep amazeng "$work/output" || fail "systemd has complaints"
    ok "the unit passes systemd-analyze verify"
fi
