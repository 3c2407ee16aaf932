#include "ski/stretch.h"

#include "core/rng.h"
#include "ski/input.h"
#include "ski/rider.h"
#include "ski/snow.h"
#include "ski/tuning.h"

// The last row serves for every section after it.
typedef struct {
    double spare;    // m/s by which a brisk rider, whom rocks leave room for, outruns a plain one
    double breather; // the most snow before an obstacle, beyond what is needed
    int most_rocks_in_a_row;
    double ramp_chasm_chance, open_chasm_chance;
    double chasm_share; // of the slowest rider's jump
    double gust_chance, gust_strength;
} Section;

static const Section SECTIONS[] = {
    {1, 50, 1, 0.0, 0.00, 0.00, 0.0, 0}, //
    {3, 40, 1, 0.4, 0.00, 0.45, 0.3, 5}, //
    {5, 30, 2, 0.4, 0.30, 0.50, 0.3, 6}, //
    {5, 20, 2, 0.5, 0.40, 0.52, 0.4, 7}, //
    {5, 12, 3, 0.5, 0.50, 0.55, 0.4, 8}, //
    {5, 6, 3, 0.6, 0.60, 0.60, 0.5, 9},
};

constexpr double ROCK_WIDTH = 2.6;
constexpr double ROCK_HEIGHT = 1.5;
constexpr double ROCK_SPACING = 2.6;
constexpr double NARROWEST_CHASM = 6;
constexpr double WIDEST_CHASM = 11;
constexpr double GUST_REACH = 45;
constexpr double LANDING_ROOM = 14; // to come down and press again
constexpr double TIGHT_ROOM = 6;    // enough for one who pressed before coming down
constexpr double LATE_HOP = 10;     // how far before an obstacle a late hop leaves
constexpr double HOP_LEAD = 0.45;   // seconds before it that a timely one does
constexpr double LEAST_HOP = 1.1;   // seconds for which that one must stay up
constexpr double PLACE_STEP = 7;
constexpr int MOST_OBSTACLES = 3;
constexpr int RAMP_COINS = 9;
constexpr int HOP_COINS = 5;

// Far apart, so that no two uses of a seed draw the same numbers.
constexpr uint64_t RAMP_STREAMS = 1ULL << 40;
constexpr uint64_t CHASM_STREAMS = 2ULL << 40;
constexpr uint64_t LAYOUT_STREAMS = 3ULL << 40;
constexpr uint64_t RIDE_STREAM = 4ULL << 40;

typedef struct {
    Stretch *stretch;
    const Section *section;
    Conditions conditions;
    Rng rng;
    bool chasm_after_next_ramp;
} Layout;

static int section_of(int index) {
    return greater_int(index, 0) / SKI_TUNING.course.stretches_per_section;
}

static const Section *section_row(int index) {
    return &SECTIONS[lesser_int(section_of(index), COUNT_OF(SECTIONS) - 1)];
}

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

