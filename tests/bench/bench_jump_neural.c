// `neural` against `global` and the best fixed angle, on mountains that it was not trained on.
#include <stdio.h>

#include "bench/report.h"
#include "jump/jump_cases.h"
#include "store/network_file.h"

constexpr int TAKEOFFS = 5000;
constexpr int ROUNDS = 5;
constexpr int OPEN_SNOW_ANGLE = 20;

typedef struct {
    double mean_score, seconds;
} Showing;

static JumpProblem problems[TAKEOFFS];
static Network network;

static Showing show(bool neural) {
    Showing showing = {.seconds = INFINITY};
    for (int round = 0; round < ROUNDS; round++) {
        double start = thread_seconds(), total = 0;
        for (const JumpProblem *problem = problems; problem < problems + TAKEOFFS; problem++) {
            total += (neural ? jump_neural(problem, &network) : jump_global(problem)).jump.score;
        }
        showing.seconds = lesser(showing.seconds, (thread_seconds() - start) / TAKEOFFS);
        showing.mean_score = total / TAKEOFFS;
    }
    return showing;
}

static void report_best_fixed_angle(double global_score) {
    double best = -INFINITY;
    int best_angle = 0;
    for (int angle = 0; angle <= STEEPEST_TAKEOFF; angle++) {
        double total = 0;
        for (int i = 0; i < TAKEOFFS; i++) {
            total += jump_try(&problems[i], angle).jump.score;
        }
        if (total > best) {
            best = total;
            best_angle = angle;
        }
    }
    report_figure("the best fixed angle's share", "%.1f%%, at %d deg",
                  100 * best / TAKEOFFS / global_score, best_angle);
}

static void report_expectation(int most_angle) {
    static double misses[TAKEOFFS];
    for (int i = 0; i < TAKEOFFS; i++) {
        JumpProblem problem = problems[i];
        problem.most_angle = most_angle;
        NetworkGuess guess =
            network_guess(&network, &problem.conditions, problem.takeoff, most_angle);
        misses[i] = fabs(guess.score - jump_global(&problem).jump.score);
    }
    char what[64];
    snprintf(what, sizeof what, "error of the score to expect, up to %d deg", most_angle);
    report_figure(what, "%.1f points at the median, %.1f at p90", percentile(misses, TAKEOFFS, 0.5),
                  percentile(misses, TAKEOFFS, 0.9));
}

int main() {
    Problem problem;
    if (!network_load(&network, "assets/" NETWORK_ASSET, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return 1;
    }
    Rng rng = rng_seeded(fresh_seed(), 0);
    for (int i = 0; i < TAKEOFFS; i++) {
        problems[i] = random_problem(&rng, NUMBERS_GAME, NETWORK_TAKEOFF);
    }
    Showing global = show(false), neural = show(true);
    double share = neural.mean_score / global.mean_score, time = neural.seconds / global.seconds;
    report_heading("The network, on new mountains at 14-30 m/s with wind up to 4");
    report_target("share of global's mean score", "90%", share >= 0.9, "%.1f%% (%.1f of %.1f)",
                  100 * share, neural.mean_score, global.mean_score);
    report_best_fixed_angle(global.mean_score);
    report_target("share of global's time, with its one flight", "20%", time <= 0.2,
                  "%.1f%% (%.1f us against %.1f)", 100 * time, 1e6 * neural.seconds,
                  1e6 * global.seconds);
    report_expectation(OPEN_SNOW_ANGLE);
    report_expectation((int)STEEPEST_TAKEOFF);
    return 0;
}
