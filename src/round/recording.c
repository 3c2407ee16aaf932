#include "round/recording.h"

void recording_start(Recording *recording, const Round *round) {
    recording->plan = round->plan;
    recording->snapshot = round->now;
    recording->first_tick = round_standing(round).ticks;
    recording->end_tick = recording->first_tick;
}

void recording_add(Recording *recording, const Round *round) {
    const Game *game = &GAMES[recording->plan.game];
    if (game->standing(&round->before).over) {
        return;
    }
    Input *slot = &recording->inputs[recording->end_tick % RECORDING_TICKS];
    if (recording->end_tick - recording->first_tick == RECORDING_TICKS) {
        Events events;
        game->step(&recording->snapshot, slot, &events);
        recording->first_tick++;
    }
    *slot = round->input;
    recording->end_tick++;
}

const Input *recording_input(const Recording *recording, int tick) {
    bool kept = tick >= recording->first_tick && tick < recording->end_tick;
    return kept ? &recording->inputs[tick % RECORDING_TICKS]
                : &GAMES[recording->plan.game].no_input;
}
