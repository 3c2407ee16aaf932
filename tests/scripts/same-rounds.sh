#!/bin/sh
# Fails unless the given builds of the program all play the same rounds.
set -eu
. tests/scripts/sandbox.sh

play() {
    for round in 'fruit --mode classic' 'fruit --mode zen' 'fruit --mode arcade' \
        'ski --mode endless' 'ski --mode zen' 'ski --mode race'; do
        for bot in idle greedy best; do
            "$1" simulate $round --bot $bot --seed 41 --runs 3 --seconds 120
        done
    done
}

play "$1" >"$scratch/first"
for program in "$@"; do
    play "$program" >"$scratch/other"
    diff "$scratch/first" "$scratch/other"
    echo "$program: the same $(wc -l <"$scratch/other") rounds"
done
