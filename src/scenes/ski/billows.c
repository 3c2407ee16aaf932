// The avalanche is a few shells of billows, one inside another. In each, billows stream forward
// along the top, roll down the front and shrink away under its toe.
#include "core/rng.h"
#include "scenes/ski/art.h"
#include "scenes/ski/shot.h"

typedef struct {
    double height; // metres above the snow that it levels out at
    double lag;    // of its toe behind the front
    double size;   // of a billow
    double pace;   // m/s along the shell
    double shade;
    bool carries_trees;
} Shell;

static const Shell SHELLS[] = {
    {17, 6, 17, 6, 1, false},
    {10, 3.5, 15, 8.5, 0.3, true},
    {3, 0.5, 11.5, 12, 0, false},
};

constexpr double CURL = 11.0; // metres along a shell over which it bends from upright to level

// `loft` scales the height, as no two billows fly at the same one.
static Vec2 place_on(const Shot *shot, const Shell *shell, double along, double loft) {
    double risen = 1 - exp(-along / CURL);
    double upright = lesser(shell->height, CURL);
    return shot_snow(shot, shot->avalanche - shell->lag - along + upright * risen,
                     shell->height * loft * risen);
}

static void draw_shell(const Shot *shot, int index) {
    const Shell *shell = &SHELLS[index];
    double spacing = shell->size * 0.47;
    double rolled = shot->seconds * shell->pace;
    double length = shot->avalanche - shell->lag - shot->seen.from + CURL + shell->size;
    Colour tint = colour_mix(shot->spotlight, shot->daylight.snow_shade, sqrt(shell->shade));
    tint = colour_mix(tint, shot->daylight.sky, 0.25 * square(shell->shade));
    for (int64_t billow = (int64_t)floor((rolled + length) / spacing);
         (double)billow * spacing > rolled; billow--) {
        Rng rng = rng_seeded((uint64_t)billow, (uint64_t)index);
        double along = (double)billow * spacing - rolled;
        double girth = rng_range(&rng, 0.85, 1.25);
        double loft = rng_range(&rng, 0.78, 1.18);
        double phase = rng_range(&rng, 0, TAU) + shot->seconds * 2.6;
        double size = shell->size * girth * (1 + 0.07 * sin(phase)) * sqrt(1 - exp(-along / 7)) *
                      shot->lens.scale;
        Vec2 at = vec2_add(place_on(shot, shell, along, loft), vec2_polar(phase, size * 0.07));
        if (shell->carries_trees && billow % 3 == 0) {
            art_draw(shot->canvas, PICTURE_PINE_FULL, vec2_along(at, vec2(0.24, -0.3), size),
                     3.2 * shot->lens.scale * progress(along, 0, 8), phase, tint);
        }
        art_draw(shot->canvas, PICTURE_BILLOW, at, size,
                 0.9 * exp(-along / CURL) + 0.25 * sin(phase), tint);
    }
}

void billows_draw_spindrift(const Shot *shot) {
    const double spacing = 4.5;
    double rolled = shot->seconds * 14;
    double length = shot->avalanche - shot->seen.from + CURL;
    for (int64_t puff = (int64_t)ceil(rolled / spacing); (double)puff * spacing < rolled + length;
         puff++) {
        double along = (double)puff * spacing - rolled;
        double x = shot->avalanche + 1 - along;
        Colour colour = colour_faded(shot->spotlight, 0.75 * progress(along, 0, 6));
        Upright wisp = {shot_snow(shot, x, -1.9 + 0.5 * sin((double)puff * 2.4)),
                        12 * shot->lens.scale, shot_slant(shot, x), colour, colour};
        art_skew(shot->canvas, PICTURE_PUFF, wisp, vec2(1, 0), vec2(0, -0.3));
    }
}

void billows_draw(const Shot *shot) {
    for (int i = 0; i < COUNT_OF(SHELLS) && shot->avalanche > shot->seen.from - CURL; i++) {
        draw_shell(shot, i);
    }
}
