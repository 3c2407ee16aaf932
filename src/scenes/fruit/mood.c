#include "scenes/fruit/mood.h"

#include "draw/ease.h"
#include "draw/shapes.h"
#include "scenes/fruit/looks.h"
#include "scenes/fruit/specks.h"

static const Art frost = {.svg = "fruit/frost.svg", .width = 400};
static const double frost_depth = 64;

static const struct {
    Colour light, glow;
Particle mote;
    double motes_a_tick;
} airs[FRUIT_POWER_COUNT] = {
    [FRUIT_POWER_FREEZE] = {RGB(0xb8dcff), .mote =
                            {&speck_flake, .velocity = {-20, 60}, .life = 1.6, .size = 22,
                             .spin = 1},
                            .motes_a_tick = 0.4},
    [FRUIT_POWER_FRENZY] = {RGB(0xffe8d0), RGB(0xc84810),
                            {&speck_drop, .velocity = {0, -520}, .life = 0.5, .size = 5,
                             .streak = 0.06},
                            0.6},
    [FRUIT_POWER_DOUBLE] = {RGB(0xe0d8ff), RGB(0x4424b0),
                            {&speck_glint, .velocity = {0, -50}, .life = 1, .size = 26, .spin = 2},
                            0.35},
};

void mood_prepare(Canvas *canvas) {
    sprite_prepare(canvas, &frost);
}

void mood_tick(Mood *mood, const FruitGame *game, Particles *particles, Rng *rng) {
    for (int power = 0; power < FRUIT_POWER_COUNT; power++) {
        bool on = game->power_ticks[power] > 0;
        mood->powers[power] = approach(mood->powers[power], on, 2.5 * TICK_SECONDS);
        if (on && rng_chance(rng, airs[power].motes_a_tick)) {
            Particle mote = airs[power].mote;
            mote.at.x = rng_range(rng, 0, STAGE_WIDTH);
            mote.at.y = rng_range(rng, 0, STAGE_HEIGHT);
            mote.size *= rng_range(rng, 0.1, 0.25);
            mote.growth = 5;
            mote.colour = colour_mix(fruit_looks[fruit_power_kind((FruitPower)power)].aura, WHITE, 0.3);
            particles_add(particles, mote);
        }
    }
    mood->finale = approach(mood->finale, game->big.hanging, 2 * TICK_SECONDS);
    mood->flinch = approach(mood->flinch, 0, 7 * TICK_SECONDS);
}

void mood_gash(Mood *mood, const FruitEvent *event, double angle) {
    Vec2 along = vec2_rotate(event->direction, -angle);
    double offset = clamp(event->offset / fruit_kinds[event->kind].radius, -0.8, 0.8);
    Vec2 middle = vec2_scale(vec2_perpendicular(along), offset);
    double reach = 0.95 * sqrt(1 - square(offset));
    mood->gashes[mood->hits++ % MOOD_GASHES] =
        (Segment){vec2_along(middle, along, -reach), vec2_along(middle, along, reach)};
    mood->flinch = 1;
}

Colour mood_light(const Mood *mood) {
    Colour light = colour_mix(WHITE, rgb(0x786070), mood->finale);
    for (int power = 0; power < FRUIT_POWER_COUNT; power++) {
        light = colour_lit(light, colour_mix(WHITE, airs[power].light, mood->powers[power]));
    }
    return light;
}

// For these two, the pen runs along an edge of the window with y pointing in.
static void draw_frost(Canvas *canvas, double length, double level) {
    int tiles = (int)ceil(length / frost.width);
    for (int i = 0; level > 0 && i < tiles; i++) {
        Box tile = {length * i / tiles, -1, length / tiles, frost_depth * ease_out(level)};
        sprite_stretch(canvas, &frost, tile, colour_faded(WHITE, level));
    }
}

static void draw_glow(Canvas *canvas, double length, double depth, Colour colour) {
    if (colour.alpha > 0) {
        canvas->pen.blend = BLEND_ADD;
        shape_glow(canvas, vec2(length / 2, 0), vec2(0.62 * length, depth), colour);
        canvas->pen.blend = BLEND_OVER;
    }
}

void mood_draw_edges(const Mood *mood, Canvas *canvas) {
    Box visible = canvas->stage.visible;
    Pen saved = canvas->pen;
    Colour chill = colour_faded(rgb(0x1c4c9c), 0.42 * mood->powers[FRUIT_POWER_FREEZE]);
shape_wash(canvas, visible, chill, chill);
canvas_translate(canvas, vec2(visible.x, visible.y));
    for (int side = 0; side < 4; side++) {
        bool upright = side % 2 == 1;
        double length = upright ? visible.height : visible.width;
        FruitPower power = upright ? FRUIT_POWER_FRENZY : FRUIT_POWER_DOUBLE;
draw_glow(canvas, length, upright ? 230 : 130, colour_faded(airs[power].glow, mood->powers[power]));
        draw_frost(canvas, length, mood->powers[FRUIT_POWER_FREEZE]);
        canvas_translate(canvas, vec2(length, 0));
        canvas_rotate(canvas, PI / 2);
    }
    canvas->pen = saved;
}

static void draw_gash(Canvas *canvas, Segment gash, double width, Colour colour) {
    enum { KNOTS = 7 };
    Knot knots[KNOTS];
    for (int i = 0; i < KNOTS; i++) {
        double t = i / (KNOTS - 1.0);
        knots[i] = (Knot){vec2_lerp(gash.from, gash.to, t), width * sin(PI * t), colour};
    }
    shape_ribbon(canvas, knots, KNOTS);
}

void mood_draw_big_fruit(const Mood *mood, Canvas *canvas, Figure big) {
    Pen saved = canvas->pen;
    canvas_translate(canvas, big.circle.centre);
    big.circle.centre = vec2(0, 0);
    canvas->pen.blend = BLEND_ADD;
    sprite_draw(canvas, &speck_rays, big.circle.centre,
                big.circle.radius * lerp(3.8, 6.5, ease_out(mood->finale)), 0.5 * big.seconds,
                rgb(0xffa858));
    canvas->pen.blend = saved.blend;

    double swell = 1 + 0.004 * lesser(mood->hits, 30);
    canvas_scale(canvas, swell + 0.09 * mood->flinch, swell - 0.05 * mood->flinch);
    figure_draw(canvas, big);
    canvas_rotate(canvas, big.angle);
    canvas_scale(canvas, big.circle.radius, big.circle.radius);
    int gashes = lesser_int(mood->hits, MOOD_GASHES);
    for (int i = 0; i < gashes; i++) {
        draw_gash(canvas, mood->gashes[i], 0.1, rgb(0x700820));
    }
    for (int i = 0; i < gashes; i++) {
        draw_gash(canvas, mood->gashes[i], 0.045, rgb(0xffe0a0));
    }
    canvas->pen = saved;
}
