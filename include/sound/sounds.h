// The names of everything that can be heard, and how one playing of it may differ from the next.
#pragma once

// Effects, which play once. Those marked "step" are notes in the key of the song that is playing.
typedef enum {
    SOUND_THROW,
    SOUND_SWISH,
    SOUND_CUT_JUICY,
    SOUND_CUT_CRISP,
    SOUND_CUT_HOLLOW,
    SOUND_CUT_SOFT,
    SOUND_CUT_SHELL,
    SOUND_CENTRE_CUT,
    SOUND_COMBO, // step
    SOUND_LIFE_LOST,
    SOUND_LIFE_GAINED,
    SOUND_BLAST,
    SOUND_FREEZE,
    SOUND_FRENZY,
    SOUND_DOUBLE,
    SOUND_GOLDEN,
    SOUND_BIG_HIT, // step
    SOUND_BIG_BURST,
    SOUND_CLOCK_TICK,

    SOUND_JUMP,
    SOUND_RAMP,
    SOUND_FLIP,
    SOUND_LAND_SOFT,
    SOUND_LAND_HARD,
    SOUND_PERFECT, // step
    SOUND_STUMBLE,
    SOUND_CRASH,
    SOUND_ROCK_SMASH,
    SOUND_COIN, // step
    SOUND_RIDE_ON,
    SOUND_RIDE_OFF,
    SOUND_FALL,
    SOUND_CAUGHT,
    SOUND_FINISH,

    SOUND_ROUND_OVER,
    SOUND_NEW_RECORD,
    SOUND_MISSION_DONE,
    SOUND_MENU_MOVE,
    SOUND_MENU_CONFIRM,
    SOUND_MENU_BACK,
    SOUND_COUNT
} SoundId;

// Sounds that last for as long as their cause does.
typedef enum {
    LOOP_BLADE,
    LOOP_FUSE,
    LOOP_SKIS,
    LOOP_WIND,
    LOOP_AVALANCHE,
    LOOP_ROCKET,
    LOOP_COUNT
} LoopId;

typedef enum { SONG_NONE, SONG_TITLE, SONG_FRUIT, SONG_SKI, SONG_COUNT } SongId;

// One playing of an effect. A field left at zero takes its default, so `(Cue){}` is a whole cue.
// Effects vary a little by themselves from one playing to the next.
typedef struct {
    double volume; // a factor, up to 2; by default 1
    double pitch;  // a factor, 0.25 to 4; by default 1. Notes ignore it, and so stay in key
    double pan;    // -1 is the left edge of the screen, 1 the right
    int step;      // notes up the scale, from 0; past the top, the highest few go round
    double delay;  // seconds, up to 5
} Cue;
