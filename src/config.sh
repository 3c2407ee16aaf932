#!/bin/sh
# Prints config.h: the version given, and the fonts that this system has.
set -eu

# fc-list, unlike fc-match, prints nothing when it lacks the font.
font() {
    fc-list -f '%{file}\n' "$1" | sort | head -n 1
}

latin=$(font 'Quicksand:style=Bold')
chinese=$(font 'WenQuanYi Micro Hei')

echo "#define CARVE_VERSION \"$1\""
echo "#define CARVE_FONT \"${latin:-$(fc-match -f '%{file}' sans:bold)}\""
echo "#define CARVE_CHINESE_FONT \"${chinese:-$(font ':lang=zh-cn')}\""
