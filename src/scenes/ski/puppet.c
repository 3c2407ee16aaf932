#include "scenes/ski/puppet.h"

#include "draw/ease.h"
#include "draw/shapes.h"
#include "scenes/ski/mounts.h"

constexpr double SHORTEST_SCARF = 2.2;
constexpr double SCARF_PER_TRICK = 1.5;
constexpr double LONGEST_SCARF = 13.0;
constexpr double POLING_STRIDE = 9.0; // metres to a push
constexpr double LEAP = 5.0;          // metres in a tick that can only be a return from a chasm

// ---- Stances ----

static Stance stance_on_snow(const Puppet *puppet, const SkiGame *game) {
    const Rider *rider = &game->rider;
    if (game->end == SKI_END_FINISH) {
        return SKIER_STANCES[STANCE_CHEER];
    }
    if (puppet->wobble > 0) {
        return stance_mix(SKIER_STANCES[STANCE_WOBBLE], SKIER_STANCES[STANCE_SOAR],
                          0.35 + 0.35 * sin(puppet->wobble * 24));
    }
    if (rider->speed <= course_least_speed(&game->course, rider->position.x) + 0.2 &&
        !ski_on_ramp(game)) {
        return stance_mix(SKIER_STANCES[STANCE_REACH], SKIER_STANCES[STANCE_PUSH],
                          0.5 + 0.6 * sin(puppet->stride * TAU / POLING_STRIDE));
    }
    bool racing = rider->boost > 0 || ski_on_ramp(game);
    double crouch = racing ? 1 : smooth_progress(rider->speed, 17, 30);
    // The knees work a little even on smooth snow.
    return stance_mix(SKIER_STANCES[STANCE_GLIDE], SKIER_STANCES[STANCE_CROUCH],
                      0.08 + 0.84 * crouch + 0.08 * sin(puppet->stride * 0.3));
}

static Stance stance_in_air(const Rider *rider) {
    double time_left = rider->landing.now.time - rider->flight.now.time;
    if (rider->spinning) {
        return SKIER_STANCES[STANCE_TUCK];
    }
    return stance_mix(SKIER_STANCES[STANCE_GLIDE], SKIER_STANCES[STANCE_SOAR],
                      progress(time_left, 0.15, 0.5));
}

static Stance stance_wanted(const Puppet *puppet, const SkiGame *game) {
    const Rider *rider = &game->rider;
    if (!rider_is_up(rider)) {
        return stance_mix(SKIER_STANCES[STANCE_TUMBLE], SKIER_STANCES[STANCE_TUCK],
                          0.3 + 0.3 * sin(rider->tilt / 40));
    }
    if (rider->ride != RIDE_NONE) {
        return stance_mix(SKIER_STANCES[STANCE_ASTRIDE], SKIER_STANCES[STANCE_LAND],
                          puppet->squash);
    }
    if (rider->state == RIDER_FLYING) {
        return stance_in_air(rider);
    }
    return stance_mix(stance_on_snow(puppet, game), SKIER_STANCES[STANCE_LAND], puppet->squash);
}

// ---- Placing ----

static Vec2 saddle_of(const Puppet *puppet) {
    return vec2_scale(RIDE_MOUNTS[puppet->ride].saddle, ease_out(puppet->mounted));
}

// From the simulation's feet to the drawn ones, in metres.
static Vec2 pivot_shift(const Puppet *puppet, const Terrain *terrain, double x, double tilt) {
    Vec2 waist = vec2(0, puppet->flying * (SKIER_WAIST + saddle_of(puppet).y / 2));
    return vec2_sub(vec2_rotate(waist, atan(terrain_at(terrain, x).slope)),
                    vec2_rotate(waist, radians(tilt)));
}

static Vec2 neck_of(const Puppet *puppet, const SkiGame *game) {
    const Rider *rider = &game->rider;
    Vec2 feet = vec2_add(rider->position, pivot_shift(puppet, &game->conditions.terrain,
                                                      rider->position.x, rider->tilt));
    feet = vec2_add(feet, vec2_rotate(saddle_of(puppet), radians(rider->tilt)));
    return vec2_add(feet, stance_neck(&puppet->stance, rider->tilt));
}

