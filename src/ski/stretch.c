#include "ski/stretch.h"

#include "core/rng.h"
#include "ski/game.h"
#include "ski/snow.h"
#include "ski/tuning.h"

// The last row serves for every section after it.
typedef struct {
    int most_obstacles, most_rocks_in_a_row;
    double ramp_chasm_chance, open_chasm_chance;
    double chasm_share; // of the slowest rider's jump
    double gust_chance, gust_strength;
} Section;

static const Section SECTIONS[] = {
    {2, 1, 0.0, 0.00, 0.00, 0.0, 0}, //
    {2, 1, 0.4, 0.00, 0.45, 0.3, 5}, //
    {2, 2, 0.4, 0.15, 0.50, 0.3, 6}, //
    {3, 2, 0.5, 0.25, 0.52, 0.4, 7}, //
    {3, 3, 0.5, 0.30, 0.55, 0.4, 8}, //
    {3, 3, 0.6, 0.40, 0.60, 0.5, 9},
};

static const double ROCK_SPACING = 2.6, GUST_REACH = 45;
static const double WIDEST_OBSTACLE = 11, NARROWEST_CHASM = 6;
static const double LANDING_ROOM = 14; // to come down and press again
enum { RAMP_COINS = 9, HOP_COINS = 5 };

// Far apart, so that no two uses of a seed draw the same numbers.
static const uint64_t RAMP_STREAMS = 1ULL << 40, LAYOUT_STREAMS = 2ULL << 40,
                      RIDE_STREAM = 3ULL << 40;

typedef struct {
    Stretch *stretch;
    const Section *section;
    Conditions conditions;
    Rng rng;
} Layout;

// ---- Jumps to lay things by ----

static Flight from_ramp(const Layout *layout, double speed, double aim) {
    Ramp ramp = layout->stretch->ramp;
    Takeoff takeoff = {.x = ramp.lip, .speed = speed, .lift = ramp.height};
    return flight_begin(&layout->conditions, takeoff, aim * STEEPEST_TAKEOFF);
}

static Flight from_snow(const Layout *layout, double x, double speed) {
    return flight_begin(&layout->conditions, (Takeoff){.x = x, .speed = speed},
                        SKI_DEFAULT_AIM * SKI_TUNING.jump.hop_limit);
}

static double length_of(const Layout *layout, Flight flight) {
    return flight_foresee(flight, &layout->conditions).now.position.x - flight.start.x;
}

static double usual_speed(const Layout *layout, double x) {
    return greater(snow_plain_speed(&layout->conditions.terrain, x), SKI_TUNING.speed.sprint);
}

static void hang_coins(Layout *layout, Flight flight, int count) {
    Stretch *stretch = layout->stretch;
    Arc arc;
    arc_fly(&arc, &layout->conditions, flight, LONG_STEPS);
    for (int i = 1; i <= count && stretch->coin_count < STRETCH_COINS; i++) {
        double time = arc_time_flown(&arc, i * SKI_TUNING.course.coin_gap);
        if (time < arc.flight.now.time) {
            stretch->coins[stretch->coin_count++].at = rider_centre(arc_at(&arc, time).position);
        }
    }
}

// ---- The ramp ----

static double ramp_foot(uint64_t seed, int index) {
    Rng rng = rng_seeded(seed, RAMP_STREAMS + index);
    return SKI_TUNING.course.first + (index - 1) * SKI_TUNING.course.spacing +
           rng_range(&rng, -SKI_TUNING.course.jitter, SKI_TUNING.course.jitter);
}

static void lay_gust(Layout *layout) {
    Stretch *stretch = layout->stretch;
    double strength = layout->section->gust_strength * rng_range(&layout->rng, 0.7, 1);
    strength *= rng_chance(&layout->rng, 0.5) ? 1 : -1;
    stretch->gust = (Gust){.centre = stretch->ramp.lip + GUST_REACH, .reach = GUST_REACH};
    if (rng_chance(&layout->rng, layout->section->gust_chance)) {
        stretch->gust.strength = strength;
        layout->conditions.wind = (Wind){.gust_count = 1, .gusts = {stretch->gust}};
    }
}

// Returns the x beyond which it sets nobody down at the default aim.
static double lay_ramp_jump(Layout *layout) {
    Stretch *stretch = layout->stretch;
    double lip = stretch->ramp.lip, speed = usual_speed(layout, lip);
    if (rng_chance(&layout->rng, layout->section->ramp_chasm_chance)) {
        double least =
            length_of(layout, from_ramp(layout, SKI_TUNING.speed.sprint, SKI_DEFAULT_AIM));
        stretch->chasms[stretch->chasm_count++] =
            (Chasm){.from = lip + 1, .to = lip + 1 + least * layout->section->chasm_share};
    }
    double aim = SKI_DEFAULT_AIM + rng_range(&layout->rng, -0.1, 0.15);
    hang_coins(layout, from_ramp(layout, speed, aim), RAMP_COINS);
    double fast = speed + SKI_TUNING.course.landing_spare;
    return lip + length_of(layout, from_ramp(layout, fast, SKI_DEFAULT_AIM));
}

