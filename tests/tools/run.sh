#!/bin/sh
# Runs test programs and scripts, TEST_JOBS at a time. Shows a line for each, and the whole output
# of those that fail. One that exits 77 is skipped, with its last line as the reason, and a line
# "skip REASON" stands for one skipped case. With NO_SKIPS set, either fails.
set -u

results=$(mktemp -d)
trap 'rm -rf "$results"' EXIT
trap 'exit 1' INT TERM
export XDG_CONFIG_HOME="$results/config" XDG_STATE_HOME="$results/state" # not the developer's own
passed=0 failed=0 skipped=0

# Leaves each test's output in the results, and prints its name, status and time as it ends.
run_all() {
    # shellcheck disable=SC2016 # for the inner shell
    printf '%s\n' "$@" | xargs -n 1 -P "${TEST_JOBS:-$(getconf _NPROCESSORS_ONLN)}" sh -c '
        case $1 in *.sh) shell=sh ;; *) shell= ;; esac
        start=$(date +%s)
        timeout --kill-after=10 300 $shell "$1" >"$0/$(echo "$1" | tr / _)" 2>&1 </dev/null
        echo "$1 $? $(($(date +%s) - start))"' "$results"
}

run_all "$@" | {
    while read -r test status seconds; do
        output=$results/$(echo "$test" | tr / _)
        cases=$(grep -c -e '^\[       OK \]' -e '^ok ' "$output")
        passed=$((passed + cases))
        skips=$(grep -c '^skip ' "$output")
        if [ "$status" -eq 0 ] && [ "$cases" -gt 0 ] && { [ "$skips" -eq 0 ] || [ -z "${NO_SKIPS:-}" ]; }; then
            echo "ok      ${test##*/} ($cases in $seconds s)"
            sed -n "s/^skip /skipped a case of ${test##*/}: /p" "$output"
            skipped=$((skipped + skips))
        elif [ "$status" -eq 77 ] && [ -z "${NO_SKIPS:-}" ]; then
            echo "skipped ${test##*/}: $(tail -n 1 "$output")"
            skipped=$((skipped + 1))
        else
            grep -v -e '^\[       OK \]' -e '^\[ RUN' "$output"
            echo "FAILED  ${test##*/} (exit $status)"
            failed=$((failed + 1))
        fi
        shift
    done
    echo "$passed passed, $failed failed, $skipped skipped"
    [ $# -eq 0 ] || echo "$# did not run"
    [ $failed -eq 0 ] && [ $# -eq 0 ]
}
