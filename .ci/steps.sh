# shellcheck shell=bash
# What .ci/run and .ci/full share: every step runs, and the last line counts the results.

set -u
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
jobs=$(getconf _NPROCESSORS_ONLN)
passed=0 failed=0 skipped=0
failures=()

# Runs a command, which counts as one test.
step() {
    local name=$1 start=$SECONDS
    shift
    echo "=== $name"
    if "$@" </dev/null; then
        passed=$((passed + 1))
        echo "=== $name: passed in $((SECONDS - start)) s"
    else
        failed=$((failed + 1))
        failures+=("$name")
        echo "=== $name: FAILED after $((SECONDS - start)) s"
        return 1
    fi
}

make_step() {
    step "$1" make -C "$BUILD_DIR" --no-print-directory -k -j "$jobs" "$@"
}

# Adds the results of `make check`: each test of a Check suite, and each other program as one.
count_suites() {
    local result checks broken
    while read -r result; do
        read -r checks broken < <(awk -F '[:,]' '/^[0-9]+%: Checks:/ { n += $3; bad += $5 + $7 }
            END { print n + 0, bad + 0 }' "${result%.trs}.log")
        case $(sed -n 's/^:global-test-result: //p' "$result") in
        PASS) passed=$((passed + (checks > 0 ? checks : 1))) ;;
        SKIP) skipped=$((skipped + 1)) ;;
        *) passed=$((passed + checks - broken)) failed=$((failed + (broken > 0 ? broken : 1))) ;;
        esac
    done < <(find "$BUILD_DIR" -name '*.trs')
}

finish() {
    [ "$failed" -eq 0 ] || printf 'Failed: %s\n' "${failures[@]}"
    echo "Took $SECONDS s."
    echo "$passed passed, $failed failed$([ "$skipped" -eq 0 ] || echo ", $skipped skipped")"
    exit $((failed > 0))
}
