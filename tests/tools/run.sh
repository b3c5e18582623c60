#!/bin/sh
# Runs test programs and scripts. Shows a line for each, and the whole output of those that fail.
# One that exits 77 is skipped, with its last line as the reason; with NO_SKIPS set, that fails.
set -u

output=$(mktemp)
trap 'rm -f "$output"' EXIT
passed=0 failed=0 skipped=0

bounded() { timeout --kill-after=10 300 "$@"; }

for test in "$@"; do
    case $test in
    *.sh) bounded sh "$test" ;;
    *) bounded "$test" ;;
    esac >"$output" 2>&1 </dev/null
    status=$?
    cases=$(grep -c -e '^\[       OK \]' -e '^ok ' "$output")
    passed=$((passed + cases))
    if [ $status -eq 0 ] && [ "$cases" -gt 0 ]; then
        echo "ok      ${test##*/} ($cases)"
    elif [ $status -eq 77 ] && [ -z "${NO_SKIPS:-}" ]; then
        echo "skipped ${test##*/}: $(tail -n 1 "$output")"
        skipped=$((skipped + 1))
    else
        grep -v -e '^\[       OK \]' -e '^\[ RUN' "$output"
        echo "FAILED  ${test##*/} (exit $status)"
        failed=$((failed + 1))
    fi
done
echo "$passed passed, $failed failed, $skipped skipped"
[ $failed -eq 0 ]
