#include "fruit/parts.h"
#include "fruit/waves.h"

// No wave starts so late that the round would end, or the big fruit rise, while it is in the air.
constexpr int LAST_CALL_TICKS = 3 * TICKS_PER_SECOND;

static void load(FruitGame *game, const FruitThrow *next, double delay) {
    for (Fruit *fruit = game->fruit; fruit < game->fruit + FRUIT_SLOTS; fruit++) {
        if (fruit->id == 0) {
            *fruit = (Fruit){.id = ++game->last_id,
                             .kind = next->kind,
                             .radius = FRUIT_KINDS[next->kind].radius,
                             .position = next->flight.origin,
                             .angle = next->angle,
                             .spin = next->spin,
                             .flight = next->flight};
            fruit->flight.start += game->clock.time + delay;
            return;
        }
    }
}

// Waves keep to the round's ticks, not to world time, so nothing that a player does delays one.
static void load_wave(FruitGame *game) {
    FruitWave wave = fruit_wave(game->seed, game->mode, game->thrower.number++);
    for (int i = 0; i < wave.count; i++) {
        load(game, &wave.throws[i], FRUIT_TUNING.warning);
    }
    game->thrower.due_tick += wave.ticks;
}

static void load_frenzy(FruitGame *game) {
    FruitThrow next = fruit_frenzy_throw(&game->thrower.frenzy_rng);
    load(game, &next, 0);
    game->thrower.frenzy_due = game->clock.time + FRUIT_TUNING.frenzy_gap;
}

void fruit_thrower_tick(FruitGame *game) {
    if (game->thrower.closed) {
        return;
    }
    const FruitModeRow *rules = &FRUIT_MODES[game->mode];
    int finale_ticks = rules->big_fruit ? FRUIT_TUNING.big_lead_ticks : 0;
    bool in_time = rules->ticks == 0 || game->ticks_left > finale_ticks + LAST_CALL_TICKS;
    if (in_time && game->ticks >= game->thrower.due_tick) {
        load_wave(game);
    }
    if (game->power_ticks[FRUIT_POWER_FRENZY] > 0 && game->clock.time >= game->thrower.frenzy_due) {
        load_frenzy(game);
    }
    if (rules->big_fruit && game->ticks_left == finale_ticks) {
        FruitThrow big = fruit_big_throw();
        load(game, &big, 0);
    }
}
