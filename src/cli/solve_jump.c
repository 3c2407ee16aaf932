#include "cli/solve_jump.h"

#include "cli/json.h"
#include "cli/jump_request.h"
#include "platform/assets.h"
#include "store/network_file.h"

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
        json_open_object(json, nullptr);
        print_figures(json, figures, COUNT_OF(figures));
        json_close_object(json);
    }
    json_close_list(json);
}

static void print_point(Json *json, const FlightPoint *point, double spin) {
    const double numbers[] = {point->time,       point->position.x, point->position.y,
                              point->velocity.x, point->velocity.y, spin};
    json_open_list(json, nullptr);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        json_number(json, nullptr, numbers[i]);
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

// `pareto` may be null.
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
    print_answer(request, (JumpAnswer){tried.jump, tried.allowed, 1}, nullptr);
}

static void solve(const JumpRequest *request, JumpKit *kit) {
    const JumpMethod *search = request->search;
    if (search) {
        print_answer(request, search->solve(&request->problem, kit),
                     search->finds_front ? &kit->pareto : nullptr);
        return;
    }
    for (int i = 0; i < request->lines && !ferror(stdout); i++) {
        print_angle(request, request->first_angle + i * request->angle_spacing);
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
    if (request.search && request.search->uses_network &&
        !network_load(&network, asset_path(NETWORK_ASSET).text, &problem)) {
        return complain(STATUS_FAILED, "%s", problem.text);
    }
    JumpKit kit = {.network = &network, .style = request.style};
    double first = request.problem.takeoff.x;
    for (int i = 0; i < request.takeoffs && !ferror(stdout); i++) {
        request.problem.takeoff.x = first + i * request.spacing;
        solve(&request, &kit);
    }
    return STATUS_OK;
}
