#include "fruit/parts.h"

// A mouse moves by whole pixels, so over any shorter length its direction is mostly noise.
constexpr double STEADY_LENGTH = 12;

// A cut at the very edge, or in the generous rim beyond it, still takes off a sliver.
constexpr double WIDEST_OFFSET = 0.8;

// One segment of a tick's path, and the world times at its two ends.
typedef struct {
    Segment path;
    double from_time, to_time;
} Sweep;

typedef struct {
    Fruit *fruit;
    double along; // 0..1 of the sweep
    Vec2 contact; // the blade then, from the fruit's centre
} Meeting;

// The way to the path's farthest point. Its length would make a tremble look like speed.
static Vec2 extent(const FruitInput *input) {
    Vec2 farthest = {0, 0};
    for (int i = 1; i < input->point_count; i++) {
        Vec2 way = vec2_sub(fruit_input_point(input, i), fruit_input_point(input, 0));
        if (vec2_dot(way, way) > vec2_dot(farthest, farthest)) {
            farthest = way;
        }
    }
    return farthest;
}

static void steer(FruitGame *game, Vec2 to, FruitEvents *events) {
    FruitBlade *blade = &game->blade;
    if (vec2_distance(blade->anchor, to) < STEADY_LENGTH) {
        return;
    }
    Vec2 before = blade->direction;
    blade->direction = vec2_unit(vec2_sub(to, blade->anchor));
    blade->anchor = to;
    if (game->stroke.count > 0) {
        double angle =
            atan2(vec2_cross(before, blade->direction), vec2_dot(before, blade->direction));
        fruit_stroke_turn(game, angle, events);
    }
}

// Works in each fruit's own frame, so that neither a fast blade nor a fast fruit can tunnel.
// Fills `meetings` in the order in which they happen.
static int find_meetings(FruitGame *game, const Sweep *sweep, Meeting *meetings) {
    int count = 0;
    for (Fruit *fruit = game->fruit; fruit < game->fruit + FRUIT_SLOTS; fruit++) {
        if (!fruit->flying) {
            continue;
        }
        Segment seen = {
            vec2_sub(sweep->path.from, fruit_flight_position(&fruit->flight, sweep->from_time)),
            vec2_sub(sweep->path.to, fruit_flight_position(&fruit->flight, sweep->to_time))};
        double along = segment_nearest(seen, vec2(0, 0));
        Vec2 contact = vec2_lerp(seen.from, seen.to, along);
        if (vec2_length(contact) <= fruit_reach(fruit)) {
            int at = count++;
            for (; at > 0 && meetings[at - 1].along > along; at--) {
                meetings[at] = meetings[at - 1];
            }
            meetings[at] = (Meeting){fruit, along, contact};
        }
    }
    return count;
}

// The blade may only have reached the rim, so this carries its course on past the centre.
static FruitTouch touch_of(const FruitGame *game, const Meeting *meeting) {
    const FruitBlade *blade = &game->blade;
    const Fruit *fruit = meeting->fruit;
    Vec2 drift = fruit_flight_velocity(&fruit->flight, game->clock.time);
    Vec2 course =
        vec2_unit(vec2_along(vec2_scale(blade->direction, blade->speed), drift, -game->clock.pace));
    Vec2 nearest = vec2_along(meeting->contact, course, -vec2_dot(meeting->contact, course));
    double widest = WIDEST_OFFSET * fruit->radius;
    return (FruitTouch){.direction = blade->direction,
                        .speed = blade->speed,
                        .offset = clamp(vec2_cross(blade->direction, nearest), -widest, widest),
                        .centre =
                            vec2_length(nearest) <= FRUIT_TUNING.centre_share * fruit->radius};
}

static void cut_along(FruitGame *game, const Sweep *sweep, FruitEvents *events) {
    Meeting meetings[FRUIT_SLOTS];
    int count = find_meetings(game, sweep, meetings);
    fruit_stroke_start(game, events);
    for (int i = 0; i < count && game->end == FRUIT_END_NONE; i++) {
        fruit_stroke_start(game, events); // again, since a bomb ends one
        fruit_score_touch(game, meetings[i].fruit, touch_of(game, &meetings[i]), events);
    }
}

static void follow(FruitGame *game, const FruitInput *input, double since, FruitEvents *events) {
    int segments = input->point_count - 1;
    for (int i = 0; i < segments; i++) {
        Sweep sweep = {{fruit_input_point(input, i), fruit_input_point(input, i + 1)},
                       lerp(since, game->clock.time, i / (double)segments),
                       lerp(since, game->clock.time, (i + 1) / (double)segments)};
        steer(game, sweep.path.to, events);
        if (game->blade.live && game->end == FRUIT_END_NONE) {
            cut_along(game, &sweep, events);
        }
        game->blade.position = sweep.path.to;
    }
}

void fruit_blade_move(FruitGame *game, const FruitInput *input, double since, FruitEvents *events) {
    FruitBlade *blade = &game->blade;
    Vec2 way = extent(input);
    blade->speed = vec2_length(way) * TICKS_PER_SECOND;
    blade->live = (input->held && blade->speed >= FRUIT_TUNING.live_speed) ||
                  (input->buttonless && blade->speed >= FRUIT_TUNING.buttonless_speed);
    if (!input->held && (blade->held || !input->buttonless)) {
        fruit_stroke_end(game, events);
    }
    blade->held = input->held;
    if (input->point_count == 0) {
        return;
    }
    blade->position = fruit_input_point(input, 0);
    if (!game->stroke.open) {
        blade->anchor = blade->position;
        blade->direction = vec2_unit(way);
    }
    follow(game, input, since, events);
}
