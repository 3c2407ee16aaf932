// What the benchmarks of the real window share: the busiest rounds, and the barest frame.
#pragma once

#include "screens/puppet.h"

enum { WIDTH = 1280, HEIGHT = 720 };

// Calls `measure` under a heading for each busy mode, or for those with `word` in their name.
void for_busy_rounds(const char *subject, const char *word, void (*measure)(RoundPlan plan));

// With autoplay, the assist and sound, and the first frame drawn.
App *open_busy_round(RoundPlan plan);

// A bare frame is a clear, one full-screen copy of this picture, and a present.
SDL_Texture *bare_picture(SDL_Renderer *renderer);
void bare_frame(SDL_Renderer *renderer, SDL_Texture *picture);
