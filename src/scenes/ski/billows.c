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
    {19, 7, 15, 6, 0.62, false},
    {12, 3, 13.5, 8, 0.34, true},
    {5.5, 0.5, 11.5, 10, 0.12, false},
    {-1.5, -1, 9.5, 13, 0, false},
};

#define CURL 11.0 // metres along a shell over which it bends from upright to level

static Vec2 place_on(const Shot *shot, const Shell *shell, double along) {
    double risen = 1 - exp(-along / CURL);
    double upright = lesser(fabs(shell->height), CURL);
    return shot_snow(shot, shot->avalanche - shell->lag - along + upright * risen,
                     shell->height * risen);
}

static void draw_shell(const Shot *shot, int index) {
    const Shell *shell = &SHELLS[index];
    double spacing = shell->size * 0.42;
    double rolled = shot->seconds * shell->pace;
    double length = shot->avalanche - shell->lag - shot->seen.from + CURL + shell->size;
    Colour tint = daylight_snow(&shot->daylight, shell->shade);
    for (int64_t billow = (int64_t)floor((rolled + length) / spacing);
         (double)billow * spacing > rolled; billow--) {
        Rng rng = rng_seeded((uint64_t)billow, (uint64_t)index);
        double along = (double)billow * spacing - rolled;
        double girth = rng_range(&rng, 0.8, 1.15);
        double phase = rng_range(&rng, 0, TAU) + shot->seconds * 2.6;
        double size = shell->size * girth * (1 + 0.07 * sin(phase)) * sqrt(1 - exp(-along / 7)) *
                      shot->lens.scale;
        Vec2 at = vec2_add(place_on(shot, shell, along), vec2_polar(phase, size * 0.07));
        if (shell->carries_trees && billow % 3 == 0) {
            art_draw(shot->canvas, PICTURE_PINE_FULL, vec2_along(at, vec2(0.27, -0.27), size),
                     size * 0.26, phase, tint);
        }
        art_draw(shot->canvas, PICTURE_BILLOW, at, size,
                 0.9 * exp(-along / CURL) + 0.25 * sin(phase), tint);
    }
}

void billows_draw(const Shot *shot) {
    for (int i = 0; i < COUNT_OF(SHELLS) && shot->avalanche > shot->seen.from - CURL; i++) {
        draw_shell(shot, i);
    }
}
