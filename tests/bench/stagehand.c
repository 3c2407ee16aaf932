#include "bench/stagehand.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/report.h"

void for_busy_rounds(const char *subject, const char *word, void (*measure)(RoundPlan plan)) {
    const RoundPlan plans[] = {{GAME_FRUIT, FRUIT_ARCADE, 2027},
                               {GAME_SKI, SKI_ENDLESS, 2027},
                               {GAME_SKI, SKI_RACE, 2027}};
    setenv("SDL_VIDEODRIVER", "x11", 1);
    for (int i = 0; i < COUNT_OF(plans); i++) {
        char title[96];
        snprintf(title, sizeof title, "%s: %s %s at %dx%d, with autoplay and the assist", subject,
                 game_names[plans[i].game], games[plans[i].game].mode_names[plans[i].mode], WIDTH,
                 HEIGHT);
        if (!word || strstr(title, word)) {
            report_heading(title);
            measure(plans[i]);
        }
    }
}

App *open_busy_round(RoundPlan plan) {
    App *app = puppet_open((AppOptions){WIDTH, HEIGHT});
    scenes_start(app, play_scene(app, (Kickoff){plan, .assist = true, .autoplay = true}));
    puppet_run(app, 1);
    app_open_audio(app);
    return app;
}

SDL_Texture *bare_picture(SDL_Renderer *renderer) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    SDL_FillRect(surface, NULL, 0x806040);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, surface);
    SDL_FreeSurface(surface);
    return texture;
}

void bare_frame(SDL_Renderer *renderer, SDL_Texture *picture) {
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, picture, NULL, NULL);
    SDL_RenderPresent(renderer);
}
