#include "cli/jump_request.h"

#include <stdlib.h>

constexpr int CURVE_INTERVALS = 600;

constexpr double FARTHEST = 1e7;
constexpr double MOST_TAKEOFFS = 1e6;
constexpr double MOST_STEPS = 2e9;

static const char USAGE[] =
    "carve solve jump (--textbook | --seed N) --at X[:TO:STEP] --speed V [options]";
static const char ABOUT[] =
    "Finds the best jump from the bare mountain at X, or at each of X, X+STEP, ... up to TO,\n"
    "and prints a line of JSON for each. Units are metres, seconds and degrees.\n\n"
    "Limits: X and TO within 10,000,000 of 0; 1,000,000 take-offs; and work, printing included,\n"
    "of about 2,000,000,000 steps of flight, which takes a few minutes.";

static const char *const INTEGRATOR_NAMES[] = {
    [INTEGRATOR_RK4] = "rk4", [INTEGRATOR_EULER] = "euler", nullptr};

// The flags as they were given.
typedef struct {
    const char *at;
    uint64_t seed;
    double speed, wind, step;
    int search, style, integrator;
    bool textbook, curve;
    bool has_seed, has_speed, has_search, has_style, has_angle, has_integrator;
} Options;

static Call read_options(Options *options, JumpRequest *request, int argc, char **argv) {
    const char *method_names[COUNT_OF(JUMP_METHODS)];
    for (int i = 0; i < COUNT_OF(JUMP_METHODS); i++) {
        method_names[i] = JUMP_METHODS[i].name;
    }
    const Flag flags[] = {
        {"textbook", nullptr, "the textbook's mountain and numbers", .on = &options->textbook},
        {"seed", "N", "the game's mountain with this seed, and the game's numbers",
         .seed = &options->seed, .given = &options->has_seed},
        {"at", "X[:TO:STEP]", "where to take off", .text = &options->at},
        {"speed", "V", "the speed at take-off", .number = &options->speed, .most = 100,
         .given = &options->has_speed},
        {"wind", "W", "a steady wind, positive from behind", .number = &options->wind, .least = -50,
         .most = 50},
        {"method", nullptr, "the search (global); neural needs --seed", .choice = &options->search,
         .choices = method_names, .given = &options->has_search},
        {"style", nullptr, "which jump pareto picks (best)", .choice = &options->style,
         .choices = JUMP_STYLE_NAMES, .given = &options->has_style},
        {"angle", "A", "no search: fly this angle above the slope", .number = &request->first_angle,
         .most = STEEPEST_TAKEOFF, .given = &options->has_angle},
        {"curve", nullptr, "no search: fly every 0.1 degrees from 0 to 60", .on = &options->curve},
        {"hold", "S", "with --seed and no search: hold for so long, not the best",
         .number = &request->hold, .most = 1000, .given = &request->hold_given},
        {"integrator", nullptr, "fly with this (rk4) and a fixed step",
         .choice = &options->integrator, .choices = INTEGRATOR_NAMES,
         .given = &options->has_integrator},
        {"step", "S", "the fixed step (0.016)", .number = &options->step, .least = 1e-5, .most = 1},
        {"trace", nullptr, "add [t, x, y, vx, vy, spin] at take-off and after each step",
         .on = &request->trace},
    };
    return flags_read(&(Syntax){USAGE, ABOUT, flags, COUNT_OF(flags), 0}, argc, argv);
}

// What is wrong with the flags taken together, or null.
static const char *mismatch(const Options *options, const JumpRequest *request) {
    const JumpMethod *method = &JUMP_METHODS[options->search];
    const struct {
        bool wrong;
        const char *why;
    } rules[] = {
        {options->textbook == options->has_seed, "give either --textbook or --seed N"},
        {!options->at, "--at is needed: where to take off"},
        {!options->has_speed, "--speed is needed"},
        {options->has_search + options->has_angle + options->curve > 1,
         "give only one of --method, --angle and --curve"},
        {request->hold_given && !options->has_angle && !options->curve,
         "--hold needs --angle or --curve; a search chooses its own"},
        {request->hold_given && options->textbook,
         "--hold needs --seed; with --textbook the rider spins for the whole flight"},
        {method->uses_network && options->textbook,
         "--method neural knows only the game's mountains; give --seed, not --textbook"},
        {options->has_style && !method->finds_front, "--style needs --method pareto"},
    };
    for (int i = 0; i < COUNT_OF(rules); i++) {
        if (rules[i].wrong) {
            return rules[i].why;
        }
    }
    return nullptr;
}

