#include "scenes/ski/effects.h"

#include <string.h>

#include "draw/shapes.h"
#include "scenes/ski/art.h"

constexpr int EFFECTS_STREAM = 0xeffec7;
constexpr int TRACK_POINTS = 24;

constexpr double TRACK_LENGTH = 45.0;

// A kind of particle, and how a handful of them is thrown.
typedef struct {
    Pool pool;
    Picture picture;
    Colour colour;
    double size, growth; // metres
    double life;
    double speed, fan; // m/s at most, and radians to either side of straight up
    double carried;    // the share of its thrower's velocity that it starts with
    double gravity, drag;
} Spray;

// clang-format off
//                              pool         picture        colour         size growth life speed fan carried gravity drag
constexpr Spray WAKE =      {POOL_POWDER, PICTURE_PUFF,  RGB(0xffffff), 0.7,  2.6,  0.6,  4.5, 0.5, 0.5,  3,  3};
constexpr Spray CLOUD =     {POOL_POWDER, PICTURE_PUFF,  RGB(0xffffff), 1.7,  1.7,  0.8,  12,  1.3, 0.6,  3,  3.2};
constexpr Spray EXHAUST =   {POOL_POWDER, PICTURE_PUFF,  RGB(0xfff0e4), 1,    2.2,  0.55, 2,   PI,  0.3,  -2, 3};
constexpr Spray GRAINS =    {POOL_GRAINS, PICTURE_DOT,   RGB(0xffffff), 0.24, -0.4, 0.7,  10,  0.7, 0.75, 16, 1.5};
constexpr Spray SPLASH =    {POOL_GRAINS, PICTURE_DOT,   RGB(0xffffff), 0.3,  -0.5, 0.85, 24,  1.1, 0.6 , 20, 1.5};
constexpr Spray CLODS =     {POOL_GRAINS, PICTURE_DOT,   RGB(0xffffff), 0.55, -0.3, 1,    20,  1.2, 1.45, 16, 0.3};
constexpr Spray SPLINTERS = {POOL_GLINTS, PICTURE_SHARD, RGB(0x4a4260), 0.8,  -0.3, 0.9,  15,  1.2, 0.75, 26, 0.4};
constexpr Spray GLITTER =   {POOL_GLINTS, PICTURE_SPARK, RGB(0xffd65c), 1,    -0.9, 0.55, 20,  PI,  0.7,  0,  3};
constexpr Spray BOOST =     {POOL_GLINTS, PICTURE_SPARK, RGB(0xffb53c), 0.7,  -0.9, 0.5,  5,   0.9, 0.15,  2,  2};
constexpr Spray CONFETTI =  {POOL_GLINTS, PICTURE_SHARD, RGB(0xff5f4f), 0.8,  0,    2.2,  32,  1.3, 1.2,  7,  1.2};
// clang-format on

static Vec2 flipped(Vec2 v) {
    return vec2(v.x, -v.y);
}

static void throw_spray(Effects *effects, const Spray *spray, int count, Vec2 at, Vec2 velocity) {
    Rng *rng = &effects->rng;
    for (int i = 0; i < count; i++) {
        bool snowy = spray->pool != POOL_GLINTS;
        double heading = PI / 2 + rng_range(rng, -spray->fan, spray->fan);
        Vec2 own = vec2_polar(heading, spray->speed * rng_range(rng, 0.25, 1));
        Particle particle = {.art = art_of(spray->picture),
                             .gravity = {0, spray->gravity},
                             .drag = spray->drag,
                             .growth = spray->growth,
                             .colour =
                                 snowy ? colour_lit(spray->colour, effects->snow) : spray->colour};
        // Spread over the tick, or a fast rider would leave a row of clumps.
        particle.at = flipped(vec2_along(at, velocity, -TICK_SECONDS * rng_unit(rng)));
        particle.velocity =
            flipped(vec2_along(own, velocity, spray->carried * rng_range(rng, 0.6, 1)));
        particle.life = spray->life * rng_range(rng, 0.6, 1.1);
        particle.size = spray->size * rng_range(rng, 0.6, 1.25);
        particle.angle = rng_range(rng, 0, TAU);
        particle.spin = rng_range(rng, -4, 4);
        particles_add(&effects->pools[spray->pool], particle);
    }
}

// ---- Events ----

