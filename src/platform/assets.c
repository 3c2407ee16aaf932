#include "platform/assets.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

AssetPath asset_path(const char *name) {
    AssetPath path;
    const char *chosen = getenv("CARVE_ASSETS");
    if (chosen && *chosen) {
        snprintf(path.text, sizeof path.text, "%s/%s", chosen, name);
        return path;
    }

    char *found = SDL_GetBasePath();
    const char *home = found ? found : "";
    snprintf(path.text, sizeof path.text, "%sassets", home);
    const char *folder = access(path.text, F_OK) == 0 ? "assets" : "../share/carve";
    snprintf(path.text, sizeof path.text, "%s%s/%s", home, folder, name);
    SDL_free(found);
    return path;
}
