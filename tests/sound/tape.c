#include "sound/tape.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/rng.h"
#include "core/scalar.h"
#include "sound/block.h"

constexpr int LONGEST_SECONDS = 200;
constexpr double FULL_SCALE = 32768.0;

// ---- Recording ----

static int frame_at(double seconds) {
    return (int)lround(seconds * SAMPLE_RATE);
}

Tape tape_open() {
    return (Tape){audio_open_offline(), allocate(frame_at(LONGEST_SECONDS), 2 * sizeof(int16_t))};
}

void tape_close(Tape *tape) {
    audio_close(tape->audio);
    free(tape->samples);
}

void tape_record(Tape *tape, double seconds) {
    int frames = lesser_int(frame_at(seconds), frame_at(LONGEST_SECONDS) - tape->frames);
    audio_render(tape->audio, &tape->samples[2 * tape->frames], frames);
    tape->frames += frames;
}

Span tape_whole(const Tape *tape) {
    return (Span){0, (double)tape->frames / SAMPLE_RATE};
}

// A wave of three fruit every two seconds, cut in one stroke, and a bomb in every third wave.
void tape_play_fruit(Tape *tape, double seconds, double tension) {
    Rng rng = rng_seeded(1, 0);
    audio_music(tape->audio, SONG_FRUIT, tension);
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        int phase = tick % 120;
        Cue cue = {.pan = rng_range(&rng, -0.8, 0.8)};
        if (phase < 30 && phase % 10 == 0) {
            audio_play(tape->audio, SOUND_THROW, cue);
        }
        if (phase >= 60 && phase < 78) {
            audio_loop(tape->audio, LOOP_BLADE, sin((phase - 60) * PI / 18), 1, cue.pan);
        }
        if (phase == 64 || phase == 68 || phase == 72) {
            audio_play(tape->audio, SOUND_CUT_JUICY + rng_below(&rng, 5), cue);
        }
        if (phase == 84) {
            audio_play(tape->audio, SOUND_COMBO, (Cue){.step = tick / 120 % 6});
        }
        if (tick % 360 < 110) {
            audio_loop(tape->audio, LOOP_FUSE, 0.8, 1, -0.4);
        }
        tape_record(tape, TICK_SECONDS);
    }
}

// Every six seconds a ramp, a flip through a line of coins and a landing.
void tape_play_ski(Tape *tape, double seconds, double tension) {
    static const struct {
        int tick;
        SoundId sound;
    } LAP[] = {{200, SOUND_RAMP}, {230, SOUND_FLIP},      {250, SOUND_COIN},   {258, SOUND_COIN},
               {266, SOUND_COIN}, {320, SOUND_LAND_SOFT}, {322, SOUND_PERFECT}};
    audio_music(tape->audio, SONG_SKI, tension);
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        int phase = tick % 360;
        for (int i = 0; i < COUNT_OF(LAP); i++) {
            if (LAP[i].tick == phase) {
                audio_play(tape->audio, LAP[i].sound, (Cue){.pan = -0.4, .step = i % 5});
            }
        }
        audio_loop(tape->audio, LOOP_SKIS, phase < 200 || phase > 320 ? 0.7 : 0, 1, -0.4);
        audio_loop(tape->audio, LOOP_WIND, 0.6, 1, 0);
        audio_loop(tape->audio, LOOP_AVALANCHE, square(tension) * 0.7, 1, -0.8);
        tape_record(tape, TICK_SECONDS);
    }
}

void tape_play_loudest(Tape *tape) {
    audio_set_volumes(tape->audio, 1, 1);
    audio_music(tape->audio, SONG_FRUIT, 1);
    tape_record(tape, 4);
    for (int i = 0; i < 10; i++) {
        audio_play(tape->audio, SOUND_CUT_JUICY + i % 5, (Cue){});
        audio_play(tape->audio, SOUND_COMBO, (Cue){.step = i});
    }
    audio_play(tape->audio, SOUND_BLAST, (Cue){});
    tape_record(tape, 3);
}

// ---- Levels ----

static double decibels(double power) {
    return power > 0 ? 10 * log10(power) : SILENCE;
}

double tape_peak(const Tape *tape, Span span) {
    int peak = 0;
    for (int i = 2 * frame_at(span.from); i < 2 * frame_at(span.to); i++) {
        peak = greater_int(peak, abs(tape->samples[i]));
    }
    return decibels(square(peak / FULL_SCALE));
}

static double ear_power(const Tape *tape, Span span, Ear ear) {
    double sum = 0;
    for (int i = frame_at(span.from), end = frame_at(span.to); i < end; i++) {
        sum += square(tape->samples[2 * i + ear] / FULL_SCALE);
    }
    return sum / frame_at(span.to - span.from);
}

