// The flight and the turning are the simulation's. The run to and from them is only for show.
#include "scenes/lab/jump/bench.h"

#include "scenes/ski/skier.h"

constexpr double LEAST_SCALE = 12.0; // units to a metre of the rider, however far away
constexpr double FADE_SECONDS = 0.25;
constexpr double SETTLE_SECONDS = 0.15;

static Vec2 slide(const JumpBench *bench, double from, double metres, Skier *skier) {
    const Terrain *terrain = &bench->study.problem.conditions.terrain;
    double x = from + metres * cos(atan(terrain_at(terrain, from).slope));
    Ground ground = terrain_at(terrain, x);
    skier->tilt = ground_tilt(ground);
    return vec2(x, ground.height);
}

static Vec2 run_in(const JumpBench *bench, double time, Skier *skier) {
    skier->stance = stance_mix(SKIER_STANCES[STANCE_GLIDE], SKIER_STANCES[STANCE_CROUCH],
                               smooth_progress(time, -RUN_IN_SECONDS, -0.1));
    return slide(bench, bench->setup.at, bench->setup.speed * time, skier);
}

static Vec2 fly(const JumpBench *bench, double time, Skier *skier) {
    const Jump *jump = &bench->jump;
    Pose pose = pose_at(&bench->arc, &bench->study.problem.conditions.physics, jump->hold, time);
    double tucked =
        smooth_progress(time, 0.1, 0.3) * smooth_progress(time, jump->hold + 0.1, jump->hold - 0.1);
    Stance open = stance_mix(SKIER_STANCES[STANCE_CROUCH], SKIER_STANCES[STANCE_SOAR],
                             progress(time, 0, 0.12));
    skier->stance = stance_mix(open, SKIER_STANCES[STANCE_TUCK], tucked);
    skier->tilt = bench->arc.flight.start_tilt + pose_rotation(pose);
    return arc_at(&bench->arc, time).position;
}

static Vec2 run_out(const JumpBench *bench, double time, Skier *skier) {
    const Jump *jump = &bench->jump;
    bool crashed = jump->grade == LANDING_CRASH;
    StanceName after = jump->grade == LANDING_STUMBLE || jump->risky ? STANCE_WOBBLE
                       : jump->flips > 0                             ? STANCE_CHEER
                                                                     : STANCE_GLIDE;
    skier->stance = crashed ? SKIER_STANCES[STANCE_TUMBLE]
                            : stance_mix(SKIER_STANCES[STANCE_LAND], SKIER_STANCES[after],
                                         smooth_progress(time, 0.15, 0.45));
    double slowed = time * (1 - time / (2 * RUN_OUT_SECONDS));
    Vec2 feet = slide(bench, jump->landing.x, jump->speed_after * slowed, skier);
    skier->tilt += past_whole_turns(jump->turned) * progress(time, SETTLE_SECONDS, 0) +
                   (crashed ? 80 * progress(time, 0, SETTLE_SECONDS) : 0);
    return feet;
}

void jump_bench_draw_rider(const JumpBench *bench, Canvas *canvas, Colour light, double blend) {
    double time = bench->flight_time + (blend - 1) * TICK_SECONDS;
    double airtime = bench->jump.airtime;
    Skier skier = {.scale = greater(bench->lens.scale, LEAST_SCALE), .light = light};
    Vec2 feet = time < 0         ? run_in(bench, time, &skier)
                : time < airtime ? fly(bench, time, &skier)
                                 : run_out(bench, time - airtime, &skier);

    // In the air the body turns about its waist, not its feet.
    double aloft = smooth_progress(time, 0, 0.3) * smooth_progress(time, airtime, airtime - 0.3);
    Vec2 waist = vec2_rotate(vec2(0, -SKIER_WAIST * skier.scale), -radians(skier.tilt));
    skier.feet = vec2_along(lens_point(&bench->lens, feet), waist, -aloft);

    Pen saved = canvas->pen;
    canvas->pen.opacity *=
        progress(time, -RUN_IN_SECONDS, FADE_SECONDS - RUN_IN_SECONDS) *
        progress(time - airtime, RUN_OUT_SECONDS, RUN_OUT_SECONDS - FADE_SECONDS);
    skier_draw_scarf(canvas, &skier, (bench->ticks + blend) * TICK_SECONDS);
    skier_draw(canvas, &skier);
    canvas->pen = saved;
}
