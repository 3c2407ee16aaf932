#include "cli/solve_jump.h"

#include "cli/json.h"
#include "cli/jump_request.h"
#include "platform/assets.h"
#include "store/network_file.h"

enum { PARETO_SEED = 1 };

typedef struct {
    const char *key;
    double number;
} Figure;

static void print_figures(Json *json, const Figure *figures, int count) {
    for (int i = 0; i < count; i++) {
        json_number(json, figures[i].key, figures[i].number);
    }
}

static void print_front(Json *json, const Pareto *pareto) {
    ParetoMember front[PARETO_FRONT_MOST];
    int count = pareto_front(pareto, front);
    json_open_list(json, "front");
    for (const ParetoMember *member = front; member < front + count; member++) {
        const Figure figures[] = {
            {"angle", member->angle}, {"hold", member->hold},     {"distance", member->distance},
            {"flips", member->flips}, {"impact", member->impact},
        };
        json_open_object(json, NULL);
        print_figures(json, figures, COUNT_OF(figures));
        json_close_object(json);
    }
    json_close_list(json);
}

static void print_point(Json *json, const FlightPoint *point, double spin) {
    const double numbers[] = {point->time,       point->position.x, point->position.y,
                              point->velocity.x, point->velocity.y, spin};
    json_open_list(json, NULL);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        json_number(json, NULL, numbers[i]);
    }
    json_close_list(json);
}

// An arc may skip steps, so the flight is flown again.
static void print_trace(Json *json, const JumpProblem *problem, const Jump *jump) {
    const Conditions *conditions = &problem->conditions;
    Arc arc;
    jump_arc(problem, jump->angle, &arc);
    double unspun = arc_at(&arc, conditions->physics.tap_delay).flown;
    Flight flight = flight_begin(conditions, problem->takeoff, jump->angle);
    json_open_list(json, "trace");
    print_point(json, &flight.now, 0);
    while (!flight.landed) {
        flight_step(&flight, conditions, problem->stepping);
        double spin = conditions->physics.spin_rate * (flight.now.flown - unspun);
        print_point(json, &flight.now, clamp(spin, 0, jump->spin));
    }
    json_close_list(json);
}

// `pareto` may be NULL.
static void print_answer(const JumpRequest *request, JumpAnswer answer, const Pareto *pareto) {
    const JumpProblem *problem = &request->problem;
    const Jump *jump = &answer.jump;
    const Figure figures[] = {
        {"angle", jump->angle},       {"hold", jump->hold},     {"score", jump->score},
        {"distance", jump->distance}, {"height", jump->height}, {"airtime", jump->airtime},
        {"spin", jump->spin},         {"flips", jump->flips},   {"slope", jump->slope},
        {"impact", jump->impact},
    };
    Json json = json_begin();
    json_number(&json, "at", problem->takeoff.x);
    json_number(&json, "speed", problem->takeoff.speed);
    json_number(&json, "wind", problem->conditions.wind.steady);
    json_text(&json, "method", request->method_name);
    print_figures(&json, figures, COUNT_OF(figures));
    json_bool(&json, "crash", jump->grade == LANDING_CRASH);
    json_count(&json, "flights", answer.flights);
    if (pareto) {
        print_front(&json, pareto);
    }
    if (request->trace) {
        print_trace(&json, problem, jump);
    }
    json_end(&json);
}

static void print_angle(const JumpRequest *request, double angle) {
    const JumpProblem *problem = &request->problem;
    JumpAttempt tried = request->hold_given ? jump_try_hold(problem, angle, request->hold)
                                            : jump_try(problem, angle);
    print_answer(request, (JumpAnswer){tried.jump, tried.allowed, 1}, NULL);
}

static void print_pareto(const JumpRequest *request) {
    Pareto pareto;
    pareto_begin(&pareto, &request->problem, PARETO_SEED);
    while (!pareto_step(&pareto, &request->problem)) {
    }
    print_answer(request, pareto_pick(&pareto, &request->problem, request->style), &pareto);
}

static void solve(const JumpRequest *request, const Network *network) {
    const JumpProblem *problem = &request->problem;
    switch (request->method) {
    case JUMP_BY_GLOBAL:
        print_answer(request, jump_global(problem), NULL);
        break;
    case JUMP_BY_GRADIENT:
        print_answer(request, jump_gradient(problem, NULL), NULL);
        break;
    case JUMP_BY_TWO_STAGE:
        print_answer(request, jump_two_stage(problem, NULL), NULL);
        break;
    case JUMP_BY_PARETO:
        print_pareto(request);
        break;
    case JUMP_BY_NEURAL:
        print_answer(request, jump_neural(problem, network), NULL);
        break;
    case JUMP_BY_ANGLE:
        print_angle(request, request->angle);
        break;
    case JUMP_BY_CURVE:
        for (int i = 0; i <= CURVE_INTERVALS; i++) {
            print_angle(request, STEEPEST_TAKEOFF * i / CURVE_INTERVALS);
        }
        break;
    }
}

Status solve_jump_command(int argc, char **argv) {
    JumpRequest request;
    Call call = jump_request_read(&request, argc, argv);
    if (!call.proceed) {
        return call.status;
    }
    Network network;
    Problem problem;
    if (request.method == JUMP_BY_NEURAL &&
        !network_load(&network, asset_path(NETWORK_ASSET).text, &problem)) {
        return complain(STATUS_FAILED, "%s", problem.text);
    }
    double first = request.problem.takeoff.x;
    for (int i = 0; i < request.takeoffs && !ferror(stdout); i++) {
        request.problem.takeoff.x = first + i * request.spacing;
        solve(&request, &network);
    }
    return STATUS_OK;
}
