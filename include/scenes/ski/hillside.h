// A wooded hillside of the backdrop as it is seen now, and what people have built on it.
#pragma once

#include "scenes/ski/backdrop.h"

typedef struct {
    double crest, swell; // its mean y, and how far it strays from that
    double fall;         // it descends to the right, as the rider's mountain does
    double tree;         // a tree's width
    double pace;         // units for each metre travelled
    double recoil;       // how much it shrinks as the camera draws back
    double haze;
} Forest;

// Places `along` it are in its own units, which scroll.
typedef struct {
    const Forest *forest;
    double scroll, scale;
    Colour colour;
} Hillside;

static inline double hillside_along(const Hillside *hillside, double stage_x) {
    return hillside->scroll + (stage_x - STAGE_WIDTH / 2) / hillside->scale;
}

// The first and last of the cells, each `spacing` long, that the window shows or all but shows.
typedef struct {
    int64_t first, last;
} Cells;

Cells hillside_cells(const Hillside *hillside, const Canvas *canvas, double spacing);

Vec2 hillside_crest(const Hillside *hillside, double along);

// ---- valley.c ----

void valley_draw_cableway(const Outlook *outlook, const Hillside *hillside);
void valley_draw_hamlets(const Outlook *outlook, const Hillside *hillside);