// What each event throws up, and how hard it shakes the picture.
static const struct {
    const Spray *sprays[2];
    int counts[2];
    double shake, flash;
} BURSTS[SKI_EVENT_END + 1] = {
    [SKI_EVENT_TAKEOFF] = {{&WAKE, &GRAINS}, {6, 8}, 0, 0},
    [SKI_EVENT_FLIP] = {{&GLITTER}, {7}, 0, 0},
    [SKI_EVENT_CRASH] = {{&CLOUD, &SPLASH}, {16, 50}, 9, 0.3},
    [SKI_EVENT_GOT_UP] = {{&CLOUD}, {6}, 0, 0},
    [SKI_EVENT_COIN] = {{&GLITTER}, {5}, 0, 0},
    [SKI_EVENT_ROCK_HIT] = {{&SPLINTERS}, {5}, 6, 0},
    [SKI_EVENT_ROCK_SMASHED] = {{&SPLINTERS, &CLOUD}, {16, 6}, 6, 0},
    [SKI_EVENT_CHASM_FALL] = {{&GRAINS}, {16}, 3, 0},
    [SKI_EVENT_RIDE_ON] = {{&CLOUD, &GLITTER}, {8, 18}, 0, 0.25},
    [SKI_EVENT_RIDE_OFF] = {{&CLOUD, &GLITTER}, {10, 8}, 0, 0},
    [SKI_EVENT_RIDE_LOST] = {{&CLOUD, &GLITTER}, {16, 14}, 7, 0.25},
};

static void land(Effects *effects, const SkiEvent *event, Vec2 velocity) {
    double force = progress(event->jump.impact, 2, 18);
    throw_spray(effects, &CLOUD, 2 + (int)(13 * force), event->at, velocity);
    throw_spray(effects, &SPLASH, 14 + (int)(44 * force), event->at, velocity);
    if (event->jump.flips > 0 && event->jump.grade == LANDING_PERFECT) {
        throw_spray(effects, &GLITTER, 9, rider_centre(event->at), velocity);
    }
    shake_start(&effects->shake, event->jump.risky ? 8 : 2.5 * square(force));
}

static void end(Effects *effects, const SkiGame *game) {
    if (game->end == SKI_END_AVALANCHE) {
        shake_start(&effects->shake, 14);
        effects->flash = 0.6;
    } else if (game->end == SKI_END_FINISH) {
        Spray confetti = CONFETTI;
        for (int i = 0; i < 3; i++) {
            confetti.colour = (Colour[]){CORAL, GOLD, LEAF}[i];
            throw_spray(effects, &confetti, 30, game->rider.position, game->rider.velocity);
        }
    }
}

static void react(Effects *effects, const SkiGame *game, const SkiEvent *event) {
    for (int i = 0; i < 2; i++) {
        throw_spray(effects, BURSTS[event->kind].sprays[i], BURSTS[event->kind].counts[i],
                    event->at, game->rider.velocity);
    }
    shake_start(&effects->shake, BURSTS[event->kind].shake);
    effects->flash = greater(effects->flash, BURSTS[event->kind].flash);
    if (event->kind == SKI_EVENT_LANDING) {
        land(effects, event, game->rider.velocity);
    } else if (event->kind == SKI_EVENT_END) {
        end(effects, game);
    }
}

// ---- Every tick ----

static void lengthen_track(Effects *effects, double x) {
    if (x - effects->track[0].to > 1) {
        memmove(&effects->track[1], &effects->track[0], sizeof(Span) * (TRACK_PIECES - 1));
        effects->track[0].from = x;
    }
    effects->track[0].to = x;
}

static void plough(Effects *effects, const SkiGame *game) {
    const Rider *rider = &game->rider;
    Vec2 tail = vec2_add(rider->position, vec2_polar(radians(rider->tilt), -1.1));
    if (rider->state == RIDER_TUMBLING) {
        throw_spray(effects, &CLOUD, rng_chance(&effects->rng, rider->speed / 25), rider->position,
                    rider->velocity);
        return;
    }
    double pace = progress(rider->speed, 2, 24);
    throw_spray(effects, &WAKE, (int)(1.5 * pace + rng_unit(&effects->rng)), tail, rider->velocity);
    throw_spray(effects, &GRAINS, (int)(2.2 * pace + rng_unit(&effects->rng)), tail,
                rider->velocity);
    throw_spray(effects, &BOOST, rider->boost > 0 && game->ticks % 2 == 0, tail, rider->velocity);
}

