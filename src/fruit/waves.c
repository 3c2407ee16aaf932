#include "fruit/waves.h"

// Where a wave's throws leave the bottom edge and where they come back to it, from its first throw
// to its last, as shares of the field's width. Half of all waves are mirrored.
typedef struct {
    FruitRamp leaves, lands;
    double scatter;
    bool alternates; // every other throw is mirrored
} Shape;

static const Shape SHAPES[] = {
    {.leaves = {0.2, 0.8}, .lands = {0.25, 0.75}, .scatter = 0.12},                    // volley
    {.leaves = {0.45, 0.55}, .lands = {0.0, 1.0}, .scatter = 0.04},                    // fan
    {.leaves = {0.0, 0.25}, .lands = {0.4, 1.0}, .scatter = 0.05},                     // run
    {.leaves = {0.0, 0.2}, .lands = {0.5, 0.85}, .scatter = 0.06, .alternates = true}, // cross
};

constexpr Shape BOMB_SHAPE = {.leaves = {0.15, 0.85}, .lands = {0.3, 0.7}, .scatter = 0.15};
constexpr Shape FRENZY_SHAPE = {.leaves = {0, 0}, .lands = {0.55, 1}, .scatter = 0.03};

// Waves come in sets that build, and then let the player breathe. These scale the mode's ramps.
static const struct {
    double size, rest;
} BREATHS[] = {{0.8, 1}, {0.9, 0.95}, {1.05, 0.9}, {1.3, 1.3}, {0.55, 0.9}};

constexpr int MOST_BOMBS = 3;
constexpr int MOST_FRUIT = FRUIT_WAVE_THROWS - MOST_BOMBS;
constexpr int BOMB_TRIES = 12;

// Streams of the seed that are no wave's.
constexpr uint64_t FRENZY_STREAM = UINT64_MAX;
constexpr uint64_t POWER_STREAM = UINT64_MAX - 1;

static double ramp(FruitRamp range, double level) {
    return lerp(range.first, range.last, level);
}

// Rounds up or down by chance, so that the mean is `value`.
static int round_by_chance(Rng *rng, double value) {
    return (int)(value + rng_unit(rng));
}

static FruitFlight arc(double from_x, double to_x, double depth, double apex, double gravity) {
    double rise = sqrt(2 * gravity * (apex + depth));
    double seconds = 2 * rise / gravity;
    return (FruitFlight){.origin = {from_x, -depth},
                         .velocity = {(to_x - from_x) / seconds, rise},
                         .gravity = gravity};
}

static double pick_x(Rng *rng, double share, double scatter, bool mirrored) {
    const double edge = 90;
    double scattered = clamp(share + rng_range(rng, -scatter, scatter), 0, 1);
    return lerp(edge, FRUIT_FIELD_WIDTH - edge, mirrored ? 1 - scattered : scattered);
}

// `place` is 0..1 through the shape, and `height` is 0..1 from the lowest arc to the highest.
static FruitThrow make_throw(Rng *rng, FruitKind kind, const Shape *shape, bool mirrored,
                             double place, double height) {
    double radius = FRUIT_KINDS[kind].radius;
    double from_x = pick_x(rng, ramp(shape->leaves, place), shape->scatter, mirrored);
    double to_x = pick_x(rng, ramp(shape->lands, place), shape->scatter, mirrored);
    double highest = lesser(FRUIT_TUNING.highest_apex, FRUIT_FIELD_HEIGHT - radius);
    double apex = lerp(FRUIT_TUNING.lowest_apex, highest, height);
    FruitThrow made = {.kind = kind,
                       .flight = arc(from_x, to_x, radius, apex, FRUIT_TUNING.gravity)};
    made.angle = rng_range(rng, -0.6, 0.6);
    made.spin = copysign(rng_range(rng, 0.8, 2.8), from_x - to_x);
    return made;
}

static FruitThrow make_loose_throw(Rng *rng, FruitKind kind, const Shape *shape) {
    bool mirrored = rng_chance(rng, 0.5);
    double place = rng_unit(rng);
    double height = rng_unit(rng);
    return make_throw(rng, kind, shape, mirrored, place, height);
}

// One height from each of `count` equal bands, in any order: no level line can take a whole wave.
static void spread_heights(Rng *rng, double *heights, int count) {
    for (int i = 0; i < count; i++) {
        heights[i] = (i + rng_unit(rng)) / count;
        int other = rng_below(rng, i + 1);
        double swapped = heights[other];
        heights[other] = heights[i];
        heights[i] = swapped;
    }
}

static FruitKind special_kind(Rng *rng, uint64_t seed, FruitMode mode, int number) {
    if (number < 32 && (FRUIT_MODES[mode].power_waves >> number & 1)) {
        Rng order = rng_seeded(seed, POWER_STREAM);
        return fruit_power_kind((number + rng_below(&order, FRUIT_POWER_COUNT)) %
                                FRUIT_POWER_COUNT);
    }
    return rng_chance(rng, FRUIT_TUNING.golden_chance) ? FRUIT_GOLDEN
                                                       : rng_below(rng, FRUIT_PLAIN_KINDS);
}

