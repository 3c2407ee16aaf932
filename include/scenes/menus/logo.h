// The logo: the word, cut in two, with snow above the cut and fruit below.
#pragma once

#include "draw/canvas.h"

// The cut is made a moment after `seconds` is 0.
void logo_draw(Canvas *canvas, Vec2 centre, double seconds, bool flashes);
