#include "sound/scale.h"

#include "core/scalar.h"

static double scale_pitch(int tonic, const int *semitones, int count, int index) {
    int octave = (int)floor((double)index / count);
    int note = tonic + 12 * octave + semitones[index - octave * count];
    return 440 * exp2((note - 69) / 12.0);
}

double scale_major(int tonic, int degree) {
    static const int SEMITONES[] = {0, 2, 4, 5, 7, 9, 11};
    return scale_pitch(tonic, SEMITONES, COUNT_OF(SEMITONES), degree);
}

double scale_pentatonic(int tonic, int step) {
    static const int SEMITONES[] = {0, 2, 4, 7, 9};
    return scale_pitch(tonic, SEMITONES, COUNT_OF(SEMITONES), step);
}
