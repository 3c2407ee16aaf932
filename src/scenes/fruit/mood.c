#include "scenes/fruit/mood.h"

#include <string.h>

#include "draw/ease.h"
#include "draw/shapes.h"
#include "scenes/fruit/looks.h"
#include "scenes/fruit/specks.h"
#include "scenes/fruit/texture.h"

static const Art frost = {.svg = "fruit/frost.svg", .width = 400};
static const double frost_depth = 64;

// clang-format off
static const struct {
    Colour light;
    double motes_a_tick;
    Particle mote;
} airs[FRUIT_POWER_COUNT] = {
    [FRUIT_POWER_FREEZE] = {{0.42F, 1.1F, 3, 1},     0.4,  {&speck_flake, .velocity = {-20, 60}, .life = 1.6, .size = 22, .spin = 1}},
    [FRUIT_POWER_FRENZY] = {{1.05F, 0.8F, 0.8F, 1} , 0.6,  {&speck_glint, .velocity = {0, -420}, .life = 0.6, .size = 20, .streak = 0.02}},
    [FRUIT_POWER_DOUBLE] = {{0.72F, 0.7F, 2.4F, 1},  0.35, {&speck_glint, .velocity = {0, -50},  .life = 1,   .size = 26, .spin = 2}},
};
// clang-format on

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
            mote.colour =
                colour_mix(fruit_looks[fruit_power_kind((FruitPower)power)].aura, WHITE, 0.3);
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

// The powers that are on share the lamp equally.
Colour mood_light(const Mood *mood) {
    Colour light = WHITE;
    double total = 0;
    for (int power = 0; power < FRUIT_POWER_COUNT; power++) {
        total += mood->powers[power];
        light = colour_mix(light, airs[power].light, mood->powers[power] / greater(total, 1));
    }
    return colour_mix(light, rgb(0x787088), mood->finale);
}

// For these two, the pen runs along an edge of the window with y pointing in.
static void draw_frost(Canvas *canvas, double length, double level) {
    int tiles = (int)ceil(length / frost.width);
    for (int i = 0; level > 0 && i < tiles; i++) {
        Box tile = {length * i / tiles, -1, length / tiles, frost_depth * ease_out(level)};
        sprite_stretch(canvas, &frost, tile, colour_faded(WHITE, level));
    }
}

// Tongues of flame, which lick in from the edge.
static void draw_heat(Canvas *canvas, double length, double level, double seconds) {
    enum { TONGUES = 40 };
    Colour hot = colour_faded(rgb(0xffc038), 0.95 * level);
    Colour warm = colour_faded(rgb(0xff5410), 0.55 * level);
    Vertex last[3];
    for (int i = 0; level > 0 && i <= TONGUES; i++) {
        double x = length * i / TONGUES;
        double depth = level * (45 + 95 * texture_noise(x / 60, fmod(3 * seconds, 4096)));
        Vertex rib[] = {vertex(vec2(x, 0), hot), vertex(vec2(x, 0.3 * depth), warm),
                        vertex(vec2(x, depth), colour_faded(warm, 0))};
        for (int band = 0; i > 0 && band < 2; band++) {
            canvas_quad(canvas, NULL,
                        (Vertex[]){last[band], last[band + 1], rib[band + 1], rib[band]});
        }
        memcpy(last, rib, sizeof last);
    }
}

void mood_draw_edges(const Mood *mood, Canvas *canvas, double seconds) {
    Box visible = canvas->stage.visible;
    double frenzy = mood->powers[FRUIT_POWER_FRENZY];
    Pen saved = canvas->pen;
    canvas_translate(canvas, vec2(visible.x, visible.y));
    for (int side = 0; side < 4; side++) {
        bool upright = side % 2 == 1;
        double length = upright ? visible.height : visible.width;
        draw_frost(canvas, length, mood->powers[FRUIT_POWER_FREEZE] * (upright ? 1 - frenzy : 1));
        draw_heat(canvas, length, upright ? frenzy : 0, seconds + side);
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
    specks_draw_rays(canvas, big.circle.radius * lerp(2.2, 4.4, ease_out(mood->finale)),
                     0.5 * big.seconds, rgb(0xffa858));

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