// ---- Obstacles ----

// Each of these returns the width that it took.
static double lay_rocks(Layout *layout, double x) {
    Stretch *stretch = layout->stretch;
    int count = 1 + rng_below(&layout->rng, layout->section->most_rocks_in_a_row);
    for (int i = 0; i < count; i++) {
        double size = rng_range(&layout->rng, 0.85, 1.1);
        stretch->rocks[stretch->rock_count++] =
            (Rock){.x = x + i * ROCK_SPACING, .width = 2.6 * size, .height = 1.5 * size};
    }
    return (count - 1) * ROCK_SPACING;
}

static double lay_chasm(Layout *layout, double x) {
    Stretch *stretch = layout->stretch;
    double least = length_of(layout, from_snow(layout, x - 5, SKI_TUNING.speed.sprint));
    double width = clamp(least * layout->section->chasm_share, NARROWEST_CHASM, WIDEST_OBSTACLE);
    stretch->chasms[stretch->chasm_count++] = (Chasm){.from = x, .to = x + width};
    return width;
}

static void lay_obstacle(Layout *layout, double x) {
    bool chasm = rng_chance(&layout->rng, layout->section->open_chasm_chance) &&
                 layout->stretch->chasm_count < STRETCH_CHASMS;
    double middle = x + (chasm ? lay_chasm(layout, x) : lay_rocks(layout, x)) / 2;
    double lead = (HOP_COINS + 1) * SKI_TUNING.course.coin_gap / 2;
    hang_coins(layout, from_snow(layout, middle - lead, usual_speed(layout, x)), HOP_COINS);
}

// Each obstacle gets an equal share of the room that is to spare.
static void lay_obstacles(Layout *layout, double first) {
    double gap = SKI_TUNING.course.obstacle_gap, room = layout->stretch->to - gap - first;
    int count = lesser_int((int)floor(room / gap) + 1, layout->section->most_obstacles);
    for (int i = 0; i < count; i++) {
        double spare = (room - (count - 1) * gap) / count;
        lay_obstacle(layout, first + i * (gap + spare) + rng_range(&layout->rng, 0, spare));
    }
}

// ---- Rides ----

// They come in turn, so that none is a matter of luck, and hang at the top of a hop over the last
// obstacle or, where there is none, well before the next ramp.
static void lay_pickup(Layout *layout, uint64_t seed) {
    Stretch *stretch = layout->stretch;
    int every = SKI_TUNING.course.stretches_per_ride;
    if (stretch->index % every != every / 2) {
        return;
    }
    Rng rng = rng_seeded(seed, RIDE_STREAM);
    int turn = rng_below(&rng, RIDE_KINDS - 1) + stretch->index / every;
    double x = stretch->rock_count > 0 ? stretch->rocks[stretch->rock_count - 1].x
                                       : stretch->to - SKI_TUNING.course.obstacle_gap;
    double y = terrain_height(&layout->conditions.terrain, x) + SKI_TUNING.course.pickup_height;
    stretch->pickup = (Pickup){.ride = (RideKind)(1 + turn % (RIDE_KINDS - 1)), .at = vec2(x, y)};
}

// ---- Stretches ----

void stretch_lay(Stretch *stretch, uint64_t seed, int index) {
    double foot = ramp_foot(seed, index);
    *stretch = (Stretch){
        .index = index,
        .section = greater_int(index, 0) / SKI_TUNING.course.stretches_per_section,
        .from = foot,
        .to = ramp_foot(seed, index + 1),
        .ramp = {foot, foot + SKI_TUNING.course.ramp_length, SKI_TUNING.course.ramp_height},
    };
    Layout layout = {
        .stretch = stretch,
        .section = &SECTIONS[lesser_int(stretch->section, COUNT_OF(SECTIONS) - 1)],
        .conditions = {.physics = GAME_PHYSICS, .terrain = terrain_seeded(seed)},
        .rng = rng_seeded(seed, LAYOUT_STREAMS + index),
    };
    lay_gust(&layout);
    if (index > 0) {
        lay_obstacles(&layout, lay_ramp_jump(&layout) + LANDING_ROOM);
        lay_pickup(&layout, seed);
    } else if (index == 0) {
        // The first thing that a player meets shows what a hop looks like.
        double x = stretch->to / 2;
        hang_coins(&layout, from_snow(&layout, x, SKI_TUNING.speed.start), HOP_COINS);
    }
}

int stretch_index_at(uint64_t seed, double x) {
    int index = (int)round((x - SKI_TUNING.course.first) / SKI_TUNING.course.spacing) + 1;
    return x < ramp_foot(seed, index) ? index - 1 : index;
}
