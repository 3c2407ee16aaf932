#include "core/rng.h"
#include "draw/mesh.h"
#include "draw/shapes.h"
#include "scenes/ski/art.h"
#include "scenes/ski/backdrop.h"

constexpr int SKY_COLUMNS = 13;
constexpr int SKY_ROWS = 9;
constexpr int AURORA_FOLDS = 40;
constexpr int BIRDS = 5;
enum { STAR_STREAM = 1, CLOUD_STREAM };

// The sun or the moon crosses the sky ahead of the rider, where the snow never hides it.
typedef struct {
    double rises, sets; // hours
} Orbit;

constexpr Orbit SUN = {-0.105, 0.625};
constexpr Orbit MOON = {0.605, 0.915};

static double orbit_share(Orbit orbit, double hour) {
    double since = hour - orbit.rises;
    return lesser((since - floor(since)) / (orbit.sets - orbit.rises), 1);
}

static Vec2 orbit_place(Orbit orbit, double hour) {
    double share = orbit_share(orbit, hour);
    return vec2(lerp(1010, 760, share), 400 - 290 * pow(fabs(sin(share * PI)), 0.7));
}

static double orbit_strength(Orbit orbit, double hour) {
    return smooth_progress(fabs(orbit_share(orbit, hour) - 0.5), 0.5, 0.4);
}

// ---- The air ----

static Colour air_at(const Daylight *daylight, double y) {
    Colour high = colour_mix(daylight->zenith, daylight->sky, progress(y, -50, 220));
    return colour_mix(high, daylight->horizon, smooth_progress(y, 120, 360));
}

// Light only ever brightens. Mixed in like paint, yellow would turn a blue sky grey.
static Colour shine_on(Colour colour, Colour light, double strength) {
    Colour lit = {colour.red + light.red * (1 - colour.red),
                  colour.green + light.green * (1 - colour.green),
                  colour.blue + light.blue * (1 - colour.blue), 1};
    return colour_mix(colour, lit, strength);
}

// The wide glow is in the colours of the mesh, where it costs no second coat of paint.
static void draw_air(const Outlook *outlook) {
    const Daylight *daylight = outlook->daylight;
    Box all = outlook->window;
    Vec2 sun = orbit_place(SUN, daylight->hour);
    double sunshine = 0.5 * orbit_strength(SUN, daylight->hour);
    Vertex rows[2][SKY_COLUMNS];
    for (int row = 0; row <= SKY_ROWS; row++) {
        double y = row == 0 ? lesser(all.y, -1) : SKY_FOOT * (row - 1) / (SKY_ROWS - 1);
        Colour air = air_at(daylight, y);
        air = colour_mix(air, daylight->forest, 0.4 * progress(y, 0, -700));
        for (int column = 0; column < SKY_COLUMNS; column++) {
            double x = all.x + all.width * column / (SKY_COLUMNS - 1);
            double away = square((x - sun.x) / 330) + square((y - sun.y) / 170);
            Colour colour = shine_on(air, daylight->glow, sunshine / (1 + away * 1.6));
            rows[row % 2][column] =
                vertex(vec2(x, y), row == SKY_ROWS ? outlook_far_mist(outlook) : colour);
        }
        if (row > 0) {
            outlook_fill(outlook, rows[(row - 1) % 2], rows[row % 2], SKY_COLUMNS);
        }
    }
}

// ---- Night ----

static void draw_stars(Canvas *canvas, double strength, double seconds) {
    Box all = canvas->stage.visible;
    Rng rng = rng_seeded(0, STAR_STREAM);
    int count = (int)lesser(all.width * (360 - all.y) / 4200, 300);
    for (int i = 0; i < count; i++) {
        double x = all.x + fmod(all.width * rng_unit(&rng) + seconds * 3, all.width);
        double y = rng_range(&rng, all.y, 360);
        double size = rng_unit(&rng);
        double twinkle = 0.75 + 0.25 * sin(seconds * (1 + i % 3) + i);
        Colour colour = colour_faded(rgb(0xe4ecff), strength * twinkle * progress(y, 380, 160));
        bool bright = i < count / 12;
        art_draw(canvas, bright ? PICTURE_SPARK : PICTURE_DOT, vec2(x, y),
                 bright ? 8 + 6 * size : 2 + 2.2 * size * size, 0, colour);
    }
}

static void draw_shooting_star(Canvas *canvas, double strength, double seconds) {
    const double period = 7;
    double flown = fmod(seconds, period) / 0.8;
    if (flown < 1) {
        Vec2 start = vec2(900 + 300 * sin(floor(seconds / period) * 2.4), 30);
        Vec2 head = vec2_along(start, vec2(-340, 130), flown);
        Colour colour = colour_faded(CREAM, strength * sin(flown * PI));
        shape_ribbon(canvas,
                     (Knot[]){{vec2_lerp(head, start, 0.5), 0.5, colour_faded(colour, 0)},
                              {head, 2.2, colour}},
                     2);
    }
}

