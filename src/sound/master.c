#include "sound/master.h"

#include "core/scalar.h"

// ---- Reverb: eight delay lines that feed one another ----

// In samples. They are primes, so that their echoes never line up into a ring.
static const unsigned DIFFUSER_LENGTHS[REVERB_DIFFUSERS] = {167, 431, 659};
static const unsigned LINE_LENGTHS[REVERB_LINES] = {1559, 1831, 2131, 2459, 2777, 3119, 3491, 3907};

constexpr double FEEDBACK = 0.8;    // about 1.7 s to fall by 60 dB
constexpr double BRIGHTNESS = 0.55; // highs die sooner, as in a real room
constexpr double RUMBLE_SHARE =
    0.025; // what is below about 190 Hz stays dry, or the mix turns to mud
constexpr double DIFFUSION = 0.62;
constexpr double WETNESS = 0.22;

static unsigned slot(const Reverb *reverb, unsigned ago) {
    return (reverb->now - ago) % REVERB_MEMORY;
}

// All-pass filters smear a tap into a wash before it starts to echo.
static double diffuse(Reverb *reverb, double sample) {
    for (int i = 0; i < REVERB_DIFFUSERS; i++) {
        double delayed = reverb->diffusers[i][slot(reverb, DIFFUSER_LENGTHS[i])];
        double stored = sample + DIFFUSION * delayed;
        reverb->diffusers[i][slot(reverb, 0)] = stored;
        sample = delayed - DIFFUSION * stored;
    }
    return sample;
}

void reverb_render(Reverb *reverb, Bus *bus) {
    double *echo = reverb->dulled;
    for (int i = 0; i < BLOCK_FRAMES; i++, reverb->now++) {
        reverb->rumble = lerp(reverb->rumble, bus->room.samples[i], RUMBLE_SHARE);
        double input = diffuse(reverb, bus->room.samples[i] - reverb->rumble);
        double sum = 0;
        for (int line = 0; line < REVERB_LINES; line++) {
            double delayed = reverb->lines[line][slot(reverb, LINE_LENGTHS[line])];
            echo[line] = lerp(echo[line], delayed, BRIGHTNESS);
            sum += echo[line];
        }
        // A Householder reflection mixes the lines and keeps their energy.
        for (int line = 0; line < REVERB_LINES; line++) {
            double mixed = echo[(line + 3) % REVERB_LINES] - sum * 2 / REVERB_LINES;
            reverb->lines[line][slot(reverb, 0)] = input + FEEDBACK * mixed;
        }
        bus->left.samples[i] += WETNESS * (echo[0] - echo[3] + echo[5] - echo[6]);
        bus->right.samples[i] += WETNESS * (echo[1] - echo[2] + echo[4] - echo[7]);
    }
}

// ---- Limiter ----

constexpr double RECOVERY_LAG = 0.15;

void limiter_render(Limiter *limiter, Bus *bus) {
    // The gain at the end of the held block suits both it and the next, so both ends of every ramp
    // are safe, and so is all that lies between them.
    double next_peak = greater(block_peak(&bus->left), block_peak(&bus->right));
    double peak = greater(greater(limiter->held_peak, next_peak), LIMITER_CEILING);
    double recovered = block_follow(limiter->reduction, 0, RECOVERY_LAG);
    double reduction = greater(recovered, 1 - LIMITER_CEILING / peak);

    Bus out = {};
    bus_add(&out, &limiter->held, 1 - limiter->reduction, 1 - reduction);
    *limiter = (Limiter){*bus, next_peak, reduction};
    *bus = out;
}
