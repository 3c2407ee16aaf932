// UTF-8 text, sharp at any window size.
//
// Each size has glyphs of its own, so keep to a few fixed sizes. To make text grow or turn, move
// the pen instead. A line holds 512 characters at most.
#pragma once

#include "draw/canvas.h"

constexpr int TEXT_SMALL = 17;
constexpr int TEXT_BODY = 22;
constexpr int TEXT_LARGE = 32;
constexpr int TEXT_HEADING = 48;
constexpr int TEXT_HUGE = 84;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    double size; // in stage units
    Colour colour;
    Colour foot; // if not transparent, the colour that `colour` shades into at the baseline
    Align align;
    bool shadow;       // for text straight on a picture
    bool counter;      // digits in equal cells, so that a changing number keeps still
    double most_width; // if not 0, a wider line shrinks to fit
} TextStyle;

// `at.y` is the middle of a capital letter. Returns the width.
double text_draw(Canvas *canvas, const char *text, Vec2 at, TextStyle style);
double text_width(Canvas *canvas, const char *text, TextStyle style);

// Breaks the text into lines `width` wide, the first of them at `at`. Returns their height.
double text_paragraph(Canvas *canvas, const char *text, Vec2 at, double width, TextStyle style);

// Makes the glyphs of `text`, and the digits, ahead of time.
void text_prepare(Canvas *canvas, const char *text, double size);

// Whether the fonts have every character.
bool text_drawable(Canvas *canvas, const char *text);
