// The game's own chunky, outlined figures, for the score, the clock and points.
#pragma once

#include "draw/text.h"

void numerals_prepare(Canvas *canvas);

// `text` holds only digits, signs and colons. They are sharp from about 28 to 56 units high.
void numerals_draw(Canvas *canvas, const char *text, Vec2 at, double height, Align align,
                   Colour colour);
