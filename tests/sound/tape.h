// Records the mixer off line and measures what it made, for the tests and the benchmark.
#pragma once

#include "sound/audio.h"

typedef struct {
    Audio *audio;
    int16_t *samples; // left, right, left ...
    int frames;
} Tape;

// An excerpt, in seconds.
typedef struct {
    double from, to;
} Span;

typedef enum { EAR_LEFT, EAR_RIGHT } Ear;

Tape tape_open();
void tape_close(Tape *tape);
void tape_record(Tape *tape, double seconds);
Span tape_whole(const Tape *tape);

// Each records a busy stretch of a game, with its song, scripted after what a good player causes.
void tape_play_fruit(Tape *tape, double seconds, double tension);
void tape_play_ski(Tape *tape, double seconds, double tension);

// Ten cuts, their combo and a bomb at one instant, over the fullest music, at full volume.
void tape_play_loudest(Tape *tape);

// Levels are dBFS; digital silence is SILENCE.
constexpr double SILENCE = -200.0;
double tape_peak(const Tape *tape, Span span);
double tape_rms(const Tape *tape, Span span);
double tape_ear_rms(const Tape *tape, Span span, Ear ear);
double tape_level_at(const Tape *tape, Span span, double hertz);

// The peak of what lies above about 16 kHz. Nothing is meant to be there, but a click is
// everywhere.
double tape_click_peak(const Tape *tape, Span span);

// The share of the power at the notes from C3 to B6 that lies on the major scale of `tonic`.
double tape_share_in_key(const Tape *tape, int tonic);

// The correlation, up to 1, of the two most alike eight-second passages that start 2 to 60 s apart,
// by the notes that sound in each `beat` seconds.
double tape_likeness(const Tape *tape, double beat);
