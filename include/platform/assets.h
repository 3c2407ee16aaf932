// Where the program's art, languages and network weights are: $CARVE_ASSETS if that is set, else
// `assets` beside the real program (a build), else `../share/carve` from it (an install).
// Needs no display, and no SDL_Init.
#pragma once

#include <limits.h>

typedef struct {
    char text[PATH_MAX];
} AssetPath;

// `name` is relative, such as "lang/en.ini". The file may be missing: its reader says so.
AssetPath asset_path(const char *name);