// Each point is left behind in the air, sags a little, and is pulled along by the one before it.
static void stream_scarf(Puppet *puppet, const SkiGame *game) {
    Vec2 neck = neck_of(puppet, game);
    Vec2 air = vec2(wind_at(&game->conditions.wind, neck.x) - 3, -1.2);
    Vec2 left_behind = vec2_along(vec2_sub(puppet->neck, neck), air, TICK_SECONDS);
    double link = puppet->scarf_length / (MOST_SCARF_POINTS - 1);
    puppet->neck = neck;
    for (int i = 1; i < MOST_SCARF_POINTS; i++) {
        Vec2 pull = vec2_sub(vec2_add(puppet->scarf[i], left_behind), puppet->scarf[i - 1]);
        puppet->scarf[i] = vec2_along(puppet->scarf[i - 1], vec2_unit(pull), link);
    }
}

void puppet_start(Puppet *puppet, const SkiGame *game) {
    const Rider *rider = &game->rider;
    *puppet = (Puppet){.ride = rider->ride,
                       .mounted = rider->ride != RIDE_NONE,
                       .flying = rider->state != RIDER_SLIDING,
                       .scarf_length = SHORTEST_SCARF};
    puppet->stance = stance_wanted(puppet, game);
    puppet->neck = neck_of(puppet, game);
    for (int i = 0; i < MOST_SCARF_POINTS; i++) {
        puppet->scarf[i] =
            vec2_scale(vec2_unit(rider->velocity), -SHORTEST_SCARF * i / (MOST_SCARF_POINTS - 1));
    }
}

void puppet_tick(Puppet *puppet, const SkiGame *before, const SkiGame *now) {
    const Rider *rider = &now->rider;
    bool sliding = rider->state == RIDER_SLIDING;
    puppet->squash = approach(puppet->squash, 0, 2.8 * TICK_SECONDS);
    puppet->wobble = approach(puppet->wobble, 0, TICK_SECONDS);
    if (sliding && before->rider.state != RIDER_SLIDING) {
        puppet->squash = progress(before->rider.state_time, 0, 0.9);
    }
    if (now->tally.stumbles > before->tally.stumbles) {
        puppet->wobble = 0.8;
    }
    if (rider->ride != RIDE_NONE) {
        puppet->ride = rider->ride;
    }
    puppet->mounted = approach(puppet->mounted, rider->ride != RIDE_NONE, 5 * TICK_SECONDS);
    puppet->flying = ease_follow(puppet->flying, !sliding, 0.08);
    puppet->whirl =
        ease_follow(puppet->whirl, rider->state == RIDER_FLYING && rider->spinning, 0.09);
    puppet->stride += sliding ? rider->speed * TICK_SECONDS : 0;
    puppet->stance =
        stance_mix(puppet->stance, stance_wanted(puppet, now), puppet->squash > 0.7 ? 0.5 : 0.2);
    double length = lesser(SHORTEST_SCARF + SCARF_PER_TRICK * rider->chain, LONGEST_SCARF);
    puppet->scarf_length = ease_follow(puppet->scarf_length, length, 0.5);
    stream_scarf(puppet, now);
}

Vec2 puppet_position(const Rider *before, const Rider *now, double blend) {
    bool leapt = vec2_distance(before->position, now->position) > LEAP;
    return vec2_lerp(before->position, now->position, leapt ? 1 : blend);
}

// ---- Drawing ----

static Vec2 on_stage(const Shot *shot, Vec2 from, Vec2 metres) {
    return vec2_along(from, vec2(metres.x, -metres.y), shot->stature);
}

static void draw_scarf(const Puppet *puppet, const Shot *shot, const Skier *skier, double speed) {
    Vec2 neck = on_stage(shot, skier->feet, stance_neck(&skier->stance, skier->tilt));
    double flutter = 0.1 + 0.16 * progress(speed, 0, 20);
    Vec2 points[MOST_SCARF_POINTS] = {neck};
    for (int i = 1; i < MOST_SCARF_POINTS; i++) {
        double metres = puppet->scarf_length * i / (MOST_SCARF_POINTS - 1);
        double wave = sin(4.4 * sqrt(metres) - shot->seconds * 17) * flutter * tanh(metres / 2.2);
        Vec2 side = vec2_perpendicular(vec2_unit(vec2_sub(puppet->scarf[i], puppet->scarf[i - 1])));
        points[i] = on_stage(shot, neck, vec2_along(puppet->scarf[i], side, wave));
    }
    skier_draw_scarf_along(shot->canvas, skier, points, MOST_SCARF_POINTS);
}

