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
    text) echo base ;;
    maze | term | os) echo base text ;;
    race) echo base text maze ;;
    wire) echo base text maze race ;;
    score | client | record) echo base text maze race wire ;;
    lobby) echo base text maze race wire score ;;
    ui) echo base text maze race wire client record term ;;
    app) echo base text maze race wire score lobby client record term ui os ;;
    cmd) echo base text maze race wire score lobby client record term ui os app ;;
    esac
}

# The same for the parts of ui. Any file of ui that is in no sub-folder is "top", except ui.c.
ui_part_may_use() {
    case $1 in
    widgets) ;;
    board | top) echo widgets ;;
    views) echo widgets board top ;;
    ui.c) echo widgets board views ;;
    esac
}

ui_part_of() {
    case $1 in
    src/ui/ui.c) echo ui.c ;;
    src/ui/*/*) echo "$1" | cut -d/ -f3 ;;
    *) echo top ;;
    esac
}

# A public header belongs to the folder of its name, or to the one with its source file (cmd offers
# nothing). The others are listed here.
folder_of() {
    case $1 in
    base | version) echo base ;;
    home) echo ui ;;
    owner) echo score ;;
    rng) echo maze ;;
    club_messages) echo wire ;;
    net | poller) echo os ;;
    *)
        for path in src/"$1"/. src/*/"$1".c src/ui/*/"$1".c; do
            if [ -e "$path" ] && [ "$path" != "src/cmd/$1.c" ]; then
                echo "$path" | cut -d/ -f2
                return
            fi
        done
        ;;
    esac
}

# All that the game may call outside itself: memory, strings, the calendar, and formatting into memory.
pure='^_*(malloc|calloc|realloc|free|abs|timegm|gmtime_r|qsort|bsearch|tow?(low|upp)er|ctype_to(low|upp)er_loc|mem[a-z]+|bcmp|str[a-z]+|isoc23_strtoul|vsnprintf)(_chk)?$'
toolchain='^_(_stack_chk_fail|_assert_fail|GLOBAL_OFFSET_TABLE_)$'

find src include -name '*.[ch]' | while read -r file; do
    case $file in
    src/*) folder=$(echo "$file" | cut -d/ -f2) ;;
    *) folder=$(folder_of "$(basename "$file" .h)") ;;
    esac
    [ -n "$folder" ] || echo "$file belongs to no folder; add it to folder_of in $0"
    sed -n 's|^#include "amazeng/\(.*\)\.h"|\1|p' "$file" | while read -r header; do
        case " $folder $(may_use "$folder") " in
        *" $(folder_of "$header") "*) ;;
        *) echo "$file may not include $header.h" ;;
        esac
    done
    [ "$folder" != ui ] || grep -H 'amazeng/terminal\.h' "$file" || true
    grep -H '^#include "[^"]*/' "$file" | grep -vE "\"(amazeng|$folder)/" || true
    [ "$file" = src/term/terminal.c ] || [ "$file" = src/term/styles.h ] ||
        grep -HE '<(n?curses|term)\.h>' "$file" || true
done >"$faults"

find src/ui -name '*.[ch]' | while read -r file; do
    part=$(ui_part_of "$file")
    sed -n 's|^#include "\(ui/.*\)"|\1|p' "$file" | while read -r header; do
        case " $(ui_part_may_use "$part") " in
        *" $(ui_part_of "src/$header") "*) ;;
        *) echo "$file may not include $header" ;;
        esac
    done
    # The widgets know nothing of the game.
    [ "$part" != widgets ] ||
        grep -H '^#include "amazeng/' "$file" | grep -vE '/(base|text|canvas|glyph|keys)\.h' || true
done >>"$faults"

# The lobby's core reaches the club only through its hooks. Two files stand above both.
grep -H '^#include ".*club/' src/lobby/*.[ch] |
    grep -vE '^src/lobby/(lobby|commands)\.c:.*/club/club\.h"' >>"$faults" || true

# Not every object in the build folder: one may be left from a source file that has gone.
symbols() {
    find "src/$1" -name '*.c' | sed "s|^|$build/|; s|c$|o|" | { shift && xargs nm "$@"; }
}

for folder in text maze race wire score lobby client record ui; do
    [ -d "src/$folder" ] || continue
    known=$(for used in $folder $(may_use $folder); do
        [ ! -d "src/$used" ] || symbols "$used" --defined-only --extern-only --format=just-symbols
    done | grep -v '^terminal_')
    symbols $folder --undefined-only --format=just-symbols | sort -u |
        grep -vxF "$known" | grep -vE -e "$pure" -e "$toolchain" | sed "s|^|src/$folder calls |"
    symbols $folder --format=sysv | grep -E '\|(\.t?(data|bss)|\*COM\*)' | grep -v '\.rel\.ro' |
        sed "s,^\([^ |]*\).*,src/$folder keeps the mutable global \1,"
done >>"$faults"

cat "$faults"
[ ! -s "$faults" ]
