// The parts of a step, which only the files of this folder call. game.c runs them in order.
#pragma once

#include "fruit/game.h"

// Where the blade met something.
typedef struct {
    Vec2 direction;
    double speed;
    double offset; // of the cut line, from the centre toward the left of `direction`
    bool centre;
} FruitTouch;

// thrower.c: puts what is due into free slots, where it waits for its throw.
void fruit_thrower_tick(FruitGame *game);

// blade.c: follows the input's path through the world time since `since`, and cuts what it meets.
void fruit_blade_move(FruitGame *game, const FruitInput *input, double since, FruitEvents *events);

// stroke.c: the count of one stroke, and the combos that come of it.
void fruit_stroke_tick(FruitGame *game, FruitEvents *events);
void fruit_stroke_start(FruitGame *game, FruitEvents *events); // unless one is open
void fruit_stroke_turn(FruitGame *game, double angle, FruitEvents *events);
void fruit_stroke_end(FruitGame *game, FruitEvents *events); // if one is open

// score.c: what a touch, a drop and the end of the round come to.
void fruit_score_touch(FruitGame *game, Fruit *fruit, FruitTouch touch, FruitEvents *events);
void fruit_score_drop(FruitGame *game, const Fruit *fruit, FruitEvents *events);
void fruit_score_finish(FruitGame *game, FruitEnd end, FruitEvents *events);
int fruit_score_add(FruitGame *game, int points); // returns them as scored, Double included

// powers.c
void fruit_powers_grant(FruitGame *game, const Fruit *fruit, FruitEvents *events);
void fruit_powers_spend(FruitGame *game, int ticks, FruitEvents *events);

// pieces.c
void fruit_pieces_split(FruitGame *game, const Fruit *fruit, FruitTouch touch);
void fruit_pieces_burst(FruitGame *game, const Fruit *fruit);
void fruit_pieces_fly(FruitGame *game, double seconds);

static inline FruitEvent fruit_event_about(FruitEventType type, const Fruit *fruit) {
    return (FruitEvent){
        .type = type, .id = fruit->id, .kind = fruit->kind, .position = fruit->position};
}
