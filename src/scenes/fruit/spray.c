#include "scenes/fruit/spray.h"

#include "scenes/fruit/looks.h"
#include "scenes/fruit/specks.h"

static const Art MISS = {.svg = "fruit/miss.svg", .width = 84};

// A handful of particles like `model`, which gives the greatest size and life.
typedef struct {
    Particle model;
    int count;
    double speed;   // the greatest
    double spread;  // radians to either side
    double scatter; // how far along its way one may start
} Jet;

// clang-format off
static const Jet
    DROPS    = {{&SPECK_DROP,  .gravity = {0, 1100}, .drag = 1.6, .life = 0.6,  .size = 17, .growth = -0.7, .streak = 0.022}, 13, 1250, 0.5, 70},
    GOBBETS  = {{&SPECK_DROP,  .gravity = {0, 1100}, .drag = 1,   .life = 0.65, .size = 24, .growth = -0.8, .streak = 0.014}, 8, 520, PI, 50},
    GLITTER  = {{&SPECK_GLINT, .gravity = {0, 200}, .drag = 4, .life = 0.6, .size = 40, .growth = -0.8, .spin = 3}, 10, 800, PI, 30},
    TWINKLE  = {{&SPECK_GLINT, .drag = 2, .life = 0.55, .size = 28, .growth = -0.8, .spin = 2}, 1, 60, PI, 70},
    SPARKS   = {{&SPECK_DROP,  .gravity = {0, 500}, .drag = 3, .life = 0.36, .size = 4.5, .growth = -0.6, .streak = 0.035}, 2, 380, PI, 4},
    WISP     = {{&SPECK_GLOW,  .gravity = {0, -90}, .drag = 2, .life = 0.35, .size = 26, .growth = 1}, 1, 30, PI, 3},
    SMOKE    = {{&SPECK_PUFF,  .gravity = {0, -260}, .drag = 4.5, .life = 1.1, .size = 200, .growth = 0.3, .spin = 0.5}, 8, 1000, PI, 70},
    FIRE     = {{&SPECK_PUFF,  .gravity = {0, -200}, .drag = 7, .life = 0.62, .size = 240, .growth = -0.6, .spin = -1}, 10, 1450, PI, 50},
    HEART    = {{&SPECK_PUFF,  .drag = 8, .life = 0.45, .size = 210, .growth = -0.6, .spin = 2}, 6, 800, PI, 30},
    EMBERS   = {{&SPECK_DROP,  .gravity = {0, 700}, .drag = 2, .life = 1.2, .size = 9, .growth = -0.7, .streak = 0.04}, 60, 1900, PI, 40};
// clang-format on

static void squirt(Particles *pool, Rng *rng, const Jet *jet, Vec2 at, double angle,
                   Colour colour) {
    for (int i = 0; i < jet->count; i++) {
        Particle particle = jet->model;
        Vec2 way = vec2_polar(angle + rng_range(rng, -jet->spread, jet->spread), 1);
        particle.at = vec2_along(at, way, rng_range(rng, 0, jet->scatter));
        particle.velocity = vec2_scale(way, jet->speed * rng_range(rng, 0.25, 1));
        particle.size *= rng_range(rng, 0.4, 1);
        particle.life *= rng_range(rng, 0.6, 1);
        particle.angle = rng_range(rng, 0, TAU);
        particle.colour = colour_mix(colour, colour_faded(WHITE, colour.alpha), 0.06 * (i % 3));
        particles_add(pool, particle);
    }
}

static void celebrate(Spray *spray, Vec2 at, Colour colour) {
    squirt(&spray->sparks, &spray->rng, &GLITTER, at, 0, colour);
    ripples_add(&spray->ripples, (Circle){at, 190}, colour);
}

static void splash(Spray *spray, Circle fruit, double angle, Colour juice) {
    squirt(&spray->juice, &spray->rng, &DROPS, fruit.centre, angle, juice);
    squirt(&spray->juice, &spray->rng, &GOBBETS, fruit.centre, angle, juice);
    stains_add(&spray->stains, &spray->rng, fruit, angle, juice);
}

