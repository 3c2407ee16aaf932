#include "ski/terrain.h"

#include "core/rng.h"
#include "core/vec2.h"

constexpr double SUMMIT = 100;
constexpr double FIRST_FREQUENCY = 0.01;
constexpr double MOST_DETUNING = 0.15;
constexpr uint64_t TERRAIN_STREAM = 0x7e44a1;

static void set_wave(Terrain *terrain, int wave, double first_amplitude, double tuning,
                     double phase) {
    double octave = 1 << wave;
    terrain->amplitude[wave] = first_amplitude / octave;
    terrain->frequency[wave] = FIRST_FREQUENCY * octave * tuning;
    terrain->phase[wave] = phase;
    terrain->sharpest_bend += terrain->amplitude[wave] * square(terrain->frequency[wave]);
}

Terrain terrain_textbook() {
    static const double phases[TERRAIN_WAVES] = {2.2732759670025980, 5.8621709584592345,
                                                 5.2344673233931570, 2.0513076747444825};
    Terrain terrain = {.trend = 0.1};
    for (int wave = 0; wave < TERRAIN_WAVES; wave++) {
        set_wave(&terrain, wave, 30, 1, phases[wave]);
    }
    return terrain;
}

Terrain terrain_seeded(uint64_t seed) {
    Rng rng = rng_seeded(seed, TERRAIN_STREAM);
    Terrain terrain = {.trend = 0.35};
    for (int wave = 0; wave < TERRAIN_WAVES; wave++) {
        double tuning = rng_range(&rng, 1 - MOST_DETUNING, 1 + MOST_DETUNING);
        double phase = rng_range(&rng, 0, TAU);
        set_wave(&terrain, wave, 12, tuning, phase);
    }
    return terrain;
}

// The cosine and sine to 1e-13, by Taylor's series at a quarter of the angle, doubled twice. The
// terrain is most of a flight's work, and unlike libm's this has no branch, so it is vectorised.
static inline Vec2 direction(double angle) {
    double turns = angle * (1 / TAU);
    turns -= (int)turns;
    turns -= (int)(2 * turns);
    double t = turns * (TAU / 4), t2 = t * t, t4 = t2 * t2;
    double cosine =
        1 - t2 * (1. / 2) + t4 * (1. / 24 - t2 * (1. / 720)) +
        t4 * t4 *
            (1. / 40320 - t2 * (1. / 3628800) + t4 * (1. / 479001600 - t2 * (1. / 87178291200)));
    double sine = t * (1 - t2 * (1. / 6) + t4 * (1. / 120 - t2 * (1. / 5040)) +
                       t4 * t4 * (1. / 362880 - t2 * (1. / 39916800) + t4 * (1. / 6227020800)));
    Vec2 half = vec2_turn(vec2(cosine, sine), vec2(cosine, sine));
    return vec2_turn(half, half);
}

Ground terrain_at(const Terrain *terrain, double x) {
    double rise[TERRAIN_WAVES], lean[TERRAIN_WAVES];
    for (int wave = 0; wave < TERRAIN_WAVES; wave++) {
        Vec2 arm = direction(terrain->frequency[wave] * x + terrain->phase[wave]);
        rise[wave] = terrain->amplitude[wave] * arm.y;
        lean[wave] = terrain->amplitude[wave] * arm.x;
    }
    Ground ground = {.height = SUMMIT - terrain->trend * x, .slope = -terrain->trend};
    for (int wave = 0; wave < TERRAIN_WAVES; wave++) {
        ground.height += rise[wave];
        ground.slope += lean[wave] * terrain->frequency[wave];
        ground.bend -= rise[wave] * square(terrain->frequency[wave]);
    }
    return ground;
}

double terrain_height(const Terrain *terrain, double x) {
    return terrain_at(terrain, x).height;
}

// From one sample to the next, each wave turns by the same angle.
void terrain_profile(const Terrain *terrain, double x, double spacing, int count, double *heights) {
    for (int i = 0; i < count; i++) {
        heights[i] = SUMMIT - terrain->trend * (x + i * spacing);
    }
    for (int wave = 0; wave < TERRAIN_WAVES; wave++) {
        double frequency = terrain->frequency[wave];
        Vec2 arm = vec2_polar(frequency * x + terrain->phase[wave], terrain->amplitude[wave]);
        Vec2 turn = vec2_polar(frequency * spacing, 1);
        for (int i = 0; i < count; i++) {
            heights[i] += arm.y;
            arm = vec2_turn(arm, turn);
        }
    }
}

double ground_tilt(Ground ground) {
    return degrees(atan(ground.slope));
}
