// What can be pressed during a round: the assist and autoplay badges, and the pause icon.
#pragma once

#include "scenes/app.h"

typedef enum { BADGE_NONE, BADGE_ASSIST, BADGE_AUTOPLAY, BADGE_PAUSE, BADGE_COUNT } Badge;

typedef struct {
    Badge gripped;          // the pointer went down on it, and has stayed on it
    bool used[BADGE_COUNT]; // in the last tick: clicked, or its key was pressed
    double lit[BADGE_COUNT];
    double hover[BADGE_COUNT];
    Device device;
} Badges;

// A swipe that only starts on a badge is no click.
void badges_tick(Badges *badges, const Round *round, const Controls *controls);

bool badges_hovered(const Badges *badges);

void badges_draw(const Badges *badges, App *app);
