#!/bin/sh
# The one list of what Carve needs from the system.
#   packages.sh check GROUP...     names what is missing and how to get it
#   packages.sh install GROUP...   installs what is missing, with apt
set -eu

# group, Debian package, a command that succeeds once it is there
needs() {
    cat <<'LIST'
build    libc6-dev         echo '#include <stdio.h>' | ${CC:-cc} -E -
build    pkg-config        command -v pkg-config
build    libsdl2-dev       pkg-config --atleast-version=2.0.18 sdl2
build    libsdl2-ttf-dev   pkg-config --atleast-version=2.0.18 SDL2_ttf
build    libsdl2-mixer-dev pkg-config --exists SDL2_mixer
build    libsdl2-image-dev pkg-config --atleast-version=2.6 SDL2_image
build    libinih-dev       pkg-config --exists inih
build    fontconfig        command -v fc-list
play     fonts-quicksand   fc-list Quicksand | grep -q .
play     fonts-wqy-microhei fc-list 'WenQuanYi Micro Hei' | grep -q .
test     libcmocka-dev     pkg-config --exists cmocka
test     xvfb              command -v Xvfb
test     xauth             command -v xauth
test     xdotool           command -v xdotool
test     locales           test -e /usr/share/i18n/locales/de_DE
lint     desktop-file-utils command -v desktop-file-validate
lint     appstream         command -v appstreamcli
pictures imagemagick       convert -version
fuzz     libclang-rt-22-dev find "$(clang-22 -print-resource-dir)" | grep -q rt.fuzzer
clang    clang-22          command -v clang-22
lint     clang-format-22   command -v clang-format-22
lint     clang-tidy-22     command -v clang-tidy-22
LIST
}

missing_from() {
    needs | while read -r group package probe; do
        case " $* " in *" $group "*)
            (eval "$probe") >/dev/null 2>&1 </dev/null || printf ' %s' "$package" ;;
        esac
    done
}

compiler_is_new_enough() {
    printf '#if __GNUC__ < 16 && __clang_major__ < 22\n#error\n#endif\n' |
        ${CC:-cc} -E - >/dev/null 2>&1
}

if ! compiler_is_new_enough; then
    echo "Carve is written in C23, and needs GCC 16 or Clang 22, or later; '${CC:-cc}' is neither." >&2
    echo "Name another with CC=. Debian has clang-22: install it, and add CC=clang-22." >&2
    exit 1
fi

action=$1
shift
missing=$(missing_from "$@")
[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "Missing, by their Debian names:$missing" >&2
    echo "Install them with your system's package manager." >&2
    # The game can do without its own fonts.
    [ "$missing" = "$(missing_from play)" ]
    exit
fi

sudo=$([ "$(id -u)" = 0 ] || echo 'sudo ')
if [ "$action" = check ]; then
    echo "Missing:$missing" >&2
    echo "Get them with: ${sudo}apt-get install$missing" >&2
    exit 1
fi

echo "Installing:$missing"
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
