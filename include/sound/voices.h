// Notes in flight. A note is a source with an envelope, a glide and a place; every effect and every
// song is a heap of them.
#pragma once

#include "sound/source.h"

// Times are in seconds, and pitches in hertz.
typedef struct {
    Timbre timbre;
    double level;
    double pitch;
    double fade;     // how long it takes to die, once it has risen and been held
    double glide_to; // the pitch at which it ends, or 0 to keep it
    double rise, hold;
    double delay;
    double pan, room;
} Note;

typedef struct {
    Note note; // its delay counts down
    Source source;
    Placement placement;
    double age, envelope;
} Voice;

constexpr int MOST_VOICES = 192;

// Zeroed, it is ready.
typedef struct {
    Voice voices[MOST_VOICES];
    int count;
    Rng rng;
} Voices;

// With every voice busy the note is dropped: in such a din, cutting another short is heard more.
void voices_start(Voices *voices, Note note);
void voices_render(Voices *voices, Bus *bus);

// Puts off the notes that would start within `seconds` until then.
void voices_postpone(Voices *voices, double seconds);

// Ends those that have started, abruptly: fade the bus out first.
void voices_cut_off(Voices *voices);