static void add_fruit(FruitWave *wave, Rng *rng, int count, FruitKind special, double lift) {
    const Shape *shape = &SHAPES[rng_below(rng, COUNT_OF(SHAPES))];
    bool mirrored = rng_chance(rng, 0.5);
    int special_at = rng_below(rng, count);
    double heights[MOST_FRUIT];
    spread_heights(rng, heights, count);
    for (int i = 0; i < count; i++) {
        FruitKind kind = i == special_at ? special : (FruitKind)rng_below(rng, FRUIT_PLAIN_KINDS);
        FruitThrow *added = &wave->throws[wave->count++];
        *added =
            make_throw(rng, kind, shape, mirrored, (i + 0.5) / count, lerp(lift, 1, heights[i]));
        added->flight.start = i * FRUIT_TUNING.throw_gap;
        mirrored ^= shape->alternates;
    }
}

static bool clear_of_bombs(const FruitWave *wave, Vec2 place, double time) {
    for (int i = 0; i < wave->count; i++) {
        const FruitThrow *other = &wave->throws[i];
        if (other->kind == FRUIT_BOMB &&
            vec2_distance(place, fruit_flight_position(&other->flight, time)) <
                FRUIT_TUNING.bomb_room) {
            return false;
        }
    }
    return true;
}

// Whether it spends long enough, at a stretch, both well in view and away from the bombs.
static bool can_be_taken(const FruitWave *wave, const FruitFlight *flight) {
    const double step = 0.05;
    const double lowest = 60;
    double clear_for = 0;
    for (int i = 0; flight->start + i * step < fruit_flight_end(flight); i++) {
        double time = flight->start + i * step;
        Vec2 place = fruit_flight_position(flight, time);
        clear_for = place.y > lowest && clear_of_bombs(wave, place, time) ? clear_for + step : 0;
        if (clear_for > FRUIT_TUNING.bomb_free_seconds + step) {
            return true;
        }
    }
    return false;
}

static bool is_fair(const FruitWave *wave, int fruit_count) {
    for (int i = 0; i < fruit_count; i++) {
        if (!can_be_taken(wave, &wave->throws[i].flight)) {
            return false;
        }
    }
    return true;
}

// A bomb for which no fair arc turns up is left out.
static void add_bomb(FruitWave *wave, Rng *rng, int fruit_count) {
    FruitThrow *bomb = &wave->throws[wave->count++];
    for (int tries = 0; tries < BOMB_TRIES; tries++) {
        *bomb = make_loose_throw(rng, FRUIT_BOMB, &BOMB_SHAPE);
        bomb->flight.start = rng_unit(rng) * fruit_count * FRUIT_TUNING.throw_gap;
        if (is_fair(wave, fruit_count)) {
            return;
        }
    }
    wave->count--;
}

double fruit_wave_level(FruitMode mode, int number) {
    return number / (double)(number + FRUIT_MODES[mode].build_waves);
}

FruitWave fruit_wave(uint64_t seed, FruitMode mode, int number) {
    const FruitModeRow *rules = &FRUIT_MODES[mode];
    Rng rng = rng_seeded(seed, (uint64_t)number * FRUIT_MODE_COUNT + mode);
    double level = fruit_wave_level(mode, number);
    int breath = number % COUNT_OF(BREATHS);
    double size = ramp(rules->size, level) * BREATHS[breath].size;
    int fruit_count = clamp_int((int)lround(size), 1, MOST_FRUIT);
    int bomb_count = lesser_int(round_by_chance(&rng, ramp(rules->bombs, level)), MOST_BOMBS);
    FruitKind special = special_kind(&rng, seed, mode, number);

    FruitWave wave = {};
    add_fruit(&wave, &rng, fruit_count, special, ramp(rules->lift, level));
    for (int i = 0; i < bomb_count; i++) {
        add_bomb(&wave, &rng, fruit_count);
    }
    double rest = ramp(rules->rest, level) * BREATHS[breath].rest;
    wave.ticks = (int)(((fruit_count - 1) * FRUIT_TUNING.throw_gap + rest) * TICKS_PER_SECOND);
    return wave;
}

Rng fruit_frenzy_stream(uint64_t seed) {
    return rng_seeded(seed, FRENZY_STREAM);
}

FruitThrow fruit_frenzy_throw(Rng *stream) {
    FruitKind kind = rng_below(stream, FRUIT_PLAIN_KINDS);
    return make_loose_throw(stream, kind, &FRENZY_SHAPE);
}

FruitThrow fruit_big_throw() {
    FruitFlight flight = arc(0.45 * FRUIT_FIELD_WIDTH, 0.55 * FRUIT_FIELD_WIDTH,
                             FRUIT_KINDS[FRUIT_POMEGRANATE].radius, 0.6 * FRUIT_FIELD_HEIGHT,
                             0.25 * FRUIT_TUNING.gravity);
    return (FruitThrow){.kind = FRUIT_POMEGRANATE, .flight = flight, .spin = 0.5};
}
