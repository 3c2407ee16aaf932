#include "bench/stagehand.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/report.h"
#include "platform/pacer.h"

void for_busy_rounds(const char *subject, const char *word, void (*measure)(RoundPlan plan)) {
    const RoundPlan plans[] = {{GAME_FRUIT, FRUIT_ARCADE, 2027},
                               {GAME_SKI, SKI_ENDLESS, 2027},
                               {GAME_SKI, SKI_RACE, 2027}};
    setenv("SDL_VIDEODRIVER", "x11", 1);
    for (int i = 0; i < COUNT_OF(plans); i++) {
        char title[96];
        snprintf(title, sizeof title, "%s: %s %s at %dx%d, with autoplay and the assist", subject,
                 GAME_NAMES[plans[i].game], GAMES[plans[i].game].mode_names[plans[i].mode], WIDTH,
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

Bare bare_start(SDL_Renderer *renderer) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    SDL_FillRect(surface, nullptr, 0x806040);
    Bare bare = {renderer, SDL_CreateTextureFromSurface(renderer, surface)};
    SDL_FreeSurface(surface);
    return bare;
}

void bare_frames(Bare *bare, int count) {
    for (int i = 0; i < count; i++) {
        double begun = clock_seconds();
        SDL_RenderClear(bare->renderer);
        SDL_RenderCopy(bare->renderer, bare->picture, nullptr, nullptr);
        SDL_RenderPresent(bare->renderer);
        durations_add(&bare->times, clock_seconds() - begun);
    }
}

Phrase bare_compare(const Bare *bare, const App *app) {
    double ours = 1000 * durations_percentile(&app->stats.frames, 0.5);
    double least = 1000 * durations_percentile(&bare->times, 0.5);
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.2fx bare: %.1f and %.1f ms; p99 %.1f ms",
             ours / least, ours, least, 1000 * durations_percentile(&app->stats.frames, 0.99));
    return phrase;
}

void bare_report(const Bare *bare, const App *app, const char *what) {
    bool smooth = durations_percentile(&app->stats.frames, 0.99) < TICK_SECONDS;
    report_target(what, "p99 under 16.7 ms", smooth, "%s", bare_compare(bare, app).text);
}
