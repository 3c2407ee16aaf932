// The layers of landscape_backdrop, from the farthest. Pixels are what a frame costs without a GPU,
// so each layer stops where the next is sure to cover it, and leaves out what the snow will hide.
#pragma once

#include "scenes/ski/landscape.h"

constexpr double SKY_FOOT = 440.0;    // where the far ridge has become mist
constexpr double RIDGES_FOOT = 540.0; // where the far forest has surely begun

constexpr int COVER_POSTS = 33;

typedef struct {
    Canvas *canvas;
    const Daylight *daylight;
    Vantage vantage;
    Box window;
    double cover[COVER_POSTS]; // the stage y below which snow will be, evenly across the window
} Outlook;

// The y below which snow will be, all the way between these two x of the stage.
double outlook_cover(const Outlook *outlook, double from, double to);

// mesh_fill, less the hidden pieces. `top` is above `foot`, and both run to the right.
void outlook_fill(const Outlook *outlook, const Vertex *top, const Vertex *foot, int count);

// The colour that the sky and the far ridge meet in.
Colour outlook_far_mist(const Outlook *outlook);

void sky_draw(const Outlook *outlook);
void ridges_draw(const Outlook *outlook);
void forests_draw(const Outlook *outlook);
