// The main loop: events in, whole ticks at 60 Hz, then one frame blended between the last two.
#pragma once

#include "scenes/app.h"

// Runs until the player quits or the options say to stop. False if an asset or the screenshot
// failed.
bool loop_run(App *app, Problem *problem);

// One turn of the loop, with no waiting.
void loop_frame(App *app, int ticks, double blend);
