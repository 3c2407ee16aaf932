// The Fruit simulation: a plain struct and a step. `=` copies a world, and the same seed and inputs
// give the same round.
//
//     FruitGame game;
//     FruitEvents events;
//     fruit_start(&game, FRUIT_ZEN, seed);
//     while (game.end == FRUIT_END_NONE) {
//         fruit_step(&game, &input, &events);
//     }
//
// Fruit and pieces keep their slots for life. To draw between two states, blend the `position` and
// `angle` of a slot that has the same `id` in both.
#pragma once

#include <stdint.h>

#include "core/geometry.h"
#include "core/rng.h"
#include "fruit/clock.h"
#include "fruit/events.h"
#include "fruit/flight.h"
#include "fruit/input.h"
#include "fruit/kinds.h"
#include "fruit/rules.h"

constexpr int FRUIT_SLOTS = 64;
constexpr int FRUIT_PIECE_SLOTS = 96;

// A fruit or a bomb.
typedef struct {
    uint32_t id; // 0 in a free slot
    bool flying; // false in a free slot, and while it waits under the field for its throw
    FruitKind kind;
    double radius; // as drawn
    Vec2 position;
    double angle, spin; // radians, never wrapped; radians a second
    FruitFlight flight;
} Fruit;

// One side of a cut fruit. In the fruit's own frame, centred and not turned, it is the points p
// with dot(p, normal) >= offset. Draw it as the whole fruit would be, at `position` and `angle`.
typedef struct {
    uint32_t id; // 0 in a free slot
    FruitKind kind;
    double radius;
    Vec2 normal;   // of length 1, from the cut face into the piece
    double offset; // 0 for a half, near `radius` for a sliver, below 0 for the big piece
    Vec2 position;
    double angle, spin;
    double age;         // world seconds since the cut
    FruitFlight flight; // of its own middle, about which it tumbles
} FruitPiece;

typedef struct {
    Vec2 position;
    Vec2 direction; // of length 1, steadied over the last few units of the path
    double speed;   // in the last tick, live or not
    bool live;      // whether it could cut in the last tick
    bool held;
    Vec2 anchor; // where `direction` was last measured
} FruitBlade;

// A stroke starts when the blade goes live. It ends when the button is let go, when the blade
// rests, or when its count runs out; if the blade is still live then, the next one starts at once.
typedef struct {
    bool open;
    int count, points;
    int ticks;      // since its first cut
    int idle_ticks; // since its last cut or, with none, since the blade was live
    double turn, least_turn, most_turn; // since its first cut
    Vec2 sum_of_places;
} FruitStroke;

// The big last fruit hangs from its first hit until the round's last tick, when it bursts.
typedef struct {
    bool hanging;
    int rest_ticks; // until it can be hit again
} FruitBig;

typedef struct {
    int number;     // of the next wave, from 0
    int due_tick;   // when it will be put in the slots
    Rng frenzy_rng; // Frenzy's own stream
    double frenzy_due;
    bool closed; // nothing more will be thrown
} FruitThrower;

// Counters over the round. Bombs are not fruit; every other kind is.
typedef struct {
    int thrown, cut, dropped;
    int bombs;      // cut
    int strokes;    // those that cut nothing too
    int best_combo; // the most fruit in one stroke, even if under three
    int combos;
    int best_run; // of combos in a row
    int centre_cuts;
    int powers;       // taken
    int most_stacked; // powers on at once
    int big_hits;
    int streak; // fruit cut since the last drop
    int best_streak;
    int cut_by_kind[FRUIT_KIND_COUNT];
} FruitTally;

typedef struct {
    FruitMode mode;
    uint64_t seed;
    FruitEnd end;
    int ticks;      // of the round; they stop at its end, as do the score and the tally
    int ticks_left; // 0 in a mode with no clock
    int score;
    int lives;                          // 0 in a mode with none
    int power_ticks[FRUIT_POWER_COUNT]; // left of each; FRUIT_KINDS has the full lengths
    int run, run_ticks;                 // combos in a row, and how long the next may take
    double tension;                     // 0..1, smooth: for the music
    FruitTally tally;

    FruitClock clock;
    FruitBlade blade;
    FruitStroke stroke;
    FruitBig big;
    FruitThrower thrower;
    uint32_t last_id;
    int next_piece;
    Fruit fruit[FRUIT_SLOTS];
    FruitPiece pieces[FRUIT_PIECE_SLOTS];
} FruitGame;

void fruit_start(FruitGame *game, FruitMode mode, uint64_t seed);

// One tick. `events` is emptied first. After the round's end things fly on and the blade moves,
// but nothing is thrown, cut or counted.
void fruit_step(FruitGame *game, const FruitInput *input, FruitEvents *events);

// The radius within which the blade meets it.
static inline double fruit_reach(const Fruit *fruit) {
    return fruit->radius * FRUIT_KINDS[fruit->kind].reach;
}
