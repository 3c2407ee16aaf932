// Plays one song from its score. Every song has a band of its own, so two can cross-fade, and a
// song that is taken up again goes on from its next section and not from the top.
#pragma once

#include "sound/songs.h"

typedef struct {
    const Song *song;
    Voices voices;
    int64_t sixteenths; // that have been played
    double wait;        // seconds until the next
    double tension;
    double presence; // how far it has faded in, 0..1
} Band;

// Fades in while it is `wanted` and out when not. False if it is silent, and added nothing.
bool band_render(Band *band, bool wanted, double tension, Bus *bus);
