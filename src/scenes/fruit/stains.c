#include "scenes/fruit/stains.h"

#include <string.h>

#include "draw/ease.h"
#include "scenes/fruit/texture.h"

constexpr double LIFE = 8.0;
constexpr double SPLASH_WIDTH = 176.0;
constexpr double SPLASH_HEIGHT = 124.0;
constexpr double SHARPNESS = 1.3;    // the picture is made this much larger, for the biggest fruit
constexpr double SPLASH_LEAD = 0.08; // how far, in widths, its middle is past the place of the cut
constexpr double FULL = 4096.0;      // the depth, as stored in a pixel, at a blob's centre

// Blobs add up before the edge is drawn, so neighbours flow together as liquid does. One that
// would leave the picture's ellipse is left out.
static void pour(Image *image, Vec2 centre, double radius) {
    double scale = image->width / SPLASH_WIDTH;
    centre.x -= SPLASH_LEAD * SPLASH_WIDTH;
    double reach = radius * 1.7;
    if (hypot(centre.x / (SPLASH_WIDTH / 2 - reach), centre.y / (SPLASH_HEIGHT / 2 - reach)) >
        0.97) {
        return;
    }
    Vec2 at = vec2_along(vec2(image->width / 2.0, image->height / 2.0), centre, scale);
    reach *= scale;
    for (int y = (int)(at.y - reach); y < (int)(at.y + reach); y++) {
        for (int x = (int)(at.x - reach); x < (int)(at.x + reach); x++) {
            double inside = 1 - (square(x - at.x) + square(y - at.y)) / square(reach);
            image->pixels[y * image->width + x] += (uint32_t)(FULL * square(greater(inside, 0)));
        }
    }
}

// A finger of juice that thins out and ends in a bead, with loose drops beyond.
static void pour_finger(Image *image, Rng *rng, double angle) {
    Vec2 way = vec2(cos(angle) * 1.25 + 0.3, sin(angle) * 0.85);
    double length = lerp(27, 52, square(rng_unit(rng))) + 12 * greater(cos(angle), 0);
    double girth = rng_range(rng, 3.5, 7);
    for (int step = 22; step < length; step += 3) {
        pour(image, vec2_scale(way, step), girth * lerp(1, 0.3, progress(step, 22, length - 6)));
    }
    pour(image, vec2_scale(way, length), girth * 0.7);
    double beyond = length + rng_range(rng, 9, 22);
    pour(image, vec2_scale(way, beyond), rng_range(rng, 1.2, 3.4));
}

// A puddle is round at its edge and flat on top.
static double bulge(double depth) {
    return ease_out(progress(depth, 0.3, 1.8));
}

static void paint_splash(Image *image, const Art *art, const Stage *stage) {
    Rng rng = rng_seeded(art->variant, 1);
    for (int i = 0; i < 6; i++) {
        double x = rng_range(&rng, -20, 28);
        double y = rng_range(&rng, -16, 16);
        pour(image, vec2(x, y), rng_range(&rng, 14, 23));
    }
    for (int i = 0; i < 13; i++) {
        pour_finger(image, &rng, (i + rng_unit(&rng)) * TAU / 13);
    }
    for (int i = 0; i < 36; i++) {
        double x = rng_range(&rng, -85, 120);
        double y = rng_normal(&rng) * 32;
        pour(image, vec2(x, y), rng_range(&rng, 0.8, 2.2));
    }
    // Each pixel is lit by the slope down to it from the next row, which is still a depth.
    for (int i = 0; i < image->width * (image->height - 1); i++) {
        double depth = image->pixels[i] / FULL;
        if (depth > 0) {
            double slope = bulge(image->pixels[i + image->width] / FULL) - bulge(depth);
            Colour colour =
                colour_mix(rgb(0xa89898), WHITE, clamp(0.7 + 2.8 * slope * stage->scale, 0, 1));
            Vec2 at =
                vec2_scale(vec2(i % image->width, (double)i / image->width), 1 / stage->scale);
            double soaked = progress(depth, 0.8, 2.2) * texture_noise(at.x / 17, at.y / 13);
            image->pixels[i] = colour_pixel(
                colour_faded(colour, smooth_progress(depth, 0.3, 0.5) * (1 - 0.25 * soaked)));
        }
    }
}

#define SPLASH(number)                                                                             \
    {.paint = paint_splash,                                                                        \
     .width = SHARPNESS * SPLASH_WIDTH,                                                            \
     .height = SHARPNESS * SPLASH_HEIGHT,                                                          \
     .variant = (number)}