double tape_ear_rms(const Tape *tape, Span span, Ear ear) {
    return decibels(ear_power(tape, span, ear));
}

double tape_rms(const Tape *tape, Span span) {
    return decibels((ear_power(tape, span, EAR_LEFT) + ear_power(tape, span, EAR_RIGHT)) / 2);
}

// The 24th difference, scaled to pass the very top unchanged, is 30 dB down at 16 kHz and 72 dB
// down at 12 kHz. It leaves a peak 22 dB below the height of a sudden step.
double tape_click_peak(const Tape *tape, Span span) {
    constexpr int ORDER = 24;
    double last[2][ORDER] = {};
    double peak = 0;
    for (int first = 2 * frame_at(span.from), end = 2 * frame_at(span.to), i = first; i < end;
         i++) {
        double value = tape->samples[i] / FULL_SCALE;
        for (int order = 0; order < ORDER; order++) {
            double difference = (value - last[i % 2][order]) / 2;
            last[i % 2][order] = value;
            value = difference;
        }
        peak = i < first + 2 * ORDER ? 0 : greater(peak, fabs(value));
    }
    return decibels(square(peak));
}

// ---- Notes ----

constexpr int LOWEST_NOTE = 48;
constexpr int NOTES = 48;

// Goertzel's filter under a smooth window. Four frames are summed at a time, which is quicker and
// hardly dulls a note.
static double power_at(const Tape *tape, Span span, double hertz) {
    const int16_t *samples = &tape->samples[2 * frame_at(span.from)];
    int count = frame_at(span.to - span.from) / 4;
    double twice_cosine = 2 * cos(TAU * hertz * 4 / SAMPLE_RATE);
    double last = 0;
    double before = 0;
    for (int i = 0; i < count; i++) {
        int sum = 0;
        for (int j = 0; j < 8; j++) {
            sum += samples[8 * i + j];
        }
        double window = square(1 - square(2.0 * i / count - 1));
        double next = sum * window - before + twice_cosine * last;
        before = last;
        last = next;
    }
    double power = square(last) + square(before) - twice_cosine * last * before;
    return power / square(count * 8 * FULL_SCALE * 4 / 15);
}

static double note_power(const Tape *tape, Span span, int note) {
    return power_at(tape, span, 440 * exp2((note - 69) / 12.0));
}

double tape_level_at(const Tape *tape, Span span, double hertz) {
    return decibels(power_at(tape, span, hertz));
}

double tape_share_in_key(const Tape *tape, int tonic) {
    double in_key = 0;
    double all = 0;
    for (int slice = 0; slice < tape->frames / frame_at(0.5); slice++) {
        for (int note = LOWEST_NOTE; note < LOWEST_NOTE + NOTES; note++) {
            double power = note_power(tape, (Span){slice * 0.5, slice * 0.5 + 0.5}, note);
            in_key += "x.x.xx.x.x.x"[(note + 120 - tonic) % 12] == 'x' ? power : 0;
            all += power;
        }
    }
    return in_key / all;
}

static double correlation(const double *a, const double *b, int count) {
    double both = 0;
    double a_alone = 0;
    double b_alone = 0;
    for (int i = 0; i < count; i++) {
        both += a[i] * b[i];
        a_alone += square(a[i]);
        b_alone += square(b[i]);
    }
    return both / sqrt(a_alone * b_alone);
}

double tape_likeness(const Tape *tape, double beat) {
    int beats = (int)(tape_whole(tape).to / beat) - 1;
    double *levels = allocate(beats, NOTES * sizeof *levels);
    // Less each note's mean, or all music in one key would look alike.
    for (int note = 0; note < NOTES; note++) {
        double mean = 0;
        for (int i = 0; i < beats; i++) {
            Span span = {i * beat, (i + 1) * beat};
            levels[i * NOTES + note] = sqrt(note_power(tape, span, LOWEST_NOTE + note));
            mean += levels[i * NOTES + note] / beats;
        }
        for (int i = 0; i < beats; i++) {
            levels[i * NOTES + note] -= mean;
        }
    }
    int passage = (int)ceil(8 / beat);
    double most = 0;
    for (int lag = (int)ceil(2 / beat); lag * beat <= 60; lag++) {
        for (int i = 0; i + lag + passage <= beats; i++) {
            const double *first = &levels[i * NOTES];
            most = greater(most, correlation(first, first + lag * NOTES, passage * NOTES));
        }
    }
    free(levels);
    return most;
}
