// The lines that teach a player's first round, one at a time. A line goes once the player has done
// what it asks, or after a while. The teacher only watches: the game is the same without it.
#pragma once

#include "scenes/app.h"

typedef struct {
    int lesson;
    int age;     // ticks for which it has shown
    int closing; // ticks since it was learnt or given up on
    Device device;
} Teacher;

// False once there is nothing left to teach.
bool teacher_tick(Teacher *teacher, const Round *round, Device device);

void teacher_draw(const Teacher *teacher, const Round *round, App *app);
