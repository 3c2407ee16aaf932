// The scores. A song is a round of eight-bar sections, each with its chords and its melody, and a
// band of parts that play over those chords.
//
// Lines are text, a character to a note and a space between bars; '-' holds the note before it and
// '.' rests. A melody has eight to the bar and is written as if in C: "CDEFGABcdefgab" rises two
// octaves, and 'c' is the tonic. A part's pattern has sixteen to the bar, and goes round.
#pragma once

#include "sound/sounds.h"
#include "sound/voices.h"

constexpr int BARS_IN_SECTION = 8;
constexpr int MOST_SECTIONS = 6;
constexpr int MOST_PARTS = 12;
constexpr int LEADS = 3;

typedef struct {
    const char *chords; // a digit to the bar: the note of the scale on which its chord stands
    double lift;        // added to the tension, so that a steady game still ebbs and flows
    const char *melody;
} Section;

typedef enum {
    ROLE_MELODY, // the section's melody; it has no pattern
    ROLE_FIGURE, // single notes counted from the chord's root: '1', '3', '5', '8', 'a' for 10 ...
    ROLE_CHORD,  // the triad, on 'X' and more softly on 'x'
    ROLE_DRUM,   // its note as it stands, likewise
} Role;

typedef struct {
    Role role;
    const char *pattern;
    // In notes of the scale from the tonic. A melody is moved by this much. Roots and triads keep
    // to the octave above it, so that each chord lies close to the last.
    int lowest;
    double enters; // the tension at which it begins to be heard; 0 for always
    Note note;     // `fade` is how long it rings after its written length
} Part;

typedef struct {
    int tonic;
    double beats_a_minute;
    double swing; // how late every other sixteenth comes, as a share of one
    Section sections[MOST_SECTIONS];
    Part leads[LEADS]; // they take the melody in turn, a section each
    Part parts[MOST_PARTS];
} Song;

// SONG_NONE has a tonic, for the effects, and nothing else.
const Song *song_score(SongId song);
int song_section_count(const Song *song);
