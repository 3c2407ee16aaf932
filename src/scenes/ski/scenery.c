// Scenery keeps off the rider's line: it stands on a shaded bank behind it, or lower down the face
// of the snow in front. All of it follows from its place on the mountain.
#include "core/rng.h"
#include "draw/mesh.h"
#include "draw/shapes.h"
#include "scenes/ski/art.h"
#include "scenes/ski/shot.h"

constexpr int MOST_COLUMNS = 128;
constexpr int SMOKE_PUFFS = 9;
enum { BANK_STREAM = 0x5ce0, FACE_STREAM, RIPPLE_STREAM };

constexpr double BANK_TREE_SPACING = 3.4;
constexpr double FACE_TREE_SPACING = 6.0;
constexpr double RIPPLE_SPACING = 4.5;
constexpr double CABIN_SPACING = 130.0;
constexpr double CABIN_WIDTH = 9.8;
constexpr double BRINK = 9.0; // nothing stands this near a chasm

static Rng cell_rng(const Shot *shot, int64_t cell, uint64_t stream) {
    return rng_seeded(shot->game->seed + (uint64_t)cell * 0x10001, stream);
}

static bool firm_ground(Span solid, double x) {
    return solid.from + BRINK < x && x < solid.to - BRINK;
}

// The part of `solid` that is within `margin` of the picture.
static Span in_sight(const Shot *shot, Span solid, double margin) {
    return span_overlap(solid, (Span){shot->seen.from - margin, shot->seen.to + margin});
}

// ---- The bank ----

static double bank_height(Span solid, double x) {
    double height = 2.7 + 0.9 * sin(x * 0.061) + 0.45 * sin(x * 0.147 + 1);
    double to_brink = lesser(x - solid.from, solid.to - x);
    return height * (1 - square(progress(to_brink, BRINK, 0)));
}

static void draw_bank(const Shot *shot, Span solid) {
    Span span = in_sight(shot, solid, 1);
    double step = span.to - span.from < 2 * (MOST_COLUMNS - 3) ? 2 : 8;
    double first = floor(span.from / step);
    int count = lesser_int((int)(ceil(span.to / step) - first) + 1, MOST_COLUMNS);
    Colour light = daylight_snow(&shot->daylight, 0.36);
    Colour shade = daylight_snow(&shot->daylight, 0.78);
    Vertex crest[MOST_COLUMNS];
    Vertex foot[MOST_COLUMNS];
    for (int i = 0; i < count; i++) {
        double x = clamp((first + i) * step, span.from, span.to);
        foot[i] = vertex(shot_snow(shot, x, -0.3), shade);
        crest[i] = vertex(foot[i].at, light);
        crest[i].at.y -= (bank_height(solid, x) + 0.3) * shot->lens.scale;
    }
    mesh_fill(shot->canvas, crest, foot, count);
    mesh_feather(shot->canvas, crest, count, -1);
}

// ---- Cabins ----

// A cell's cabin stands on its flattest ground, if that is flat enough. NAN where there is none.
static double cabin_site(const Shot *shot, int64_t cell) {
    double site = NAN;
    double least_slope = 0.36;
    for (int i = 1; i <= 4; i++) {
        double x = ((double)cell + i / 6.0 + 0.1) * CABIN_SPACING;
        double slope = fabs(terrain_at(&shot->game->conditions.terrain, x).slope);
        if (slope < least_slope) {
            least_slope = slope;
            site = x;
        }
    }
    return site;
}

static void draw_smoke(const Shot *shot, Vec2 chimney, double wind) {
    for (int i = 0; i < SMOKE_PUFFS; i++) {
        double age = fmod(shot->seconds * 0.22 + (double)i / SMOKE_PUFFS, 1);
        Vec2 way = vec2((wind * 0.8 - 2.5) * age * age + 0.3 * sin(age * 9), -5.5 * age);
        art_draw(shot->canvas, PICTURE_PUFF, vec2_along(chimney, way, shot->lens.scale),
                 (0.8 + 2.2 * age) * shot->lens.scale, i + age,
                 colour_faded(shot->daylight.snow, 0.85 * (1 - age) * progress(age, 0, 0.1)));
    }
}

static void draw_cabin(const Shot *shot, Span solid, double x) {
    double width = CABIN_WIDTH * shot->lens.scale;
    Vec2 foot = shot_snow(shot, x, bank_height(solid, x) - 1.9);
    Colour light = daylight_snow(&shot->daylight, 0.25);
    draw_smoke(shot, vec2_along(foot, vec2(-0.23, -0.86), width),
               wind_at(&shot->game->conditions.wind, x));
    art_stand(shot->canvas, PICTURE_CABIN, (Upright){foot, width, 0, light, light});
    art_stand(shot->canvas, PICTURE_CABIN_WINDOWS, (Upright){foot, width, 0, WHITE, WHITE});
    art_draw(shot->canvas, PICTURE_GLOW, vec2_along(foot, vec2(0, -0.37), width), width * 1.1, 0,
             colour_faded(rgb(0xffb45c), 0.45 * shot->daylight.dark));
}

// ---- Pines ----

// They sway in the wind, and those on the bank go down before the avalanche.
static void draw_pine(const Shot *shot, double x, Upright upright, Picture picture) {
    double wind = wind_at(&shot->game->conditions.wind, x);
    double felled = picture == PICTURE_PINE_FULL ? 0 : smooth_progress(shot->avalanche - x, -9, 7);
    upright.lean =
        0.008 * wind + (0.008 + 0.002 * fabs(wind)) * sin(shot->seconds * 1.7 + x) + 1.5 * felled;
    upright.top.alpha = upright.bottom.alpha = (float)progress(felled, 1, 0.6);
    art_stand(shot->canvas, picture, upright);
}

