#include "assist/jump/methods.h"

#include <stddef.h>

constexpr int PARETO_SEED = 1;
constexpr int PARETO_FLIGHTS = PARETO_SIZE * (PARETO_GENERATIONS + 1);

static JumpAnswer by_global(const JumpProblem *problem, JumpKit *) {
    return jump_global(problem);
}

static JumpAnswer by_gradient(const JumpProblem *problem, JumpKit *) {
    return jump_gradient(problem, nullptr);
}

static JumpAnswer by_two_stage(const JumpProblem *problem, JumpKit *) {
    return jump_two_stage(problem, nullptr);
}

static JumpAnswer by_pareto(const JumpProblem *problem, JumpKit *kit) {
    pareto_evolve(&kit->pareto, problem, PARETO_SEED);
    return pareto_pick(&kit->pareto, problem, kit->style);
}

static JumpAnswer by_network(const JumpProblem *problem, JumpKit *kit) {
    return jump_neural(problem, kit->network);
}

const JumpMethod JUMP_METHODS[MOST_JUMP_METHODS + 1] = {
    {"global", by_global, .usual_flights = 20},
    {"gradient", by_gradient, .usual_flights = 300},
    {"two-stage", by_two_stage, .usual_flights = 160},
    {"pareto", by_pareto, .usual_flights = PARETO_FLIGHTS, .finds_front = true},
    {"neural", by_network, .usual_flights = 1, .uses_network = true},
};