static void cut(Spray *spray, const FruitEvent *event) {
    const FruitLook *look = &FRUIT_LOOKS[event->kind];
    double radius = lesser(FRUIT_KINDS[event->kind].radius, 64);
    double angle = vec2_angle(event->direction);
    Vec2 at = vec2_along(event->position, vec2_perpendicular(event->direction), event->offset);
    // The big fruit stays where it is, and would hide its own juice.
    double thrown = event->type == FRUIT_EVENT_BIG_HIT ? 2.4 * radius : 0.25 * radius;
    splash(spray, (Circle){vec2_along(at, event->direction, thrown), radius}, angle, look->juice);
    particles_add(&spray->flashes,
                  (Particle){&SPECK_SLASH, at, .life = 0.13, .size = 4.2 * radius, .growth = 0.4,
                             .angle = angle, .colour = colour_mix(WHITE, look->juice, 0.15)});
    if (event->centre) {
        ripples_add(&spray->ripples, (Circle){at, 1.9 * radius}, colour_faded(GOLD, 0.7));
    }
    if (look->aura.alpha > 0) {
        celebrate(spray, at, look->aura);
    }
}

static void burst(Spray *spray, const FruitEvent *event) {
    constexpr int WAYS = 7;
    for (int i = 0; i < WAYS; i++) {
        double angle = TAU * i / WAYS;
        Circle where = {vec2_add(event->position, vec2_polar(angle, 130 + 110 * (i % 2))), 72};
        splash(spray, where, angle, FRUIT_LOOKS[event->kind].juice);
    }
    squirt(&spray->juice, &spray->rng, &EMBERS, event->position, 0, FRUIT_LOOKS[event->kind].juice);
    celebrate(spray, event->position, GOLD);
}

void spray_prepare(Canvas *canvas) {
    specks_prepare(canvas);
    stains_prepare(canvas);
    sprite_prepare(canvas, &MISS);
}

void spray_tick(Spray *spray, double pace, double bustle) {
    stains_tick(&spray->stains, bustle);
    ripples_tick(&spray->ripples);
    particles_step(&spray->smoke, pace * TICK_SECONDS);
    particles_step(&spray->juice, pace * TICK_SECONDS);
    particles_step(&spray->sparks, TICK_SECONDS);
    particles_step(&spray->flashes, TICK_SECONDS);
}

void spray_react(Spray *spray, const FruitEvent *event) {
    switch (event->type) {
    case FRUIT_EVENT_CUT:
    case FRUIT_EVENT_BIG_HIT:
        cut(spray, event);
        break;
    case FRUIT_EVENT_BIG_BURST:
        burst(spray, event);
        break;
    case FRUIT_EVENT_COMBO:
        squirt(&spray->sparks, &spray->rng, &GLITTER, event->position, 0, GOLD);
        break;
    case FRUIT_EVENT_LIFE_LOST:
        particles_add(&spray->sparks,
                      (Particle){&MISS, vec2(clamp(event->position.x, 50, 1230), STAGE_HEIGHT),
                                 vec2(0, -900), .drag = 9, .life = 1.4, .size = MISS.width,
                                 .colour = WHITE});
        break;
    default:
        break;
    }
}

void spray_follow(Spray *spray, Figure figure) {
    Rng *rng = &spray->rng;
    Colour aura = FRUIT_LOOKS[figure.kind].aura;
    if (figure.kind == FRUIT_BOMB) {
        squirt(&spray->sparks, rng, &SPARKS, figure_fuse(figure), 0, rgb(0xffc040));
        squirt(&spray->smoke, rng, &WISP, figure_fuse(figure), 0, colour_faded(CREAM, 0.2));
    } else if (aura.alpha > 0 && rng_chance(rng, 0.5)) {
        squirt(&spray->sparks, rng, &TWINKLE, figure.circle.centre, 0, aura);
    }
}

void spray_explode(Spray *spray, Vec2 at) {
    Rng *rng = &spray->rng;
    for (int i = 0; i < 3; i++) {
        stains_add(&spray->stains, rng, (Circle){at, 85}, 1 + TAU * i / 3,
                   colour_faded(rgb(0x140c0c), 0.6));
    }
    squirt(&spray->smoke, rng, &SMOKE, at, 0, colour_faded(rgb(0x403c40), 0.85));
    squirt(&spray->smoke, rng, &FIRE, at, 0, rgb(0xff8018));
    squirt(&spray->smoke, rng, &HEART, at, 0, rgb(0xfff070));
    squirt(&spray->sparks, rng, &EMBERS, at, 0, rgb(0xffb030));
    particles_add(&spray->flashes,
                  (Particle){&SPECK_GLOW, at, .life = 0.4, .size = 440, .colour = rgb(0xffa040)});
    ripples_add(&spray->ripples, (Circle){at, 480}, rgb(0xffc070));
}
