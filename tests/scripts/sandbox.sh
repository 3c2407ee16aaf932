# Sourced before tests and benchmarks, so that none touches the player's files, screen or speakers.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME="$scratch/data" TMPDIR="$scratch" CARVE_ASSETS="$PWD/assets"
export SDL_AUDIODRIVER=dummy
unset DISPLAY WAYLAND_DISPLAY
