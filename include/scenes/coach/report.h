// The coach's half of the results screen: how near the player came, and the moments to watch.
#pragma once

#include "round/coach/coach.h"
#include "scenes/play/play.h"

typedef struct {
    const Play *play;
    Coach coach;
    int ticks_shown; // since the findings came in
} Report;

void report_start(Report *report, const Play *play);

// Does some of the analysis, and adds a button to `menu` for each moment that has been found.
void report_tick(Report *report, App *app, Menu *menu, Box panel);

void report_draw(const Report *report, App *app, Box panel);

// Such as "1:07 · Cut a bomb", and "1 of 3 fruit · 1 of 9 points".
Phrase report_move_title(const App *app, const Move *move);
Phrase report_move_points(const App *app, const Move *move);