// Two arcs in the air behind the tips of a spinning rider's skis.
static void draw_whirl(const Puppet *puppet, const Shot *shot, Vec2 base, double tilt) {
    constexpr int KNOTS = 10;
    double waist = SKIER_WAIST + saddle_of(puppet).y / 2;
    Vec2 pivot = on_stage(shot, base, vec2_rotate(vec2(0, waist), radians(tilt)));
    for (int side = 0; side < 2 && puppet->whirl > 0.02; side++) {
        Knot knots[KNOTS];
        for (int i = 0; i < KNOTS; i++) {
            double age = i / (KNOTS - 1.0);
            double angle = radians(tilt - 25 + 180 * side - 115 * age * puppet->whirl);
            knots[i] = (Knot){on_stage(shot, pivot, vec2_polar(angle, 2.5 + 1.4 * puppet->mounted)),
                              0.24 * shot->stature * sin(PI * sqrt(age)),
                              colour_faded(shot->spotlight, 0.8 * puppet->whirl)};
        }
        shape_ribbon(shot->canvas, knots, KNOTS);
    }
}

// A fan with one bright point, a little way along the beam, so that it has no edge.
static void draw_headlamp(const Shot *shot, const Skier *skier) {
    static const Vec2 beam[] = {{0, 0}, {9, 2}, {16, 0}, {9, -2}, {0, 0}};
    Vec2 lamp = vec2_add(stance_neck(&skier->stance, 0), vec2(0.4, 0.42));
    Vec2 from = on_stage(shot, skier->feet, vec2_rotate(lamp, radians(skier->tilt)));
    Colour light = colour_faded(rgb(0xfff0c0), 0.75 * progress(shot->daylight.dark, 0.6, 0.95));
    double heading = radians(skier->tilt - 5);
    Vertex core = vertex(on_stage(shot, from, vec2_polar(heading, 1.2)), light);
    Vertex rim[COUNT_OF(beam)];
    for (int i = 0; i < COUNT_OF(beam); i++) {
        rim[i] =
            vertex(on_stage(shot, from, vec2_rotate(beam[i], heading)), colour_faded(light, 0));
        if (i > 0) {
            canvas_triangle(shot->canvas, nullptr, core, rim[i - 1], rim[i]);
        }
    }
}

static void draw_mount(const Puppet *puppet, const Shot *shot, Vec2 base, const Skier *skier,
                       void (*draw)(Canvas *canvas, const Gait *gait)) {
    if (puppet->mounted > 0 && draw) {
        Canvas *canvas = shot->canvas;
        Pen saved = canvas->pen;
        double scale = shot->stature * ease_pop(puppet->mounted);
        canvas_translate(canvas, base);
        canvas_rotate(canvas, -radians(skier->tilt));
        canvas_scale(canvas, scale, scale);
        draw(canvas, &(Gait){skier->light, shot->seconds, puppet->stride, puppet->flying});
        canvas->pen = saved;
    }
}

void puppet_draw(const Puppet *puppet, const Shot *shot, const Rider *before, const Rider *now,
                 int outfit) {
    const Terrain *terrain = &shot->game->conditions.terrain;
    Vec2 position = puppet_position(before, now, shot->blend);
    if (!shot_sees(shot, position.x, LONGEST_SCARF)) {
        return;
    }
    double tilt = lerp(before->tilt, now->tilt, shot->blend);
    double depth = terrain_height(terrain, position.x) - position.y;
    Vec2 base = on_stage(shot, lens_point(&shot->lens, position),
                         pivot_shift(puppet, terrain, position.x, tilt));
    base.y -= 1; // clear of the snow's soft edge
    Skier skier = {.feet = on_stage(shot, base, vec2_rotate(saddle_of(puppet), radians(tilt))),
                   .scale = shot->stature,
                   .tilt = tilt,
                   .stance = puppet->stance,
                   .outfit = outfit,
                   .light = colour_mix(shot->spotlight, INK, progress(depth, 3, 30)),
                   .no_skis = puppet->mounted > 0.5};
    const Mount *mount = &RIDE_MOUNTS[puppet->ride];
    draw_whirl(puppet, shot, base, tilt);
    draw_headlamp(shot, &skier);
    draw_mount(puppet, shot, base, &skier, mount->draw);
    draw_scarf(puppet, shot, &skier, now->speed);
    skier_draw(shot->canvas, &skier);
    draw_mount(puppet, shot, base, &skier, mount->draw_near);
}