static void pose_problem(JumpRequest *request, const Options *options) {
    Conditions conditions = {
        .physics = options->textbook ? TEXTBOOK_PHYSICS : GAME_PHYSICS,
        .terrain = options->textbook ? terrain_textbook() : terrain_seeded(options->seed),
        .wind = {.steady = options->wind},
    };
    request->problem = jump_problem(&conditions, (Takeoff){.speed = options->speed});
    if (options->has_integrator || options->step > 0) {
        request->problem.stepping = (Stepping){(Integrator)options->integrator,
                                               options->step > 0 ? options->step : TEXTBOOK_STEP};
    }
}

static void choose_method(JumpRequest *request, const Options *options) {
    request->style = (JumpStyle)options->style;
    request->lines = 1;
    if (options->has_angle) {
        request->method_name = "angle";
    } else if (options->curve) {
        request->method_name = "curve";
        request->lines = CURVE_INTERVALS + 1;
        request->angle_spacing = STEEPEST_TAKEOFF / CURVE_INTERVALS;
    } else {
        request->search = &JUMP_METHODS[options->search];
        request->method_name = request->search->name;
    }
}

// Reads one or three finite numbers, parted by colons, and returns how many; or 0.
static int read_range(const char *text, double range[3]) {
    for (int count = 0; count < 3; count++) {
        char *end = nullptr;
        range[count] = strtod(text, &end);
        if (end == text || !isfinite(range[count]) || (*end != ':' && *end != '\0')) {
            return 0;
        }
        if (*end == '\0') {
            return count == 1 ? 0 : count + 1;
        }
        text = end + 1;
    }
    return 0;
}

static Status place_takeoffs(JumpRequest *request, const char *at) {
    double range[3] = {0, 0, 1};
    int numbers = read_range(at, range);
    double from = range[0], to = numbers == 3 ? range[1] : from, spacing = range[2];
    if (numbers == 0 || fabs(from) > FARTHEST || fabs(to) > FARTHEST) {
        return complain(STATUS_BAD_INPUT,
                        "--at takes X or X:TO:STEP, with X and TO within %.0f of 0, not '%s'",
                        FARTHEST, at);
    }
    if (to < from || spacing <= 0) {
        return complain(STATUS_BAD_INPUT, "--at '%s' needs a STEP above 0, and TO no less than X",
                        at);
    }
    // The slack lets 0:0.3:0.1 reach 0.3.
    double takeoffs = floor((to - from) / spacing + 1e-6) + 1;
    if (takeoffs > MOST_TAKEOFFS) {
        return complain(STATUS_BAD_INPUT, "--at '%s' is past the limit of %.0f take-offs", at,
                        MOST_TAKEOFFS);
    }
    request->problem.takeoff.x = from;
    request->spacing = spacing;
    request->takeoffs = (int)takeoffs;
    return STATUS_OK;
}

// Roughly what one line of output costs, in fixed steps of flight.
static double steps_for_a_line(const JumpRequest *request) {
    const double long_steps = 10, steps_in_a_long_one = 3, steps_to_print_a_number = 2;
    const JumpMethod *search = request->search;
    double step = request->problem.stepping.seconds;
    double airtime = 1 + request->problem.takeoff.speed / 8;
    double points = step > 0 ? airtime / step + long_steps : long_steps;
    double flight = step > 0 ? points : points * steps_in_a_long_one;
    double numbers = 15 + (request->trace ? 6 * points : 0) +
                     (search && search->finds_front ? 5 * PARETO_FRONT_MOST : 0);
    return flight * (search ? search->usual_flights : 1) + numbers * steps_to_print_a_number;
}

static Status check_work(const JumpRequest *request) {
    double excess = steps_for_a_line(request) * request->lines * request->takeoffs / MOST_STEPS;
    if (excess <= 1) {
        return STATUS_OK;
    }
    return complain(STATUS_BAD_INPUT,
                    "this is %.1f times the limit of work; give --at fewer take-offs or a longer "
                    "--step%s",
                    ceil(excess * 10) / 10, request->trace ? ", or leave out --trace" : "");
}

Call jump_request_read(JumpRequest *request, int argc, char **argv) {
    Options options = {};
    *request = (JumpRequest){};
    Call call = read_options(&options, request, argc, argv);
    if (!call.proceed) {
        return call;
    }
    const char *why = mismatch(&options, request);
    if (why) {
        return (Call){.status = complain(STATUS_BAD_INPUT, "%s", why)};
    }
    pose_problem(request, &options);
    choose_method(request, &options);
    Status status = place_takeoffs(request, options.at);
    if (status == STATUS_OK) {
        status = check_work(request);
    }
    return (Call){.proceed = status == STATUS_OK, .status = status};
}
