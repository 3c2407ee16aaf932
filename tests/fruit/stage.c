#include "fruit/stage.h"

#include "fruit/waves.h"

Stage stage_round(FruitMode mode, uint64_t seed) {
    Stage stage = {};
    fruit_start(&stage.game, mode, seed);
    return stage;
}

Stage stage_empty(FruitMode mode) {
    Stage stage = stage_round(mode, 1);
    stage.game.thrower.closed = true;
    return stage;
}

Fruit *stage_throw(Stage *stage, FruitKind kind, FruitFlight flight) {
    FruitGame *game = &stage->game;
    Fruit *fruit = game->fruit;
    while (fruit->id != 0) {
        fruit++;
    }
    *fruit = (Fruit){.id = ++game->last_id,
                     .flying = flight.start <= game->clock.time,
                     .kind = kind,
                     .radius = FRUIT_KINDS[kind].radius,
                     .position = fruit_flight_position(&flight, game->clock.time),
                     .flight = flight};
    game->tally.thrown += fruit->flying && kind != FRUIT_BOMB;
    return fruit;
}

Fruit *stage_hang(Stage *stage, FruitKind kind, Vec2 place) {
    return stage_throw(stage, kind, (FruitFlight){place, {0, 1e-9}, stage->game.clock.time, 1e-12});
}

Fruit *stage_lob(Stage *stage, FruitKind kind, Vec2 place, double seconds) {
    double depth = FRUIT_KINDS[kind].radius;
    double rise = sqrt(2 * (place.y + depth) / FRUIT_TUNING.gravity);
    return stage_throw(stage, kind,
                       (FruitFlight){.origin = {place.x, -depth},
                                     .velocity = {0, rise * FRUIT_TUNING.gravity},
                                     .start = stage->game.clock.time + seconds - rise,
                                     .gravity = FRUIT_TUNING.gravity});
}

void stage_fill(Stage *stage, Rng *rng, int fruit, int bombs) {
    for (int i = 0; i < FRUIT_SLOTS; i++) {
        const Fruit *there = &stage->game.fruit[i];
        *(there->kind == FRUIT_BOMB ? &bombs : &fruit) -= there->flying;
    }
    for (int i = 0; i < fruit + bombs; i++) {
        FruitThrow next = fruit_frenzy_throw(rng);
        next.flight.start = stage->game.clock.time - rng_range(rng, 0.15, 0.9);
        stage_throw(stage, i < fruit ? next.kind : FRUIT_BOMB, next.flight);
    }
}

void stage_step(Stage *stage, FruitInput input) {
    fruit_step(&stage->game, &input, &stage->last);
    for (int i = 0; i < stage->last.count; i++) {
        const FruitEvent *event = &stage->last.list[i];
        stage->heard[event->type]++;
        stage->latest[event->type] = *event;
    }
}

void stage_wait(Stage *stage, int ticks) {
    for (int i = 0; i < ticks; i++) {
        stage_step(stage, (FruitInput){});
    }
}

void stage_drag(Stage *stage, Vec2 from, Vec2 to, int ticks) {
    for (int i = 0; i < ticks; i++) {
        stage_step(stage, fruit_input_swipe(vec2_lerp(from, to, i / (double)ticks),
                                            vec2_lerp(from, to, (i + 1) / (double)ticks), true));
    }
}

void stage_cut_row(Stage *stage, FruitKind kind, int count) {
    for (int i = 0; i < count; i++) {
        stage_hang(stage, kind, vec2(200 + 80 * i, 320));
    }
    stage_drag(stage, vec2(0, 300), vec2(FRUIT_FIELD_WIDTH, 300), 1);
    stage_wait(stage, 1);
}
