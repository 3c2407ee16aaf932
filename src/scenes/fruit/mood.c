#include "scenes/fruit/mood.h"

#include "draw/ease.h"
#include "draw/shapes.h"
#include "scenes/fruit/looks.h"
#include "scenes/fruit/specks.h"
#include "scenes/fruit/texture.h"

static const Art FROST = {.svg = "fruit/frost.svg", .width = 480};

// clang-format off
static const struct {
    Colour light;
    double motes_a_tick;
    Particle mote;
} AIRS[FRUIT_POWER_COUNT] = {
    [FRUIT_POWER_FREEZE] = {{0.3F, 0.9F, 3, 1},      0.4,  {&SPECK_FLAKE, .velocity = {-20, 60}, .life = 1.6, .size = 22, .spin = 1}},
    [FRUIT_POWER_FRENZY] = {{1.05F, 0.8F, 0.8F, 1},  0.6,  {&SPECK_GLINT, .velocity = {0, -420}, .life = 0.6, .size = 20, .streak = 0.02}},
    [FRUIT_POWER_DOUBLE] = {{0.72F, 0.7F, 2.4F, 1},  0.35, {&SPECK_GLINT, .velocity = {0, -50},  .life = 1,   .size = 26, .spin = 2}},
};
// clang-format on

void mood_prepare(Canvas *canvas) {
    sprite_prepare(canvas, &FROST);
}

void mood_tick(Mood *mood, const FruitGame *game, Particles *particles, Rng *rng) {
    for (int power = 0; power < FRUIT_POWER_COUNT; power++) {
        bool on = game->power_ticks[power] > 0;
        mood->powers[power] = approach(mood->powers[power], on, 2.5 * TICK_SECONDS);
        if (on && rng_chance(rng, AIRS[power].motes_a_tick)) {
            Particle mote = AIRS[power].mote;
            mote.at.x = rng_range(rng, 0, STAGE_WIDTH);
            mote.at.y = rng_range(rng, 0, STAGE_HEIGHT);
            mote.size *= rng_range(rng, 0.1, 0.25);
            mote.growth = 5;
            mote.colour =
                colour_mix(FRUIT_LOOKS[fruit_power_kind((FruitPower)power)].aura, WHITE, 0.3);
            particles_add(particles, mote);
        }
    }
    mood->finale = approach(mood->finale, game->big.hanging, 2 * TICK_SECONDS);
    mood->flinch = approach(mood->flinch, 0, 7 * TICK_SECONDS);
}

void mood_gash(Mood *mood, const FruitEvent *event, double angle) {
    Vec2 along = vec2_rotate(event->direction, -angle);
    double offset = clamp(event->offset / FRUIT_KINDS[event->kind].radius, -0.8, 0.8);
    Vec2 middle = vec2_scale(vec2_perpendicular(along), offset);
    double reach = 0.95 * sqrt(1 - square(offset));
    mood->gashes[mood->hits++ % MOOD_GASHES] =
        (Segment){vec2_along(middle, along, -reach), vec2_along(middle, along, reach)};
    mood->flinch = 1;
}

// Mixed, the lights would be grey, so the later of these has the lamp. Each has other signs too.
Colour mood_light(const Mood *mood) {
    static const FruitPower order[] = {FRUIT_POWER_FRENZY, FRUIT_POWER_DOUBLE, FRUIT_POWER_FREEZE};
    Colour light = WHITE;
    for (int i = 0; i < COUNT_OF(order); i++) {
        light = colour_mix(light, AIRS[order[i]].light, mood->powers[order[i]]);
    }
    return colour_mix(light, rgb(0x787088), mood->finale);
}

// For these two, the pen is in a corner of the window, and x and y point in. The frost is drawn on
// an arrowhead, outside which its picture is empty.
static void draw_frost(Canvas *canvas, double level) {
    static const Vec2 arrowhead[] = {{0, 0}, {1, 0}, {0.3, 0.3}, {0, 1}};
    Sprite sprite = sprite_prepare(canvas, &FROST);
    double width = FROST.width * lerp(0.5, 1, ease_out(level));
    Vertex corners[COUNT_OF(arrowhead)];
    for (int i = 0; i < COUNT_OF(arrowhead); i++) {
        corners[i] = (Vertex){vec2(arrowhead[i].x * width, arrowhead[i].y * width * sprite.aspect),
                              colour_faded(WHITE, level), arrowhead[i]};
    }
    canvas_quad(canvas, sprite.texture, corners);
}