// How likely a tree is: pines grow in groves.
static double grove(double x) {
    return 0.22 + 0.55 * sin(x * 0.083 + 0.4) + 0.3 * sin(x * 0.031 + 1);
}

static void draw_bank_pines(const Shot *shot, Span solid, Picture picture, double haze) {
    Span span = in_sight(shot, solid, 8);
    Colour top = daylight_snow(&shot->daylight, haze);
    Colour bottom = daylight_snow(&shot->daylight, haze + 0.4);
    for (int64_t cell = (int64_t)floor(span.from / BANK_TREE_SPACING);
         (double)cell * BANK_TREE_SPACING < span.to; cell++) {
        Rng rng = cell_rng(shot, cell * PICTURE_COUNT + picture, BANK_STREAM);
        double x = ((double)cell + rng_unit(&rng)) * BANK_TREE_SPACING;
        if (rng_chance(&rng, 0.6 * grove(x)) && firm_ground(solid, x)) {
            double width = rng_range(&rng, 2.6, 4.6) * shot->lens.scale;
            Vec2 foot = shot_snow(shot, x, bank_height(solid, x) - 1.3);
            draw_pine(shot, x, (Upright){foot, width, 0, top, bottom}, picture);
        }
    }
}

void scenery_draw_behind(const Shot *shot, Span solid) {
    draw_bank_pines(shot, solid, PICTURE_PINE_TALL, 0.2);
    draw_bank_pines(shot, solid, PICTURE_PINE_SQUAT, 0.08);
    Span span = in_sight(shot, solid, CABIN_WIDTH);
    for (int64_t cell = (int64_t)floor(span.from / CABIN_SPACING);
         (double)cell * CABIN_SPACING < span.to; cell++) {
        double x = cabin_site(shot, cell);
        if (firm_ground(solid, x - 6) && firm_ground(solid, x + 6) &&
            shot_sees(shot, x, CABIN_WIDTH)) {
            draw_cabin(shot, solid, x);
        }
    }
    draw_bank(shot, solid);
}

// ---- The face ----

// The sun and the moon are ahead and beyond, so shadows fall back and toward the eye.
static void draw_pine_shadow(const Shot *shot, double x, Vec2 foot, double width) {
    Colour shade = colour_mix(shot->daylight.snow_shade, shot->daylight.forest, 0.2);
    Upright shadow = {foot, width, 0.6 * shot_slant(shot, x), colour_faded(shade, 0.05),
                      colour_faded(shade, 0.55)};
    art_skew(shot->canvas, PICTURE_FAR_PINE, shadow, vec2(0.8, 0.2), vec2(-0.72, 0.26));
}

// A row of pines whose feet are some `depth` metres down the face, so that no tip reaches the
// piste.
static void draw_face_row(const Shot *shot, Span solid, double depth, bool shadows) {
    Span span = in_sight(shot, solid, 12);
    Colour top = daylight_snow(&shot->daylight, progress(depth, 10, 70));
    Colour bottom = daylight_snow(&shot->daylight, progress(depth, -10, 50));
    for (int64_t cell = (int64_t)floor(span.from / FACE_TREE_SPACING);
         (double)cell * FACE_TREE_SPACING < span.to; cell++) {
        Rng rng = cell_rng(shot, cell * 256 + (int)depth, FACE_STREAM);
        double x = ((double)cell + rng_unit(&rng)) * FACE_TREE_SPACING;
        if (rng_chance(&rng, grove(x * 0.8 + depth * 1.5 + 20) - 0.1) && firm_ground(solid, x)) {
            double width = rng_range(&rng, 3.4, 5.6) * shot->lens.scale;
            Vec2 foot = shot_snow(shot, x, -depth - 5 * rng_unit(&rng));
            if (shadows) {
                draw_pine_shadow(shot, x, foot, width);
            } else {
                draw_pine(shot, x, (Upright){foot, width, 0, top, bottom}, PICTURE_PINE_FULL);
            }
        }
    }
}

// Ripples that the wind has cut. They give the eye something to measure the rider's speed by.
static void draw_ripples(const Shot *shot, Span solid) {
    Span span = in_sight(shot, solid, BRINK);
    for (int64_t cell = (int64_t)floor(span.from / RIPPLE_SPACING);
         (double)cell * RIPPLE_SPACING < span.to; cell++) {
        Rng rng = cell_rng(shot, cell, RIPPLE_STREAM);
        double x = (double)cell * RIPPLE_SPACING;
        double depth = 1.8 + 22 * square(rng_unit(&rng));
        double reach = rng_range(&rng, 1.2, 3) + 0.1 * depth;
        Colour shade = colour_faded(shot->daylight.snow_shade, 0.38);
        if (firm_ground(solid, x)) {
            shape_ribbon(shot->canvas,
                         (Knot[]){{shot_snow(shot, x - reach, -depth - 0.3), 0, shade},
                                  {shot_snow(shot, x + reach / 4, -depth),
                                   0.07 * reach * shot->lens.scale, shade},
                                  {shot_snow(shot, x + reach, -depth), 0, shade}},
                         3);
        }
    }
}

void scenery_draw_in_front(const Shot *shot, Span solid) {
    static const double depths[] = {15, 24, 38, 56};
    draw_ripples(shot, solid);
    for (int row = 0; row < COUNT_OF(depths); row++) {
        draw_face_row(shot, solid, depths[row], true);
    }
    for (int row = 0; row < COUNT_OF(depths); row++) {
        draw_face_row(shot, solid, depths[row], false);
    }
}
