#!/bin/sh
# Prints the share of lines that were run in each folder of src/, from the counts in a build.
set -eu

for folder in core fruit ski assist round store platform draw sound scenes cli; do
    # gcov gives each file a name and then "Lines executed:97.50% of 40". Headers are left out.
    # It complains of a file that is only tables.
    find "$1/src/$folder" -name '*.o' -exec gcov --no-output {} + 2>/dev/null |
        awk -F '[:% ]+' -v folder=$folder '
            /^Lines/ && ours { run += $3 * $5 / 100; lines += $5 }
            { ours = index($0, "File \047src/") == 1 }
            END { printf "%-10s %5.1f%% of %d lines\n", folder "/", 100 * run / lines, lines }'
done
