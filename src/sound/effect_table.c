#include "sound/effects.h"

// An effect reads: level, room, variety, layers.
// A note reads: timbre, level, pitch, fade.
#define NOTE(...) .note = {.timbre = __VA_ARGS__}
constexpr int IN_KEY = 0;

// clang-format off

// The edge going through, with which every cut begins.
#define SLICE(level) \
    {NOTE(NOISE_WHOOSH, level, 5200, 0.09, .glide_to = 2200, .rise = 0.003)}

// A bubble rises in pitch as it bursts; a few at random are heard as a splash.
#define DROPS(level, pitch, count, apart) \
    {NOTE(TONE_DROP, level, pitch, 0.05, .glide_to = (pitch) * 1.9, .delay = 0.035), \
     .repeats = (count) - 1, .gap = (apart), .dying = 0.2, .scatter = 0.6}

#define THUMP(level, from, to, seconds) {NOTE(TONE_THUMP, level, from, seconds, .glide_to = (to))}

static const Effect EFFECTS[SOUND_COUNT] = {
    // ---- Fruit ----
    [SOUND_THROW] = {0.46, 0.1, 0.2, {
        {NOTE(TONE_THUMP, 0.6, 120, 0.13, .glide_to = 230, .rise = 0.006)},
        {NOTE(NOISE_WHOOSH, 0.6, 380, 0.22, .glide_to = 1100, .rise = 0.035)}}},
    [SOUND_SWISH] = {0.35, 0.08, 0.2, {
        {NOTE(NOISE_WHOOSH, 0.9, 900, 0.16, .glide_to = 2600, .rise = 0.04)},
        {NOTE(NOISE_WHOOSH, 0.5, 1000, 0.18, .glide_to = 420, .rise = 0.05)}}},
    [SOUND_CUT_JUICY] = {0.6, 0.12, 0.2, {
        SLICE(0.5), THUMP(0.6, 230, 95, 0.13),
        {NOTE(NOISE_SQUELCH, 0.85, 1700, 0.27, .glide_to = 650, .rise = 0.006)},
        {NOTE(NOISE_CRUNCH, 0.22, 3000, 0.3, .glide_to = 1700, .rise = 0.02)},
        DROPS(0.26, 750, 5, 0.036)}},
    [SOUND_CUT_CRISP] = {0.68, 0.12, 0.18, {
        SLICE(0.55), THUMP(0.45, 320, 150, 0.08),
        {NOTE(NOISE_CRUNCH, 0.8, 2700, 0.16, .glide_to = 1400)},
        {NOTE(NOISE_SQUELCH, 0.4, 2100, 0.17, .glide_to = 1100, .delay = 0.015)},
        DROPS(0.15, 1100, 2, 0.045)}},
    [SOUND_CUT_HOLLOW] = {0.6, 0.14, 0.15, {
        SLICE(0.4), {NOTE(TONE_GOURD, 0.75, 185, 0.3, .glide_to = 140)},
        {NOTE(NOISE_CRUNCH, 0.45, 1300, 0.13, .glide_to = 700)},
        {NOTE(NOISE_SQUELCH, 0.65, 1100, 0.34, .glide_to = 420, .rise = 0.02)},
        DROPS(0.22, 520, 4, 0.05)}},
    [SOUND_CUT_SOFT] = {0.6, 0.1, 0.2, {
        SLICE(0.3), THUMP(0.55, 190, 100, 0.12),
        {NOTE(NOISE_SQUELCH, 0.95, 620, 0.2, .glide_to = 1300, .rise = 0.012)},
        {NOTE(NOISE_AIR, 0.35, 1400, 0.13, .glide_to = 600, .rise = 0.006)},
        DROPS(0.2, 600, 2, 0.05)}},
    [SOUND_CUT_SHELL] = {0.72, 0.16, 0.14, {
        SLICE(0.35), THUMP(0.4, 210, 120, 0.1),
        {NOTE(TONE_WOOD, 0.7, 560, 0.2), .repeats = 1, .gap = 0.04, .dying = 0.45, .scatter = 0.15},
        {NOTE(NOISE_CRUNCH, 0.6, 1900, 0.09, .glide_to = 1200)},
        DROPS(0.18, 850, 3, 0.055)}},
    [SOUND_CENTRE_CUT] = {0.22, 0.4, 0, {
        {NOTE(TONE_BELL, 1, IN_KEY, 0.9), .step = 10},
        {NOTE(TONE_BELL, 0.5, IN_KEY, 0.6), .step = 8}}},
    [SOUND_COMBO] = {0.36, 0.3, 0, {
        {NOTE(TONE_MARIMBA, 1, IN_KEY, 0.7)},
        {NOTE(TONE_BELL, 0.5, IN_KEY, 0.8), .step = 5}}},
    [SOUND_LIFE_LOST] = {0.58, 0.25, 0, {
        THUMP(0.8, 140, 55, 0.3),
        {NOTE(NOISE_SQUELCH, 0.4, 600, 0.25, .glide_to = 250)},
        {NOTE(TONE_STRING, 0.7, IN_KEY, 0.7), .step = -3, .repeats = 1, .gap = 0.15, .climb = -3}}},
    [SOUND_LIFE_GAINED] = {0.3, 0.4, 0, {
        {NOTE(TONE_KALIMBA, 0.8, IN_KEY, 0.7), .step = 2, .repeats = 1, .gap = 0.08, .climb = 1},
        {NOTE(TONE_BELL, 0.9, IN_KEY, 1.2, .delay = 0.16), .step = 5},
        {NOTE(TONE_PAD, 0.4, IN_KEY, 0.9, .rise = 0.15)}}},
    [SOUND_BLAST] = {0.9, 0.35, 0.08, {
        THUMP(0.9, 105, 32, 1.1),
        {NOTE(NOISE_AIR, 1, 2200, 0.6, .glide_to = 300)},
        {NOTE(NOISE_ROAR, 0.75, 420, 1.9, .glide_to = 70, .rise = 0.008, .pan = -0.6)},
        {NOTE(NOISE_ROAR, 0.75, 340, 2.2, .glide_to = 55, .rise = 0.008, .pan = 0.6)},
        {NOTE(NOISE_RUBBLE, 0.2, 1400, 1.5, .glide_to = 600, .rise = 0.15),
         .repeats = 1, .gap = 0.08, .scatter = 0.7}}},
    [SOUND_FREEZE] = {0.3, 0.6, 0, {
        {NOTE(TONE_BELL, 0.6, IN_KEY, 1.1), .step = 12, .repeats = 6, .gap = 0.065, .climb = -1,
         .dying = 0.06, .scatter = 0.5},
        {NOTE(NOISE_SPARKS, 0.3, 5000, 1.1, .glide_to = 3000, .rise = 0.04)},
        {NOTE(NOISE_WHOOSH, 0.7, 2600, 1.2, .glide_to = 350, .rise = 0.05)}}},
    [SOUND_FRENZY] = {0.34, 0.3, 0, {
        {NOTE(TONE_MARIMBA, 0.75, IN_KEY, 0.4), .repeats = 9, .gap = 0.042, .climb = 1,
         .scatter = 0.2},
        {NOTE(TONE_BELL, 0.7, IN_KEY, 0.9, .delay = 0.43), .step = 10},
        {NOTE(TONE_GOURD, 0.7, 170, 0.2), .repeats = 2, .gap = 0.14, .scatter = 0.1},
        {NOTE(NOISE_WHOOSH, 0.5, 350, 0.3, .glide_to = 2600, .rise = 0.35)}}},
    [SOUND_DOUBLE] = {0.3, 0.35, 0, {
        {NOTE(TONE_STRING, 0.8, IN_KEY, 0.9, .pan = -0.5), .repeats = 1, .gap = 0.02, .climb = 3},
        {NOTE(TONE_STRING, 0.8, IN_KEY, 1.2, .delay = 0.17, .pan = 0.5),
         .step = 5, .repeats = 1, .gap = 0.02, .climb = 3},
        {NOTE(TONE_BELL, 0.45, IN_KEY, 1), .step = 5, .repeats = 1, .gap = 0.17, .climb = 5}}},
    [SOUND_GOLDEN] = {0.26, 0.55, 0, {
        {NOTE(TONE_BELL, 0.7, IN_KEY, 1.2), .step = 5, .repeats = 7, .gap = 0.048, .climb = 1,
         .dying = 0.08, .scatter = 0.5},
        {NOTE(TONE_PAD, 0.45, IN_KEY, 1.3, .rise = 0.08), .repeats = 1, .climb = 3},
        {NOTE(NOISE_SPARKS, 0.16, 5500, 0.9, .rise = 0.15)}}},
    [SOUND_BIG_HIT] = {0.55, 0.15, 0.2, {
        SLICE(0.45), THUMP(0.55, 200, 105, 0.1),
        {NOTE(NOISE_SQUELCH, 0.65, 1400, 0.14, .glide_to = 700)},
        {NOTE(TONE_MARIMBA, 0.55, IN_KEY, 0.3)}}},
    [SOUND_BIG_BURST] = {0.7, 0.3, 0.08, {
        THUMP(0.85, 160, 45, 0.5),
        {NOTE(NOISE_SQUELCH, 0.65, 1500, 0.7, .glide_to = 400), .repeats = 1, .scatter = 0.5},
        {NOTE(NOISE_CRUNCH, 0.45, 2600, 0.7, .glide_to = 1000)},
        DROPS(0.35, 650, 10, 0.05),
        {NOTE(TONE_BELL, 0.25, IN_KEY, 1.3, .delay = 0.06), .step = 5, .repeats = 1, .gap = 0.08,
         .climb = 3}}},
    [SOUND_CLOCK_TICK] = {0.48, 0.15, 0, {
        {NOTE(TONE_WOOD, 1, 980, 0.14)},
        {NOTE(NOISE_AIR, 0.25, 2600, 0.02)}}},

    // ---- Ski ----
    [SOUND_JUMP] = {0.55, 0.12, 0.12, {
        {NOTE(NOISE_CRUNCH, 0.4, 1500, 0.1, .glide_to = 2400, .rise = 0.004)},
        {NOTE(TONE_THUMP, 0.45, 130, 0.14, .glide_to = 250, .rise = 0.005)},
        {NOTE(NOISE_WHOOSH, 0.7, 600, 0.28, .glide_to = 1800, .rise = 0.04)}}},
    [SOUND_RAMP] = {0.6, 0.2, 0.08, {
        {NOTE(TONE_GOURD, 0.5, 170, 0.14), .repeats = 2, .gap = 0.035, .dying = 0.25,
         .scatter = 0.15},
        {NOTE(NOISE_WHOOSH, 0.8, 350, 0.6, .glide_to = 2000, .rise = 0.09)},
        {NOTE(NOISE_AIR, 0.25, 2400, 0.5, .rise = 0.03)}}},
    [SOUND_FLIP] = {0.5, 0.2, 0.08, {
        {NOTE(NOISE_WHOOSH, 0.8, 380, 0.16, .glide_to = 1300, .rise = 0.1, .pan = 0.3)},
        {NOTE(NOISE_WHOOSH, 0.7, 1400, 0.26, .glide_to = 450, .rise = 0.06, .delay = 0.1,
              .pan = -0.3)}}},
    [SOUND_LAND_SOFT] = {0.7, 0.08, 0.15, {
        THUMP(0.55, 125, 65, 0.15),
        {NOTE(NOISE_CRUNCH, 0.4, 1200, 0.17, .glide_to = 700, .rise = 0.005)},
        {NOTE(NOISE_AIR, 0.35, 2200, 0.4, .glide_to = 1200, .rise = 0.02)}}},
    [SOUND_LAND_HARD] = {0.72, 0.12, 0.12, {
        THUMP(0.85, 130, 48, 0.27),
        {NOTE(TONE_WOOD, 0.25, 310, 0.1)},
        {NOTE(NOISE_CRUNCH, 0.6, 1000, 0.26, .glide_to = 500)},
        {NOTE(NOISE_AIR, 0.4, 2400, 0.6, .glide_to = 900, .rise = 0.015)}}},
    [SOUND_PERFECT] = {0.28, 0.5, 0, {
        {NOTE(TONE_PIANO, 0.7, IN_KEY, 1.3)},
        {NOTE(TONE_BELL, 0.7, IN_KEY, 1.2, .delay = 0.06), .step = 3, .repeats = 1, .gap = 0.07,
         .climb = 2}}},
    [SOUND_STUMBLE] = {0.7, 0.12, 0.12, {
        {NOTE(TONE_THUMP, 0.6, 160, 0.13, .glide_to = 80), .repeats = 2, .gap = 0.1, .dying = 0.3,
         .scatter = 0.25},
        {NOTE(TONE_WOOD, 0.25, 480, 0.1), .repeats = 1, .gap = 0.13, .scatter = 0.3},
        {NOTE(NOISE_CRUNCH, 0.5, 1500, 0.5, .glide_to = 700, .rise = 0.01)}}},
    [SOUND_CRASH] = {0.7, 0.22, 0.08, {
        {NOTE(TONE_THUMP, 0.85, 135, 0.28, .glide_to = 48), .repeats = 3, .gap = 0.17, .dying = 0.4,
         .scatter = 0.25},
        {NOTE(TONE_WOOD, 0.35, 520, 0.14), .repeats = 4, .gap = 0.095, .dying = 0.25,
         .scatter = 0.5},
        {NOTE(NOISE_CRUNCH, 0.6, 1300, 0.7, .glide_to = 450)},
        {NOTE(NOISE_AIR, 0.35, 2200, 1.2, .glide_to = 600, .rise = 0.03)}}},
    [SOUND_ROCK_SMASH] = {0.62, 0.22, 0.15, {
        THUMP(0.8, 170, 55, 0.25),
        {NOTE(NOISE_CRUNCH, 0.75, 2000, 0.18, .glide_to = 800)},
        {NOTE(NOISE_RUBBLE, 0.55, 900, 0.7, .glide_to = 500)},
        {NOTE(TONE_WOOD, 0.3, 900, 0.07), .repeats = 5, .gap = 0.06, .dying = 0.22,
         .scatter = 0.7}}},
    [SOUND_COIN] = {0.22, 0.35, 0, {
        {NOTE(TONE_BELL, 1, IN_KEY, 0.55), .step = 3},
        {NOTE(TONE_BELL, 0.5, IN_KEY, 0.35, .delay = 0.035), .step = 8},
        {NOTE(NOISE_WHOOSH, 0.25, 6000, 0.04)}}},
    [SOUND_RIDE_ON] = {0.34, 0.4, 0, {
        THUMP(0.6, 150, 80, 0.15),
        {NOTE(TONE_STRING, 0.65, IN_KEY, 0.9), .step = -2, .repeats = 3, .gap = 0.065, .climb = 2},
        {NOTE(TONE_BELL, 0.65, IN_KEY, 1.2, .delay = 0.26), .step = 5},
        {NOTE(NOISE_WHOOSH, 0.6, 400, 0.45, .glide_to = 2200, .rise = 0.2)}}},
    [SOUND_RIDE_OFF] = {0.32, 0.35, 0, {
        {NOTE(TONE_STRING, 0.7, IN_KEY, 0.6), .step = 2, .repeats = 2, .gap = 0.085, .climb = -2,
         .dying = 0.1},
        {NOTE(NOISE_WHOOSH, 0.7, 1700, 0.5, .glide_to = 350, .rise = 0.03)}}},
    [SOUND_FALL] = {0.42, 0.55, 0, {
        {NOTE(NOISE_WHOOSH, 0.8, 1500, 1.6, .glide_to = 170, .rise = 0.12)},
        {NOTE(TONE_FLUTE, 0.35, 700, 1.4, .glide_to = 230, .rise = 0.1)},
        {NOTE(TONE_THUMP, 0.45, 90, 0.5, .glide_to = 45, .rise = 0.01, .delay = 1.15)}}},
    [SOUND_CAUGHT] = {0.72, 0.35, 0, {
        {NOTE(TONE_THUMP, 0.7, 90, 1, .glide_to = 36, .rise = 0.02)},
        {NOTE(NOISE_ROAR, 0.7, 320, 2.4, .glide_to = 60, .rise = 0.1, .pan = -0.6)},
        {NOTE(NOISE_ROAR, 0.7, 260, 2.4, .glide_to = 70, .rise = 0.25, .pan = 0.6)},
        {NOTE(NOISE_AIR, 0.35, 2400, 1.5, .glide_to = 300, .rise = 0.08)},
        {NOTE(NOISE_RUBBLE, 0.3, 600, 1.6, .glide_to = 250, .rise = 0.1)}}},
    [SOUND_FINISH] = {0.3, 0.45, 0, {
        {NOTE(TONE_PIANO, 0.8, IN_KEY, 0.6), .step = -2, .repeats = 2, .gap = 0.11, .climb = 2},
        {NOTE(TONE_PIANO, 0.7, IN_KEY, 2.2, .delay = 0.36), .step = -5, .repeats = 2, .climb = 5},
        {NOTE(TONE_BELL, 0.5, IN_KEY, 1.8, .delay = 0.36), .step = 7, .repeats = 1, .gap = 0.09,
         .climb = 1, .scatter = 0.4},
        {NOTE(TONE_PAD, 0.35, IN_KEY, 1.8, .rise = 0.4), .repeats = 1, .climb = 3}}},

    // ---- Rounds and menus ----
    [SOUND_ROUND_OVER] = {0.3, 0.45, 0, {
        {NOTE(TONE_KALIMBA, 0.8, IN_KEY, 0.9), .step = 3, .repeats = 2, .gap = 0.16, .climb = -1},
        {NOTE(TONE_PIANO, 0.65, IN_KEY, 2.2, .delay = 0.52), .step = -5, .repeats = 1, .gap = 0.03,
         .climb = 3},
        {NOTE(TONE_KALIMBA, 0.9, IN_KEY, 2, .delay = 0.55)}}},
    [SOUND_NEW_RECORD] = {0.3, 0.45, 0, {
        {NOTE(TONE_STRING, 0.75, IN_KEY, 0.4), .step = 3, .repeats = 2, .gap = 0.11},
        {NOTE(TONE_STRING, 0.6, IN_KEY, 1.6, .delay = 0.36), .step = -5, .repeats = 2, .climb = 5},
        {NOTE(TONE_BELL, 0.6, IN_KEY, 1.4, .delay = 0.36), .step = 5, .repeats = 5, .gap = 0.075,
         .climb = 1, .dying = 0.06, .scatter = 0.4},
        {NOTE(TONE_PAD, 0.35, IN_KEY, 1.8, .rise = 0.15, .delay = 0.33), .step = 2, .repeats = 1,
         .climb = 1},
        {NOTE(NOISE_SPARKS, 0.14, 5200, 1.3, .rise = 0.1, .delay = 0.36)}}},
    [SOUND_MISSION_DONE] = {0.28, 0.4, 0, {
        {NOTE(TONE_MARIMBA, 0.9, IN_KEY, 0.5), .step = 3, .repeats = 1, .gap = 0.1, .climb = 2},
        {NOTE(TONE_BELL, 0.6, IN_KEY, 1.3, .delay = 0.22), .step = 7, .repeats = 1, .gap = 0.015,
         .climb = 3}}},
    [SOUND_MENU_MOVE] = {0.27, 0.12, 0.05, {
        {NOTE(TONE_MARIMBA, 1, IN_KEY, 0.16), .step = 3},
        {NOTE(NOISE_AIR, 0.15, 2200, 0.02)}}},
    [SOUND_MENU_CONFIRM] = {0.26, 0.25, 0, {
        {NOTE(TONE_MARIMBA, 0.9, IN_KEY, 0.3), .step = 3},
        {NOTE(TONE_KALIMBA, 1, IN_KEY, 0.55, .delay = 0.065), .step = 5}}},
    [SOUND_MENU_BACK] = {0.3, 0.2, 0, {
        {NOTE(TONE_MARIMBA, 0.9, IN_KEY, 0.3), .step = 2, .repeats = 1, .gap = 0.065,
         .climb = -2}}},
};
// clang-format on

const Effect *effect_recipe(SoundId sound) {
    return &EFFECTS[sound];
}
