#include "scenes/lab/jump/study.h"

constexpr int FIRST_STRIDE = 8;
constexpr int PARETO_SEED = 1; // as in `carve solve jump`

double study_curve_angle(int index) {
    return STEEPEST_TAKEOFF * index / STUDY_CURVE_INTERVALS;
}

static void fly_curve(Study *study, int first, int stride) {
    for (int i = first; i <= STUDY_CURVE_INTERVALS; i += stride) {
        study->curve[i] = jump_try(&study->problem, study_curve_angle(i)).jump;
        study->most_flips = greater_int(study->most_flips, study->curve[i].flips);
    }
}

static void climb(Study *study, StudyMethod method,
                  JumpAnswer (*search)(const JumpProblem *, JumpTrail *)) {
    JumpTrail trail;
    study->answers[method] = search(&study->problem, &trail);
    study->climbs[method].count = trail.count;
    for (int i = 0; i < trail.count; i++) {
        study->climbs[method].steps[i] =
            vec2(trail.angles[i], jump_try(&study->problem, trail.angles[i]).jump.score);
    }
}

void study_begin(Study *study, StudySetup setup, const Network *network) {
    Conditions conditions = {
        .physics = setup.textbook ? TEXTBOOK_PHYSICS : GAME_PHYSICS,
        .terrain = setup.textbook ? terrain_textbook() : terrain_seeded(setup.seed),
        .wind = {.steady = setup.wind},
    };
    conditions.physics.drag *= setup.drag / 100;
    study->problem = jump_problem(&conditions, (Takeoff){.x = setup.at, .speed = setup.speed});
    const JumpProblem *problem = &study->problem;

    study->method_count = setup.textbook ? STUDY_NEURAL : STUDY_METHOD_COUNT;
    study->answers[STUDY_GLOBAL] = jump_global(problem);
    climb(study, STUDY_GRADIENT, jump_gradient);
    climb(study, STUDY_TWO_STAGE, jump_two_stage);
    if (!setup.textbook) {
        study->answers[STUDY_NEURAL] = jump_neural(problem, network);
    }
    for (int i = 0; i < study->method_count; i++) {
        jump_arc(problem, study->answers[i].jump.angle, &study->arcs[i]);
    }
    for (int i = 0; i < STUDY_FAN_FLIGHTS; i++) {
        double angle = STEEPEST_TAKEOFF * i / (STUDY_FAN_FLIGHTS - 1);
        jump_arc(problem, angle, &study->fan[i]);
        study->fan_jumps[i] = jump_try(problem, angle).jump;
    }

    study->stride = FIRST_STRIDE;
    study->most_flips = 0;
    fly_curve(study, 0, FIRST_STRIDE);
    pareto_begin(&study->pareto, problem, PARETO_SEED);
    study->evolved = false;
    study->front_count = pareto_front(&study->pareto, study->front);
}

void study_advance(Study *study) {
    if (study->stride > 1) {
        fly_curve(study, study->stride / 2, study->stride);
        study->stride /= 2;
    } else if (!study->evolved) {
        study->evolved = pareto_step(&study->pareto, &study->problem);
        study->front_count = pareto_front(&study->pareto, study->front);
    }
}
