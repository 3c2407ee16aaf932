// Bold words with a dark outline, which can be read over juice and fruit.
#pragma once

#include "draw/text.h"

typedef struct {
    char text[24];
} Numeral;

Numeral numeral(int64_t number);
Numeral numeral_signed(int number);

// Shades from nearly white at the top into `style.colour`. `scale` is about `at`.
void lettering_draw(Canvas *canvas, const char *text, Vec2 at, double scale, TextStyle style);
