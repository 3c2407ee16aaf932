// The two textbook searches. They follow the slope of the score, which says nothing of its cliffs.
#include "assist/jump/search.h"

typedef struct {
    double delta; // of the central difference, in degrees
    double rate;
    int steps;
} Ascent;

constexpr Ascent PLAIN = {.delta = 0.1, .rate = 0.5, .steps = 100};
constexpr Ascent SECOND_STAGE = {.delta = 0.01, .rate = 0.3, .steps = 50};
constexpr double GRID_SPACING = 5;
constexpr double LEVEL = 0.001; // a gradient at which to stop

static double allowed_angle(const JumpProblem *problem, double angle) {
    return clamp(angle, problem->least_angle, problem->most_angle);
}

static void visit(JumpSearch *search, JumpTrail *trail, double angle) {
    jump_search_try(search, angle);
    if (trail) {
        trail->angles[trail->count++] = angle;
    }
}

// These two flights only feel the slope: they are not places that the search has been.
static double gradient_at(JumpSearch *search, double angle, double delta) {
    const JumpProblem *problem = search->problem;
    double above = jump_try(problem, allowed_angle(problem, angle + delta)).jump.score;
    double below = jump_try(problem, allowed_angle(problem, angle - delta)).jump.score;
    search->best.flights += 2;
    return (above - below) / (2 * delta);
}

static JumpAnswer ascend(JumpSearch *search, JumpTrail *trail, double angle, Ascent ascent) {
    for (int step = 0; step < ascent.steps; step++) {
        double gradient = gradient_at(search, angle, ascent.delta);
        double next = allowed_angle(search->problem, angle + ascent.rate * gradient);
        if (fabs(gradient) < LEVEL || next == angle) {
            break;
        }
        angle = next;
        visit(search, trail, angle);
    }
    return search->best;
}

static JumpSearch begin(const JumpProblem *problem, JumpTrail *trail) {
    if (trail) {
        trail->count = 0;
    }
    return jump_search_begin(problem);
}

JumpAnswer jump_gradient(const JumpProblem *problem, JumpTrail *trail) {
    JumpSearch search = begin(problem, trail);
    double middle = (problem->least_angle + problem->most_angle) / 2;
    visit(&search, trail, middle);
    return ascend(&search, trail, middle, PLAIN);
}

JumpAnswer jump_two_stage(const JumpProblem *problem, JumpTrail *trail) {
    JumpSearch search = begin(problem, trail);
    int intervals = jump_search_intervals(problem, GRID_SPACING);
    for (int i = 0; i <= intervals; i++) {
        visit(&search, trail, jump_search_grid_angle(problem, i, intervals));
    }
    return ascend(&search, trail, search.best.jump.angle, SECOND_STAGE);
}