static void rumble(Effects *effects, const SkiGame *game) {
    double gap = game->rider.position.x - game->avalanche.x;
    if (gap < 45 && gap > -20) {
        double x = game->avalanche.x - rng_range(&effects->rng, 0, 6);
        Ground ground = terrain_at(&game->conditions.terrain, x);
        Vec2 at = vec2(x, ground.height + 2.2 * (game->avalanche.x - x));
        throw_spray(effects, &CLODS, 2, at,
                    vec2_scale(vec2_unit(vec2(1, ground.slope)), game->avalanche.speed));
        shake_start(&effects->shake, 2.2 * progress(gap, 45, 5));
    }
}

void effects_start(Effects *effects, const SkiGame *game) {
    double x = game->rider.position.x;
    effects->rng = rng_seeded(game->seed, EFFECTS_STREAM);
    if (game->rider.state == RIDER_SLIDING) {
        effects->track[0] = (Span){x - TRACK_LENGTH, x};
    }
}

void effects_tick(Effects *effects, const SkiGame *game, const SkiEvents *events,
                  const Daylight *daylight) {
    const Rider *rider = &game->rider;
    effects->snow = colour_mix(daylight->snow, WHITE, 0.3);
    for (Pool pool = 0; pool < POOL_COUNT; pool++) {
        particles_step(&effects->pools[pool], TICK_SECONDS);
    }
    shake_tick(&effects->shake);
    effects->flash = approach(effects->flash, 0, 1.6 * TICK_SECONDS);
    for (int i = 0; i < events->count; i++) {
        react(effects, game, &events->list[i]);
    }
    bool grounded = rider->state == RIDER_SLIDING || rider->state == RIDER_TUMBLING;
    if (grounded && !ski_on_ramp(game) && !course_chasm_at(&game->course, rider->position.x)) {
        lengthen_track(effects, rider->position.x);
        plough(effects, game);
    }
    if (rider->ride == RIDE_COMET) {
        Vec2 nozzle = vec2_add(rider->position, vec2_rotate(vec2(-5.5, 1.2), radians(rider->tilt)));
        throw_spray(effects, &EXHAUST, 1, nozzle, rider->velocity);
    }
    rumble(effects, game);
}

// ---- Drawing ----

void effects_draw_track(const Effects *effects, const Shot *shot, double rider_x) {
    Colour groove = daylight_snow(&shot->daylight, 0.75);
    for (int piece = 0; piece < TRACK_PIECES; piece++) {
        double from = greater(effects->track[piece].from, rider_x - TRACK_LENGTH);
        double to = lesser(effects->track[piece].to, rider_x);
        int count = (int)clamp((to - from) / 2 + 3, 0, TRACK_POINTS);
        Knot knots[TRACK_POINTS];
        for (int i = 0; i < count && to > from; i++) {
            double x = lerp(from, to, i / (count - 1.0));
            bool at_end = i == 0 || i == count - 1;
            knots[i] = (Knot){shot_snow(shot, x, at_end ? -0.05 : -0.26), 0.13 * shot->stature,
                              colour_faded(groove, progress(rider_x - x, TRACK_LENGTH, 10))};
        }
        shape_ribbon(shot->canvas, knots, to > from ? count : 0);
    }
}

void effects_draw_shadow(const Shot *shot, Vec2 rider) {
    double height = rider.y - terrain_height(&shot->game->conditions.terrain, rider.x);
    if (height > -1 && !course_chasm_at(&shot->game->course, rider.x)) {
        Colour shade = colour_mix(shot->daylight.snow_shade, shot->daylight.forest, 0.25);
        shade = colour_faded(shade, progress(height, 30, 0));
        Upright shadow = {shot_snow(shot, rider.x - 0.7, -0.95 * shot->stature / shot->lens.scale),
                          6.5 * shot->stature, shot_slant(shot, rider.x), shade, shade};
        art_skew(shot->canvas, PICTURE_GLOW, shadow, vec2(1, 0), vec2(0, -0.17));
    }
}

void effects_draw_particles(const Effects *effects, const Shot *shot) {
    Canvas *canvas = shot->canvas;
    Pen saved = canvas->pen;
    double ago = (1 - shot->blend) * TICK_SECONDS;
    canvas_translate(canvas, shot->lens.at);
    canvas_scale(canvas, shot->lens.scale, shot->lens.scale);
    for (Pool pool = 0; pool < POOL_COUNT; pool++) {
        canvas->pen.opacity = saved.opacity * (pool == POOL_POWDER ? 0.75 : 1);
        particles_draw(&effects->pools[pool], canvas, flipped(shot->lens.focus), ago);
    }
    canvas->pen = saved;
}
