// A round kept in memory as a snapshot and the inputs since, which is all that it takes to play it
// again. Past ten minutes the snapshot moves on, and the oldest inputs go. It is about 2.6 MB.
#pragma once

#include "round/round.h"

constexpr int RECORDING_TICKS = 10 * 60 * TICKS_PER_SECOND;

typedef struct {
    RoundPlan plan;
    World snapshot;
    int first_tick, end_tick; // the snapshot's, and the one after the last input
    Input inputs[RECORDING_TICKS];
} Recording;

void recording_start(Recording *recording, const Round *round);

// After each step. Those that follow the round's end are left out.
void recording_add(Recording *recording, const Round *round);

// What was played from this tick to the next; nothing, outside the recording.
const Input *recording_input(const Recording *recording, int tick);