static void draw_aurora(Canvas *canvas, double strength, double seconds) {
    Vertex hem[AURORA_FOLDS];
    Vertex bright[AURORA_FOLDS];
    Vertex top[AURORA_FOLDS];
    for (int i = 0; i < AURORA_FOLDS; i++) {
        double along = i / (AURORA_FOLDS - 1.0);
        double rays = 0.7 + 0.2 * sin(i * 1.3 + seconds * 0.9) + 0.1 * sin(i * 2.3 - seconds * 1.4);
        Vec2 at = vec2(lerp(220, 1180, along) + 22 * sin(along * 13 + seconds * 0.3),
                       215 - 70 * along + 30 * sin(along * 8 + seconds * 0.25));
        Colour green = colour_faded(rgb(0x7df0a0), 0.42 * strength * rays * sin(along * PI));
        hem[i] = vertex(vec2(at.x - 3, at.y + 14), colour_faded(green, 0));
        bright[i] = vertex(at, green);
        top[i] = vertex(vec2(at.x + 26, at.y - 70 - 70 * rays), colour_faded(rgb(0x8a5cf0), 0));
    }
    mesh_blend(canvas, hem, bright, AURORA_FOLDS);
    mesh_blend(canvas, bright, top, AURORA_FOLDS);
}

// ---- What crosses the sky ----

static void draw_sun_and_moon(Canvas *canvas, const Daylight *daylight) {
    Colour sunlight = colour_faded(daylight->glow, orbit_strength(SUN, daylight->hour));
    Vec2 sun = orbit_place(SUN, daylight->hour);
    shape_glow(canvas, sun, vec2(105, 105), colour_faded(sunlight, 0.8));
    shape_disc(canvas, sun, 36, colour_mix(sunlight, colour_faded(WHITE, sunlight.alpha), 0.7));

    double moonlight = orbit_strength(MOON, daylight->hour);
    Vec2 moon = orbit_place(MOON, daylight->hour);
    shape_glow(canvas, moon, vec2(125, 125), colour_faded(daylight->glow, 0.45 * moonlight));
    art_draw(canvas, PICTURE_MOON, moon, 76, 0, colour_faded(WHITE, moonlight));
}

static void draw_clouds(Canvas *canvas, const Daylight *daylight, Vantage vantage) {
    const double spacing = 400;
    Box all = canvas->stage.visible;
    double scroll = vantage.x * 0.08 + vantage.seconds * 3;
    double opacity = 0.9 - 0.72 * daylight->dark;
    for (int64_t cell = (int64_t)floor((all.x + scroll) / spacing) - 1;
         (double)cell * spacing - scroll < all.x + all.width + spacing / 2; cell++) {
        Rng rng = rng_seeded((uint64_t)cell, CLOUD_STREAM);
        double x = ((double)cell + 0.5 * rng_unit(&rng)) * spacing - scroll;
        double y = rng_range(&rng, 0, 70) + (cell % 2 == 0 ? 215 : 115 + all.y * 0.5);
        Picture picture = rng_chance(&rng, 0.6) ? PICTURE_CLOUD_LONG : PICTURE_CLOUD_TALL;
        double width = art_of(picture)->width * rng_range(&rng, 0.65, 1);
        Colour underside = shine_on(air_at(daylight, y), daylight->horizon, 0.3);
        Colour top = shine_on(daylight->peak, daylight->sky, 0.5);
        art_stand(canvas, picture,
                  (Upright){.foot = {x, y},
                            .width = rng_chance(&rng, 0.5) ? width : -width,
                            .top = colour_faded(top, opacity),
                            .bottom = colour_faded(underside, opacity)});
    }
}

static void draw_birds(Canvas *canvas, const Daylight *daylight, double seconds) {
    Box all = canvas->stage.visible;
    double x = all.x + fmod(760 - all.x + seconds * 24, all.width + 900) - 40;
    Colour colour = colour_faded(daylight->forest, 0.65 * progress(daylight->dark, 0.6, 0.3));
    for (int i = 0; i < BIRDS; i++) {
        Vec2 at = vec2(x - 21 * i, 165 + (i % 2 ? -6 : 8) * i + 4 * sin(seconds * 0.8 + i));
        double beat = 3.2 * sin(seconds * 7 + i * 1.7);
        shape_ribbon(canvas,
                     (Knot[]){{{at.x - 7, at.y - 1 - beat}, 0.6, colour},
                              {{at.x - 3, at.y - 2 - beat / 3}, 1.5, colour},
                              {at, 2, colour},
                              {{at.x + 3, at.y - 2 - beat / 3}, 1.5, colour},
                              {{at.x + 7, at.y - 1 - beat}, 0.6, colour}},
                     5);
    }
}

void sky_draw(const Outlook *outlook) {
    Canvas *canvas = outlook->canvas;
    const Daylight *daylight = outlook->daylight;
    Vantage vantage = outlook->vantage;
    draw_air(outlook);
    double starlight = progress(daylight->dark, 0.25, 1);
    if (starlight > 0) {
        draw_aurora(canvas, progress(daylight->dark, 0.75, 1), vantage.seconds);
        draw_shooting_star(canvas, starlight, vantage.seconds);
        draw_stars(canvas, starlight, vantage.seconds);
    }
    draw_clouds(canvas, daylight, vantage);
    draw_sun_and_moon(canvas, daylight);
    draw_birds(canvas, daylight, vantage.seconds);
}
