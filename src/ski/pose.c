#include "ski/pose.h"

static void spin(Pose *pose, const Physics *physics, double seconds, double metres) {
    double waiting = physics->tap_delay - pose->held_for;
    pose->held_for += seconds;
    if (seconds > greater(waiting, 0)) {
        pose->spin += physics->spin_rate * metres * (1 - greater(waiting, 0) / seconds);
        pose->levelled_since_spin = 0;
    }
}

static void level(Pose *pose, const Physics *physics, double seconds, double tilt_change) {
    double most =
        lesser(physics->level_rate * seconds, physics->level_most - pose->levelled_since_spin);
    double turn = clamp(-past_whole_turns(pose_rotation(*pose) + tilt_change), -most, most);
    pose->levelled += turn;
    pose->levelled_since_spin += fabs(turn);
    pose->held_for = 0;
}

void pose_step(Pose *pose, const Physics *physics, bool held, const FlightPoint *from,
               const FlightPoint *to, double tilt_change) {
    if (held || physics->always_spins) {
        spin(pose, physics, to->time - from->time, to->flown - from->flown);
    } else {
        level(pose, physics, to->time - from->time, tilt_change);
    }
}

Pose pose_at(const Arc *arc, const Physics *physics, double hold, double time) {
    double let_go = physics->always_spins ? time : lesser(hold, time);
    FlightPoint spinning = arc_at(arc, lesser(physics->tap_delay, let_go));
    FlightPoint released = arc_at(arc, let_go), last = arc_at(arc, time);
    Pose pose = {};
    pose_step(&pose, physics, true, arc->points, &spinning, 0);
    pose_step(&pose, physics, true, &spinning, &released, 0);
    if (last.time > released.time) {
        pose_step(&pose, physics, false, &released, &last, flight_tilt_change(&arc->flight));
    }
    return pose;
}

double pose_rotation(Pose pose) {
    return pose.spin + pose.levelled;
}

double past_whole_turns(double turned) {
    return turned - 360 * floor(turned / 360 + 0.5);
}
