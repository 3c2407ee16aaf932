#include "players/ski_rig.h"

#include "ski/motion.h"
#include "support/check.h"

constexpr int PATIENCE = 60 * TICKS_PER_SECOND;
constexpr double EVEN_SPEED = 25.7;
constexpr double FAR_OFF = 1e5;

SkiRig rig_round(SkiMode mode, uint64_t seed) {
    SkiRig rig = {};
    ski_start(&rig.game, mode, seed);
    return rig;
}

SkiRig rig_even_slope(SkiMode mode) {
    SkiRig rig = rig_round(mode, 1);
    Terrain *terrain = &rig.game.conditions.terrain;
    for (int i = 0; i < TERRAIN_WAVES; i++) {
        terrain->amplitude[i] = 0;
    }
    ski_place(&rig.game, 0, EVEN_SPEED);
    for (int slot = 0; slot < COURSE_STRETCHES; slot++) {
        rig.game.course.stretches[slot] = (Stretch){.to = FAR_OFF, .ramp = {FAR_OFF, FAR_OFF + 1}};
    }
    return rig;
}

Stretch *rig_stretch(SkiRig *rig) {
    return &rig->game.course.stretches[0];
}

void rig_mount(SkiRig *rig, RideKind ride) {
    rig->game.rider.ride = ride;
    rig->game.rider.ride_time = SKI_RIDES[ride].seconds;
}

Vec2 rig_above(const SkiRig *rig, double x, double height) {
    return vec2(x, terrain_height(&rig->game.conditions.terrain, x) + height);
}

double rig_ahead(const SkiRig *rig, double seconds) {
    return rig->game.rider.position.x + rig->game.rider.velocity.x * seconds;
}

static void check_rider(const SkiGame *game, const Rider *before) {
    const Rider *rider = &game->rider;
    assert_true(isfinite(rider->position.x + rider->position.y + rider->speed + game->avalanche.x));
    assert_near(rider->tilt, before->tilt, 65);
    assert_between(game->tension, 0, 1);
    if (rider->state != RIDER_FALLING) {
        assert_between(motion_height(game), -1e-6, 200);
    }
}

void rig_step(SkiRig *rig, SkiInput input) {
    Rider before = rig->game.rider;
    SkiEvents events;
    ski_step(&rig->game, &input, &events);
    check_rider(&rig->game, &before);
    assert_true(events.count < SKI_MOST_EVENTS);
    for (int i = 0; i < events.count; i++) {
        rig->seen[events.list[i].kind]++;
        rig->last[events.list[i].kind] = events.list[i];
    }
}

void rig_play(SkiRig *rig, SkiInput input, double seconds) {
    for (long ticks = lround(seconds * TICKS_PER_SECOND); ticks > 0; ticks--) {
        rig_step(rig, input);
    }
}

void rig_play_to(SkiRig *rig, SkiInput input, double x) {
    for (int tick = 0; rig->game.rider.position.x < x; tick++) {
        assert_true(tick < PATIENCE);
        rig_step(rig, input);
    }
}

void rig_play_while(SkiRig *rig, SkiInput input, RiderState state) {
    for (int tick = 0; rig->game.rider.state == state; tick++) {
        assert_true(tick < PATIENCE);
        rig_step(rig, input);
    }
}

void rig_hop(SkiRig *rig, double turned) {
    const Rider *rider = &rig->game.rider;
    rig_step(rig, SKI_NO_INPUT);
    rig_step(rig, (SkiInput){true, 1});
    while (rider->state == RIDER_FLYING && rider_turned(rider) < turned) {
        rig_step(rig, HELD);
    }
    rig_play_while(rig, SKI_NO_INPUT, RIDER_FLYING);
}
