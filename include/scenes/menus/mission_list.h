// The open missions and how far each has come, as several screens show them.
#pragma once

#include "scenes/app.h"

constexpr int MISSION_ROW_HEIGHT = 52;

Phrase mission_line(const App *app, const Mission *mission);

// One row under another, from the top of `box`.
void mission_list_draw(App *app, const MissionBoard *board, Box box);