// A glow along the side, unless that is frozen, and streaks that rush in from it as the fruit does.
static void draw_heat(Canvas *canvas, const Mood *mood, double seconds, int side) {
    constexpr int STREAKS = 13;
    double height = canvas->stage.visible.height;
    double level = mood->powers[FRUIT_POWER_FRENZY];
    Colour hot = colour_faded(rgb(0xff7414), 0.9 * level);
    Colour glow = colour_faded(hot, 1 - mood->powers[FRUIT_POWER_FREEZE]);
    Colour clear = colour_faded(rgb(0xff2808), 0);
    canvas_quad(canvas, nullptr,
                (Vertex[]){vertex(vec2(0, 0), glow), vertex(vec2(64, 0), clear),
                           vertex(vec2(64, height), clear), vertex(vec2(0, height), glow)});
    for (int i = 0; i < STREAKS; i++) {
        double rushes = seconds * (1.5 + texture_speck(i, side)) + texture_speck(side, i);
        double rush = rushes - floor(rushes);
        double luck = texture_speck(i + side * STREAKS, (int)rushes);
        double y = height * (i + luck) / STREAKS;
        Vec2 way = vec2(lerp(150, 300, fmod(7 * luck, 1)), 0);
        way.y = 0.55 * way.x * (0.5 - y / height);
        Vec2 tail = vec2_along(vec2(-40, y), way, rush * rush * rush);
        Vec2 head = vec2_along(vec2(-40, y), way, ease_out(rush));
        double width = lerp(6, 14, fmod(13 * luck, 1)) * (1 - square(rush));
        Knot streak[] = {{tail, 0, hot},
                         {vec2_lerp(tail, head, 0.3), width, colour_faded(rgb(0xffa820), level)},
                         {head, 0, colour_faded(rgb(0xfff090), level)}};
        shape_ribbon(canvas, streak, COUNT_OF(streak));
    }
}

void mood_draw_edges(const Mood *mood, Canvas *canvas, double seconds) {
    Box visible = canvas->stage.visible;
    Pen saved = canvas->pen;
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2;
        bool top = corner >= 2;
        canvas_translate(canvas, box_centre(visible));
        canvas_scale(canvas, right ? -1 : 1, top ? 1 : -1);
        canvas_translate(canvas, vec2(-visible.width / 2, -visible.height / 2));
        draw_frost(canvas, mood->powers[FRUIT_POWER_FREEZE]);
        if (top && mood->powers[FRUIT_POWER_FRENZY] > 0) {
            draw_heat(canvas, mood, seconds, right);
        }
        canvas->pen = saved;
    }
}

static void draw_gash(Canvas *canvas, Segment gash, double width, Colour colour) {
    constexpr int KNOTS = 7;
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
    specks_draw_rays(canvas, big.circle.radius * lerp(2.2, 4.8, ease_out(mood->finale)),
                     0.5 * big.seconds, rgb(0xffb040));

    double swell = 1 + 0.004 * lesser(mood->hits, 30);
    canvas_scale(canvas, swell + 0.09 * mood->flinch, swell - 0.05 * mood->flinch);
    figure_draw(canvas, big);
    canvas_rotate(canvas, big.angle);
    canvas_scale(canvas, big.circle.radius, big.circle.radius);
    int gashes = lesser_int(mood->hits, MOOD_GASHES);
    for (int i = 0; i < gashes; i++) {
        draw_gash(canvas, mood->gashes[i], 0.13, rgb(0xff8c84));
    }
    for (int i = 0; i < gashes; i++) {
        draw_gash(canvas, mood->gashes[i], 0.085, rgb(0x580414));
    }
    canvas->pen = saved;
}
