#include "sound/source.h"

#include "core/scalar.h"
#include "sound/timbres.h"

// Partials thin out between these pitches, so that high notes are sweet and not shrill.
constexpr int BRIGHT_HERTZ = 4500;
constexpr int SHRILL_HERTZ = 11000;
constexpr double VIBRATO_HERTZ = 5.2;
constexpr double NOISE_RMS = 0.4;

// ---- Tones ----

static Tone tone_start(const ToneRecipe *recipe, double highest_pitch) {
    Tone tone = {};
    for (int p = 0; p < MOST_PARTIALS; p++) {
        double hertz = highest_pitch * recipe->partials[p].ratio;
        double kept = 1 - smooth_progress(hertz, BRIGHT_HERTZ, SHRILL_HERTZ);
        // Opposite signs keep the partials from all peaking together.
        tone.x[p] = recipe->partials[p].level * kept * (p % 3 == 2 ? -1 : 1);
    }
    return tone;
}

static void tone_tune(Tone *tone, const ToneRecipe *recipe, double pitch) {
    for (int p = 0; p < MOST_PARTIALS && recipe->partials[p].level > 0; p++) {
        double angle = TAU * pitch * recipe->partials[p].ratio / SAMPLE_RATE;
        double shrink = 1 - recipe->partials[p].damping / SAMPLE_RATE;
        tone->turn_x[p] = cos(angle) * shrink;
        tone->turn_y[p] = sin(angle) * shrink;
    }
}

static void tone_render(Source *source, double pitch, Block *restrict out) {
    const ToneRecipe *recipe = timbre_tone(source->timbre);
    Tone *tone = &source->tone;
    if (recipe->vibrato > 0) {
        tone->age += BLOCK_SECONDS;
        double depth = recipe->vibrato * progress(tone->age, 0.1, 0.5);
        pitch *= 1 + depth * sin(TAU * VIBRATO_HERTZ * tone->age);
    }
    if (pitch != source->pitch) {
        source->pitch = pitch;
        tone_tune(tone, recipe, pitch);
    }
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (int p = 0; p < MOST_PARTIALS; p++) {
            double x = tone->x[p];
            tone->x[p] = x * tone->turn_x[p] - tone->y[p] * tone->turn_y[p];
            tone->y[p] = x * tone->turn_y[p] + tone->y[p] * tone->turn_x[p];
        }
        const double *y = tone->y;
        out->samples[i] = ((y[0] + y[2]) + (y[4] + y[6])) + ((y[1] + y[3]) + (y[5] + y[7]));
    }
}

// ---- Noises ----

typedef struct {
    double step, gain;
} Tuning;

static Tuning filter_tuning(double hertz, double resonance) {
    double step = tan(PI * lesser(hertz, SHRILL_HERTZ) / SAMPLE_RATE);
    return (Tuning){step, 1 / (1 + step * (step + 1 / resonance))};
}

// A trapezoidal state-variable filter, which stays stable however fast it is swept.
static Filter filter_step(Filter *state, Tuning tuning, double input) {
    double band = tuning.gain * (state->band + tuning.step * (input - state->low));
    double low = state->low + tuning.step * band;
    *state = (Filter){2 * band - state->band, 2 * low - state->low};
    return (Filter){band, low};
}

static void noise_drift(Noise *noise, const NoiseRecipe *recipe) {
    noise->drift_share += recipe->drifts * BLOCK_SECONDS;
    if (noise->drift_share >= 1) {
        noise->drift_share -= 1;
        noise->drift_from = noise->drift_to;
        noise->drift_to = rng_range(&noise->rng, -1, 1);
    }
    double share = smooth_progress(noise->drift_share, 0, 1);
    noise->drift = lerp(noise->drift_from, noise->drift_to, share);
}

// Chops steady hiss into bursts that come at random, with about the same power in all.
static void noise_granulate(Noise *noise, const NoiseRecipe *recipe, Block *hiss) {
    double fade = 1 - 1 / (recipe->grain_seconds * SAMPLE_RATE);
    double loudest = lesser(2.2 / sqrt(recipe->grains * recipe->grain_seconds), 3);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        if (rng_chance(&noise->rng, recipe->grains / SAMPLE_RATE)) {
            noise->grain = loudest * rng_range(&noise->rng, 0.3, 1);
        }
        noise->grain *= fade;
        hiss->samples[i] *= noise->grain;
    }
}

static void noise_render(Source *source, double pitch, Block *out) {
    const NoiseRecipe *recipe = timbre_noise(source->timbre);
    Noise *noise = &source->noise;
    noise_drift(noise, recipe);
    pitch *= exp2(recipe->drift_octaves * noise->drift);

    // A narrow or low band lets less through; make up for it, so that a level means one thing.
    double passed = PI * pitch * recipe->resonance / SAMPLE_RATE;
    double level = NOISE_RMS * sqrt(3 / passed) * (1 + recipe->drift_level * noise->drift);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        out->samples[i] = rng_range(&noise->rng, -level, level);
    }
    if (recipe->grains > 0) {
        noise_granulate(noise, recipe, out);
    }

    // A band's skirt alone would leave a thin hiss on top of everything.
    Tuning band = filter_tuning(pitch, recipe->resonance);
    Tuning top = filter_tuning(lesser(pitch * 2.5, 7500), 0.7);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        double banded = filter_step(&noise->band, band, out->samples[i]).band;
        out->samples[i] = filter_step(&noise->top, top, banded).low;
    }
}

// ---- Either ----

Source source_start(Timbre timbre, double highest_pitch, uint64_t seed) {
    if (timbre < TONE_COUNT) {
        return (Source){timbre, .tone = tone_start(timbre_tone(timbre), highest_pitch)};
    }
    return (Source){timbre, .noise = {.rng = rng_seeded(seed, timbre), .grain = 1}};
}

void source_render(Source *source, double pitch, Block *out) {
    if (source->timbre < TONE_COUNT) {
        tone_render(source, pitch, out);
    } else {
        noise_render(source, pitch, out);
    }
}
