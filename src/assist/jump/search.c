#include "assist/jump/search.h"

JumpSearch jump_search_begin(const JumpProblem *problem) {
    return (JumpSearch){.problem = problem, .best_worth = -INFINITY};
}

JumpAttempt jump_search_try(JumpSearch *search, double angle) {
    JumpAttempt attempt = jump_try(search->problem, angle);
    search->best.flights++;
    if (attempt.worth > search->best_worth) {
        search->best_worth = attempt.worth;
        search->best.jump = attempt.jump;
        search->best.allowed = attempt.allowed;
    }
    return attempt;
}

int jump_search_intervals(const JumpProblem *problem, double spacing) {
    return greater_int((int)ceil((problem->most_angle - problem->least_angle) / spacing), 1);
}

double jump_search_grid_angle(const JumpProblem *problem, int index, int intervals) {
    return problem->least_angle + (problem->most_angle - problem->least_angle) * index / intervals;
}
