// Words on a slanted tag, which can be read over juice and fruit.
#pragma once

#include "draw/text.h"

// Dark on a tag of this colour; or in this colour on a dark tag. `at` is the middle.
void lettering_draw_loud(Canvas *canvas, const char *text, Vec2 at, double size, Colour colour);
void lettering_draw_quiet(Canvas *canvas, const char *text, Vec2 at, double size, Colour colour);
