// What helps the player to jump: the aim's arrow and, with the assist on, the planned arc with its
// landing and flips, and the network's ribbon on the snow. Zeroed, it shows nothing.
#pragma once

#include "round/round.h"
#include "scenes/ski/shot.h"

constexpr int RIBBON_CELLS = 48;

typedef struct {
    double lip_angle;                            // of the coming ramp, in degrees above the slope
    double arrow_angle;                          // likewise
    double arrow_shown, arc_shown, ribbon_shown; // 0..1
    Vec2 landing;                                // of the arc that is shown

    // How well a hop would pay, 0..1, from each cell of the snow ahead. A ring, so that a cell
    // keeps its place as the rider moves on.
    double promise[RIBBON_CELLS];
} Guides;

void guides_tick(Guides *guides, const Round *round);

// `rider` is where the rider is drawn, on the mountain.
// The arc goes behind all that stands on the mountain, so that it never hides a rock or a coin.
void guides_draw_arc(const Guides *guides, const Shot *shot, const Round *round, Vec2 rider);
void guides_draw(const Guides *guides, const Shot *shot, const Round *round, Vec2 rider);