static const Art SPLASHES[] = {SPLASH(1), SPLASH(2), SPLASH(3), SPLASH(4)};
static const Art TRICKLE = {.svg = "fruit/trickle.svg", .width = 16};

void stains_prepare(Canvas *canvas) {
    for (int i = 0; i < COUNT_OF(SPLASHES); i++) {
        sprite_prepare(canvas, &SPLASHES[i]);
    }
    sprite_prepare(canvas, &TRICKLE);
}

static void forget_oldest(Stains *stains) {
    memmove(stains->all, stains->all + 1, --stains->count * sizeof(Stain));
}

void stains_add(Stains *stains, Rng *rng, Circle where, double angle, Colour colour) {
    if (stains->count == MOST_STAINS) {
        forget_oldest(stains);
    }
    Stain *stain = &stains->all[stains->count++];
    *stain = (Stain){.at = where.centre, .angle = angle, .colour = colour, .opacity = 1};
    stain->width = where.radius * rng_range(rng, 3.8, 4.5);
    stain->shape = &SPLASHES[rng_below(rng, COUNT_OF(SPLASHES))];
    for (int i = 0; i < STAIN_RUNS; i++) {
        stain->runs[i].x = where.radius * (rng_range(rng, 0.1, 0.4) - 0.5 * i);
        stain->runs[i].y = where.radius * rng_range(rng, 1.2, 3.4);
    }
}

void stains_tick(Stains *stains, double bustle) {
    double crowd = lerp(8, 3, bustle);
    for (int i = 0; i < stains->count; i++) {
        Stain *stain = &stains->all[i];
        stain->age += TICK_SECONDS;
        double hurry = i < stains->count - crowd ? lerp(1.5, 5, bustle) * TICK_SECONDS : 0;
        stain->opacity = clamp(stain->opacity - hurry, 0, 1 - stain->age / LIFE);
    }
    while (stains->count > 0 && stains->all[0].opacity <= 0) {
        forget_oldest(stains);
    }
}

// Fresh juice is bright; it darkens as it soaks in, so that it never competes with the fruit.
static Colour present_colour(const Stain *stain, Colour light) {
    Colour soaked = colour_mix(WHITE, rgb(0xffe4c8), ease_out(stain->age / 2));
    return colour_faded(colour_lit(colour_lit(stain->colour, soaked), light),
                        lerp(1, 0.68, smooth_progress(stain->age, 0.2, 1.5)) *
                            smooth_progress(stain->opacity, 0, 0.7));
}

// On an octagon, to spare the picture's empty corners.
static void draw_splash(Canvas *canvas, const Stain *stain, Colour colour) {
    static const Vec2 octagon[] = {{0.29, 0}, {0.71, 0}, {1, 0.29}, {1, 0.71},
                                   {0.71, 1}, {0.29, 1}, {0, 0.71}, {0, 0.29}};
    Sprite sprite = sprite_prepare(canvas, stain->shape);
    Vec2 turn = vec2_polar(stain->angle, stain->width * lerp(0.55, 1, ease_out(stain->age / 0.12)));
    Vertex corners[COUNT_OF(octagon)];
    for (int i = 0; i < COUNT_OF(octagon); i++) {
        Vec2 at = vec2(octagon[i].x - 0.5 + SPLASH_LEAD, (octagon[i].y - 0.5) * sprite.aspect);
        corners[i] = (Vertex){vec2_add(stain->at, vec2_turn(at, turn)), colour, octagon[i]};
        if (i >= 2) {
            canvas_triangle(canvas, sprite.texture, corners[0], corners[i - 1], corners[i]);
        }
    }
}

static void draw_runs(Canvas *canvas, const Stain *stain, Colour colour) {
    for (int i = 0; i < STAIN_RUNS; i++) {
        double girth = stain->width * (0.07 - 0.02 * i);
        Box run = {stain->at.x + stain->runs[i].x - girth / 2, stain->at.y + 0.06 * stain->width,
                   girth, stain->runs[i].y * ease_out(stain->age / LIFE)};
        sprite_stretch(canvas, &TRICKLE, run, colour);
    }
}

// SDL's own renderer is slow enough that a stain is shown for only the first part of its life.
void stains_draw(const Stains *stains, Canvas *canvas, Colour light) {
    Colour colours[MOST_STAINS];
    for (int i = 0; i < stains->count; i++) {
        const Stain *stain = &stains->all[i];
        colours[i] = colour_faded(present_colour(stain, light),
                                  canvas->software ? progress(stain->opacity, 0.6, 0.85) : 1);
        draw_runs(canvas, stain, colours[i]);
    }
    for (int i = 0; i < stains->count; i++) {
        draw_splash(canvas, &stains->all[i], colours[i]);
    }
}
