// Names each trick and mishap, in a short stack on the snow beneath the rider, where it hides
// nothing that is coming. Zeroed, it is empty.
#pragma once

#include "scenes/ski/shot.h"
#include "store/language.h"

constexpr int MOST_CHEERS = 3;

typedef enum { CHEER_PLAIN, CHEER_PROUD, CHEER_SORRY } CheerTone;

typedef struct {
    const char *phrase; // a key of the language; null for none
    int number;         // for its {0}
    int points;
    CheerTone tone;
    double age;
    double row; // eases toward its place in the stack
} Cheer;

typedef struct {
    Cheer stack[MOST_CHEERS]; // newest first
    double flip_age;          // seconds since the last turn in the air
} Cheers;

void cheers_tick(Cheers *cheers, const SkiGame *game, const SkiEvents *events);

// `rider` is where the rider is drawn, on the mountain.
void cheers_draw(const Cheers *cheers, const Shot *shot, const Language *language, Vec2 rider);
