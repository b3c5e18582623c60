#!/bin/sh
# layers.sh BUILD: checks that dependencies point one way, and that the game does no I/O.
# It reads both the #include lines and the symbols of the objects that were built.
set -eu

build=$1
faults=$(mktemp)
trap 'rm -f "$faults"' EXIT

# What a folder may use besides itself. "base" is macros and types for all.
may_use() {
    case $1 in
    maze | os) echo base ;;
    race) echo base maze ;;
    wire) echo base maze race ;;
    lobby | player | record) echo base maze race wire ;;
    screen) echo base maze race wire player ;;
    cmd) echo base maze race wire lobby player record screen os ;;
    esac
}

folder_of() {
    case $1 in
    base | version) echo base ;;
    maze | rng) echo maze ;;
    race | bot) echo race ;;
    text | rules | stream | message | transcript) echo wire ;;
    player | scene) echo player ;;
    net | poller | os) echo os ;;
    *) echo "$1" ;;
    esac
}

# All that the game may call outside itself: memory, strings, and formatting into memory.
pure='^_*(malloc|calloc|realloc|free|abs|mem[a-z]+|bcmp|str[a-z]+|isoc23_strtoul|vsnprintf)(_chk)?$'
toolchain='^_(_stack_chk_fail|_assert_fail|GLOBAL_OFFSET_TABLE_)$'

for file in src/*/*.[ch] include/amazeng/*.h; do
    case $file in
    src/*) folder=$(basename "$(dirname "$file")") ;;
    *) folder=$(folder_of "$(basename "$file" .h)") ;;
    esac
    sed -n 's|^#include "amazeng/\(.*\)\.h"|\1|p' "$file" | while read -r header; do
        case " $folder $(may_use "$folder") " in
        *" $(folder_of "$header") "*) ;;
        *) echo "$file may not include $header.h" ;;
        esac
    done
    grep -H '^#include "\.\.' "$file" || true
    [ "$file" = src/screen/terminal.c ] || grep -HE '<(n?curses|term)\.h>' "$file" || true
done >"$faults"

for folder in maze race wire lobby player record; do
    known=$(for used in $folder $(may_use $folder); do
        [ "$used" = base ] || nm --defined-only --extern-only --format=just-symbols "$build/src/$used"/*.o
    done)
    nm --undefined-only --format=just-symbols "$build/src/$folder"/*.o | sort -u |
        grep -vxF "$known" | grep -vE -e "$pure" -e "$toolchain" | sed "s|^|src/$folder calls |"
    nm --format=sysv "$build/src/$folder"/*.o | grep -E '\|(\.t?(data|bss)|\*COM\*)' | grep -v '\.rel\.ro' |
        sed "s,^\([^ |]*\).*,src/$folder keeps the mutable global \1,"
done >>"$faults"

cat "$faults"
[ ! -s "$faults" ]
