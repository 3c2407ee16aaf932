// `global` against brute force for its answers, and against the plain two-stage search for speed.
#include <stdio.h>

#include "bench/report.h"
#include "jump/jump_cases.h"
#include "jump/plain_jump.h"
#include "support/shell.h"

constexpr int TAKEOFFS = 5000;
constexpr int TIMED_TAKEOFFS = 2000;
constexpr int ROUNDS = 5;
constexpr double NEAR_ENOUGH = 0.5;

static void compare_with_brute_force(Rng *rng, NumberSet numbers, const char *name) {
    int near = 0, earned = 0, flights = 0, most_flights = 0, gradient = 0, two_stage = 0;
    for (int i = 0; i < TAKEOFFS; i++) {
        JumpProblem problem = random_problem(rng, numbers, ANY_TAKEOFF);
        double enough = brute_force_score(problem, 0.01) - NEAR_ENOUGH;
        JumpAnswer answer = jump_global(&problem);
        near += answer.jump.score >= enough;
        earned += fabs(converged_jump(problem, &answer.jump).score - answer.jump.score) < 0.05;
        flights += answer.flights;
        most_flights = greater_int(most_flights, answer.flights);
        gradient += jump_gradient(&problem, nullptr).jump.score >= enough;
        two_stage += jump_two_stage(&problem, nullptr).jump.score >= enough;
    }
    report_heading(name);
    report_target("global within 0.5 of brute force at 0.01 deg", "99.8%", near >= 0.998 * TAKEOFFS,
                  "%d of %d", near, TAKEOFFS);
    report_target("earns its score on a converged flight", "all", earned == TAKEOFFS, "%d of %d",
                  earned, TAKEOFFS);
    report_figure("flights for each take-off", "%.1f, at most %d", (double)flights / TAKEOFFS,
                  most_flights);
    report_figure("gradient within 0.5", "%.1f%%", 100.0 * gradient / TAKEOFFS);
    report_figure("two-stage within 0.5", "%.1f%%", 100.0 * two_stage / TAKEOFFS);
}

// The program pays for starting and for printing; the baseline does not.
static void compare_speed(Rng *rng, double speed, double wind) {
    int first = rng_below(rng, 5000);
    double plain = INFINITY, program = INFINITY, plain_scores = 0;
    bool answered = true;
    for (int round = 0; round < ROUNDS; round++) {
        double start = thread_seconds();
        plain_scores = 0;
        for (int i = 0; i < TIMED_TAKEOFFS; i++) {
            PlainTakeoff takeoff = {first + i * 2.5, speed, wind, TEXTBOOK_STEP};
            plain_scores += plain_score(takeoff, plain_two_stage(takeoff));
        }
        plain = lesser(plain, thread_seconds() - start);

        start = children_seconds();
        Outcome outcome = shell("$CARVE solve jump --textbook --at %d:%g:2.5 --speed %g --wind %g",
                                first, first + (TIMED_TAKEOFFS - 1) * 2.5, speed, wind);
        program = lesser(program, children_seconds() - start);
        answered &= count_lines(outcome.out) == TIMED_TAKEOFFS && isfinite(plain_scores);
    }
    char what[64];
    snprintf(what, sizeof what, "at %g m/s, wind %g", speed, wind);
    report_target(what, "20x", answered && plain >= 20 * program, "%.1fx (%.1f us against %.0f)",
                  plain / program, 1e6 * program / TIMED_TAKEOFFS, 1e6 * plain / TIMED_TAKEOFFS);
}

int main() {
    Rng rng = rng_seeded(fresh_seed(), 0);
    report_heading("`carve solve jump` against the plain two-stage search, for each take-off");
    compare_speed(&rng, 8, 0);
    compare_speed(&rng, 12, 0);
    compare_speed(&rng, 20, -5);
    compare_speed(&rng, 28, 5);
    compare_with_brute_force(&rng, NUMBERS_TEXTBOOK, "The best jump, on the textbook's numbers");
    compare_with_brute_force(&rng, NUMBERS_GAME, "The best jump, on the game's numbers");
    return 0;
}
