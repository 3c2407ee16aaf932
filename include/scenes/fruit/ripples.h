// Rings of light that spread from a fine cut or a blast. Zeroed, there are none.
#pragma once

#include "draw/canvas.h"

constexpr int MOST_RIPPLES = 8;

typedef struct {
    Circle reach;
    Colour colour;
    double left; // seconds
} Ripple;

typedef struct {
    Ripple all[MOST_RIPPLES];
    int next;
} Ripples;

void ripples_add(Ripples *ripples, Circle reach, Colour colour);
void ripples_tick(Ripples *ripples);
void ripples_draw(const Ripples *ripples, Canvas *canvas, double seconds_ago);
