#include "fruit/game.h"

#include <string.h>

#include "fruit/parts.h"
#include "fruit/waves.h"

static void release(FruitGame *game, Fruit *fruit, FruitEvents *events) {
    if (game->end != FRUIT_END_NONE) {
        *fruit = (Fruit){};
        return;
    }
    fruit->flying = true;
    game->tally.thrown += fruit->kind != FRUIT_BOMB;
    fruit_events_add(events, fruit_event_about(FRUIT_EVENT_THROW, fruit));
}

static void fly(FruitGame *game, double seconds, FruitEvents *events) {
    for (Fruit *fruit = game->fruit; fruit < game->fruit + FRUIT_SLOTS; fruit++) {
        if (fruit->id != 0 && !fruit->flying && game->clock.time > fruit->flight.start) {
            release(game, fruit, events);
        }
        if (!fruit->flying) {
            continue;
        }
        fruit->position = fruit_flight_position(&fruit->flight, game->clock.time);
        fruit->angle += fruit->spin * seconds;
        bool hangs = fruit->kind == FRUIT_POMEGRANATE && game->big.hanging;
        if (!hangs && game->clock.time > fruit_flight_end(&fruit->flight)) {
            if (fruit->kind != FRUIT_BOMB && game->end == FRUIT_END_NONE) {
                fruit_score_drop(game, fruit, events);
            }
            *fruit = (Fruit){};
        }
    }
}

static void count_tick(FruitGame *game, FruitEvents *events) {
    game->ticks++;
    game->ticks_left = greater_int(game->ticks_left - 1, 0);
    game->big.rest_ticks = greater_int(game->big.rest_ticks - 1, 0);
    fruit_powers_spend(game, 1, events);
    fruit_stroke_tick(game, events);
}

// How far the waves have built, and then how near the end is, by the lives or by the clock.
static double present_tension(const FruitGame *game) {
    const FruitModeRow *rules = &FRUIT_MODES[game->mode];
    if (game->end != FRUIT_END_NONE) {
        return 0;
    }
    double peril = rules->lives > 0 ? progress(game->lives, rules->lives, 1)
                                    : progress(game->ticks_left * TICK_SECONDS, 20, 5);
    double frenzy = game->power_ticks[FRUIT_POWER_FRENZY] > 0;
    double level = fruit_wave_level(game->mode, game->thrower.number);
    return lesser(0.8 * level + 0.4 * peril + 0.3 * frenzy + 0.2 * progress(game->run, 0, 5), 1);
}

void fruit_start(FruitGame *game, FruitMode mode, uint64_t seed) {
    memset(game, 0, sizeof *game);
    game->mode = mode;
    game->seed = seed;
    game->ticks_left = FRUIT_MODES[mode].ticks;
    game->lives = FRUIT_MODES[mode].lives;
    game->clock.pace = 1;
    game->blade.position = vec2(FRUIT_FIELD_WIDTH / 2, FRUIT_FIELD_HEIGHT / 2);
    game->blade.direction = vec2(1, 0);
    game->thrower.frenzy_rng = fruit_frenzy_stream(seed);
}

void fruit_step(FruitGame *game, const FruitInput *input, FruitEvents *events) {
    events->count = 0;
    fruit_thrower_tick(game);
    double since = game->clock.time;
    fruit_clock_tick(&game->clock);
    if (game->end == FRUIT_END_NONE) {
        count_tick(game, events);
    }
    fly(game, game->clock.time - since, events);
    fruit_pieces_fly(game, game->clock.time - since);
    fruit_blade_move(game, input, since, events);
    if (game->end == FRUIT_END_NONE && game->ticks == FRUIT_MODES[game->mode].ticks) {
        fruit_score_finish(game, FRUIT_END_TIME, events);
    }
    game->tension = approach(game->tension, present_tension(game), 0.3 * TICK_SECONDS);
}
