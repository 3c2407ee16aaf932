// The main loop: events in, whole ticks at 60 Hz, then one frame blended between the last two.
#pragma once

#include "scenes/app.h"

// Runs until the player quits or the options say to stop. False if an asset or the screenshot
// failed.
[[nodiscard]] bool loop_run(App *app, Problem *problem);

// One turn of the loop, with no waiting.
void loop_frame(App *app, int ticks, double blend);

// Its first two steps: the events and the ticks; then the triangles, which SDL has yet to draw.
void loop_advance(App *app, int ticks);
void loop_build_frame(App *app, double blend);

// Draws the last tick, and saves it as a PNG without presenting it.
[[nodiscard]] bool loop_save_picture(App *app, const char *path, Problem *problem);