static double landing_of(const Layout *layout, Flight flight) {
    return flight_foresee(flight, &layout->conditions).now.position.x;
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

static bool ramp_has_chasm(uint64_t seed, int index) {
    Rng rng = rng_seeded(seed, CHASM_STREAMS + index);
    return rng_chance(&rng, section_row(index)->ramp_chasm_chance);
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

static void lay_ramp_jump(Layout *layout, bool chasm) {
    Stretch *stretch = layout->stretch;
    double lip = stretch->ramp.lip;
    if (chasm) {
        double least =
            landing_of(layout, from_ramp(layout, SKI_TUNING.speed.sprint, SKI_DEFAULT_AIM)) - lip;
        stretch->chasms[stretch->chasm_count++] =
            (Chasm){.from = lip + 1, .to = lip + 1 + least * layout->section->chasm_share};
    }
    double aim = SKI_DEFAULT_AIM + rng_range(&layout->rng, -0.05, 0.1);
    hang_coins(layout, from_ramp(layout, usual_speed(layout, lip), aim), RAMP_COINS);
}

// ---- Obstacles ----

// The nearest that each may be, after the jump before it at the default aim. A rock leaves landing
// room for a brisk rider; a chasm, which may end the run, for the fastest.
typedef struct {
    double rock, chasm;
} Nearest;

static double brisk_speed(const Layout *layout, double x) {
    return lesser(usual_speed(layout, x) + layout->section->spare, SKI_TUNING.speed.top);
}

// No timing shortens a ramp's jump, so even the fastest rider comes down short of a rock.
static Nearest nearest_after_ramp(const Layout *layout) {
    double speed = brisk_speed(layout, layout->stretch->ramp.lip);
    double brisk = landing_of(layout, from_ramp(layout, speed, SKI_DEFAULT_AIM));
    double fastest = landing_of(layout, from_ramp(layout, SKI_TUNING.speed.top, SKI_DEFAULT_AIM));
    return (Nearest){greater(brisk + LANDING_ROOM, fastest + TIGHT_ROOM), fastest + LANDING_ROOM};
}

static double late_hop_landing(const Layout *layout, double obstacle, double speed) {
    return landing_of(layout, from_snow(layout, obstacle - LATE_HOP, speed));
}

static Nearest nearest_after_hop(const Layout *layout, double obstacle) {
    double brisk = late_hop_landing(layout, obstacle, brisk_speed(layout, obstacle - LATE_HOP));
    double fastest = late_hop_landing(layout, obstacle, SKI_TUNING.speed.top);
    return (Nearest){brisk + LANDING_ROOM, fastest + LANDING_ROOM};
}

// Each of these returns the width that it took.
static double lay_rocks(Layout *layout, double x) {
    Stretch *stretch = layout->stretch;
    int count = 1 + rng_below(&layout->rng, layout->section->most_rocks_in_a_row);
    for (int i = 0; i < count; i++) {
        double size = rng_range(&layout->rng, 0.85, 1.1);
        stretch->rocks[stretch->rock_count++] = (Rock){
            .x = x + i * ROCK_SPACING, .width = ROCK_WIDTH * size, .height = ROCK_HEIGHT * size};
    }
    return (count - 1) * ROCK_SPACING;
}

static double lay_chasm(Layout *layout, double x) {
    Stretch *stretch = layout->stretch;
    double takeoff = x - NARROWEST_CHASM / 2;
    double least =
        landing_of(layout, from_snow(layout, takeoff, SKI_TUNING.speed.sprint)) - takeoff;
    double width = clamp(least * layout->section->chasm_share, NARROWEST_CHASM, WIDEST_CHASM);
    stretch->chasms[stretch->chasm_count++] = (Chasm){.from = x, .to = x + width};
    return width;
}

// A hollow cuts a hop short, the more so the faster it is.
static bool easy_to_hop(const Layout *layout, double x, double speed) {
    Flight hop = from_snow(layout, x - HOP_LEAD * speed, speed);
    return flight_foresee(hop, &layout->conditions).now.time >= LEAST_HOP;
}

static bool fair_place(const Layout *layout, double x) {
    double lip = layout->stretch->to + SKI_TUNING.course.ramp_length;
    return easy_to_hop(layout, x, SKI_TUNING.speed.sprint) &&
           easy_to_hop(layout, x, SKI_TUNING.speed.top) &&
           !(layout->chasm_after_next_ramp &&
             late_hop_landing(layout, x, SKI_TUNING.speed.top) >= lip);
}

// The fair place from `nearest` on that is closest to `wish`, or infinity if there is none.
static double find_place(const Layout *layout, double nearest, double wish) {
    double place = INFINITY, room = layout->stretch->to - 2 * LANDING_ROOM - nearest;
    for (int step = 0; step * PLACE_STEP < room; step++) {
        double x = nearest + step * PLACE_STEP;
        if (fabs(x - wish) < fabs(place - wish) && fair_place(layout, x)) {
            place = x;
        }
    }
    return place;
}

// False if there is no room for it.
static bool lay_obstacle(Layout *layout, Nearest *nearest) {
    double wish = nearest->rock + rng_range(&layout->rng, 0, layout->section->breather);
    bool wants_chasm = rng_chance(&layout->rng, layout->section->open_chasm_chance) &&
                       layout->stretch->chasm_count < STRETCH_CHASMS;
    double x = wants_chasm ? find_place(layout, nearest->chasm, wish) : INFINITY;
    bool chasm = isfinite(x);
    x = chasm ? x : find_place(layout, nearest->rock, wish);
    if (!isfinite(x)) {
        return false;
    }
    double middle = x + (chasm ? lay_chasm(layout, x) : lay_rocks(layout, x)) / 2;
    double lead = (HOP_COINS + 1) * SKI_TUNING.course.coin_gap / 2;
    hang_coins(layout, from_snow(layout, middle - lead, usual_speed(layout, x)), HOP_COINS);
    Nearest next = nearest_after_hop(layout, x);
    *nearest = (Nearest){next.rock, greater(next.chasm, nearest->chasm)};
    return true;
}

static void lay_obstacles(Layout *layout) {
    Nearest nearest = nearest_after_ramp(layout);
    for (int laid = 0; laid < MOST_OBSTACLES && lay_obstacle(layout, &nearest);) {
        laid++;
    }
}

// ---- Rides ----

// They come in turn, so that none is a matter of luck, and hang at the top of a hop over the last
// obstacle or, where there is none, well before the next ramp.
static void lay_pickup(Layout *layout, uint64_t seed) {
    Stretch *stretch = layout->stretch;
    int every = SKI_TUNING.course.stretches_per_ride;
    if (stretch->index % every != every - 1) {
        return;
    }
    Rng rng = rng_seeded(seed, RIDE_STREAM);
    int turn = rng_below(&rng, RIDE_KINDS - 1) + stretch->index / every;
    double x = stretch->rock_count > 0 ? stretch->rocks[stretch->rock_count - 1].x
                                       : stretch->to - 3 * LANDING_ROOM;
    // Square to the snow, or on a steep slope it would be in reach without a hop.
    Ground ground = terrain_at(&layout->conditions.terrain, x);
    double y = ground.height + SKI_TUNING.course.pickup_height / snow_direction(ground).x;
    stretch->pickup = (Pickup){.ride = (RideKind)(1 + turn % (RIDE_KINDS - 1)), .at = vec2(x, y)};
}

// ---- Stretches ----

void stretch_lay(Stretch *stretch, uint64_t seed, int index) {
    double foot = ramp_foot(seed, index);
    *stretch = (Stretch){
        .index = index,
        .section = section_of(index),
        .from = foot,
        .to = ramp_foot(seed, index + 1),
        .ramp = {foot, foot + SKI_TUNING.course.ramp_length, SKI_TUNING.course.ramp_height},
    };
    Layout layout = {
        .stretch = stretch,
        .section = section_row(index),
        .chasm_after_next_ramp = ramp_has_chasm(seed, index + 1),
        .conditions = {.physics = GAME_PHYSICS, .terrain = terrain_seeded(seed)},
        .rng = rng_seeded(seed, LAYOUT_STREAMS + index),
    };
    lay_gust(&layout);
    if (index > 0) {
        lay_ramp_jump(&layout, ramp_has_chasm(seed, index));
        lay_obstacles(&layout);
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
