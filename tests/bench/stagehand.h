// What the benchmarks of the real window share: the busiest rounds, and the barest frame.
#pragma once

#include "screens/puppet.h"

constexpr int WIDTH = 1280;
constexpr int HEIGHT = 720;

// Calls `measure` under a heading for each busy mode, or for those with `word` in their name.
void for_busy_rounds(const char *subject, const char *word, void (*measure)(RoundPlan plan));

// With autoplay, the assist and sound, and the first frame drawn.
App *open_busy_round(RoundPlan plan);

// A bare frame is a clear, one full-screen texture copy, and a present. They are timed in among
// the real ones, in the same window, so that both meet the same machine.
typedef struct {
    SDL_Renderer *renderer;
    SDL_Texture *picture;
    Durations times;
} Bare;

Bare bare_start(SDL_Renderer *renderer);
void bare_frames(Bare *bare, int count);

// The median and p99 of the app's frames against the bare one, in words.
Phrase bare_compare(const Bare *bare, const App *app);

// Reports that, and whether 99 frames in 100 kept to 60 a second.
void bare_report(const Bare *bare, const App *app, const char *what);
