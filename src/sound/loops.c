#include "sound/loops.h"

constexpr double LEASE_SECONDS = 0.1;
constexpr double LAPSE_LAG = 0.04;
constexpr double ROOM = 0.08;

typedef struct {
    double lag; // seconds by which it trails the game
    struct {
        Timbre timbre;
        double level, pitch, pan;
    } bands[LOOP_BANDS];
} LoopRecipe;

// clang-format off
static const LoopRecipe LOOPS[LOOP_COUNT] = {
    [LOOP_BLADE]     = {0.025, {{NOISE_WHOOSH, 0.17,  1300, 0},
                                {NOISE_WHOOSH, 0.09,  520,  0},
                                {NOISE_AIR,    0.035, 3200, 0}}},
    [LOOP_FUSE]      = {0.04,  {{NOISE_SPARKS, 0.13,  3400, 0},
                                {NOISE_SNOW,   0.035, 4000, 0},
                                {NOISE_CRUNCH, 0.06,  1300, 0}}},
    [LOOP_SKIS]      = {0.04,  {{NOISE_SNOW,   0.085, 1900, -0.4},
                                {NOISE_SNOW,   0.11,  750,  0.4},
                                {NOISE_CRUNCH, 0.05,  1300, 0}}},
    [LOOP_WIND]      = {0.25,  {{NOISE_GUST,   0.1,   480,  -0.8},
                                {NOISE_GUST,   0.08,  720,  0.8},
                                {NOISE_SNOW,   0.08,  260,  0}}},
    [LOOP_AVALANCHE] = {0.15,  {{NOISE_ROAR,   0.26,  70,   -0.3},
                                {NOISE_ROAR,   0.24,  170,  0.3},
                                {NOISE_RUBBLE, 0.15,  420,  0}}},
    [LOOP_ROCKET]    = {0.07,  {{NOISE_ROAR,   0.24,  170,  0},
                                {NOISE_CRUNCH, 0.11,  700,  -0.3},
                                {NOISE_WHOOSH, 0.05,  1900, 0.3}}},
};
// clang-format on

Loop loop_silent(LoopId id) {
    Loop loop = {.id = id};
    for (int i = 0; i < LOOP_BANDS; i++) {
        loop.bands[i] = source_start(LOOPS[id].bands[i].timbre, 0, id * LOOP_BANDS + i);
    }
    return loop;
}

void loop_refresh(Loop *loop, LoopSetting setting) {
    loop->wanted = setting;
    loop->lease = LEASE_SECONDS;
    if (loop->heard.level == 0) {
        // It starts where it is wanted, and does not swoop in from where it last was.
        loop->heard = (LoopSetting){0, setting.pitch, setting.pan};
    }
}

bool loop_render(Loop *loop, Bus *bus) {
    const LoopRecipe *recipe = &LOOPS[loop->id];
    LoopSetting *heard = &loop->heard;
    loop->lease -= BLOCK_SECONDS;
    bool lapsed = loop->lease <= 0;
    double level = lapsed ? 0 : loop->wanted.level;
    if (level == 0 && heard->level == 0) {
        return false;
    }
    heard->level = block_follow(heard->level, level, lapsed ? LAPSE_LAG : recipe->lag);
    heard->pitch = block_follow(heard->pitch, loop->wanted.pitch, recipe->lag);
    heard->pan = block_follow(heard->pan, loop->wanted.pan, recipe->lag);

    for (int i = 0; i < LOOP_BANDS; i++) {
        Block block;
        source_render(&loop->bands[i], recipe->bands[i].pitch * heard->pitch, &block);
        Placement placement = placement_at(heard->pan + recipe->bands[i].pan, ROOM);
        placement = placement_scale(placement, recipe->bands[i].level * heard->level);
        bus_place(bus, &block, loop->placements[i], placement);
        loop->placements[i] = placement;
    }
    return true;
}
