// Pitches in a major key, whose `tonic` is a MIDI note number (69 is the A at 440 Hz).
#pragma once

// `degree` counts notes of the scale from the tonic: 0 is the tonic, 7 its octave, -1 the note
// below.
double scale_major(int tonic, int degree);

// The same on the five notes that sound well over any of the key's chords: 5 is the octave.
double scale_pentatonic(int tonic, int step);
