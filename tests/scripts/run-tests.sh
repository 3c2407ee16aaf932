#!/bin/sh
# Runs the given cmocka programs from the top folder, shows the output of those that fail, and ends
# with the totals. $CARVE names the program under test.
set -u

. tests/scripts/sandbox.sh
# Mesa and its compiler leak on exit, which would hide leaks of our own from the sanitizer.
export SDL_RENDER_DRIVER=software
# SDL never shuts D-Bus down, so that keeps one table of its own.
echo 'leak:libdbus-1.so' >"$scratch/known-leaks"
export LSAN_OPTIONS="suppressions=$scratch/known-leaks:print_suppressions=0"

passed=0
failed=0
for program in "$@"; do
    timeout "${TEST_SECONDS:-900}" "$program" >"$scratch/log" 2>&1 </dev/null
    status=$?
    good=$(grep -c '^\[       OK \]' "$scratch/log")
    bad=$(($(grep -c '^\[ RUN      \]' "$scratch/log") - good))
    # A crash or a leak outside any one test is a failure too.
    [ "$status" -eq 0 ] || [ "$bad" -gt 0 ] || bad=1
    [ "$bad" -eq 0 ] || grep -v '^\[       OK \]' "$scratch/log"
    echo "${program##*/tests/}: $good of $((good + bad))"
    passed=$((passed + good))
    failed=$((failed + bad))
done

echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
