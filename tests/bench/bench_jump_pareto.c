// `pareto` against the front of a dense grid, and what one generation costs.
#include "bench/report.h"
#include "jump/jump_cases.h"

constexpr int TAKEOFFS = 200;
constexpr int GRID_ANGLES = 3000;
constexpr int GRID_HOLDS = 100;

static void compare_with_grid(Rng *rng, NumberSet numbers, const char *name) {
    static double shares[TAKEOFFS], seconds[TAKEOFFS * PARETO_GENERATIONS];
    double total = 0;
    int timed = 0, reached = 0;
    for (int i = 0; i < TAKEOFFS; i++) {
        JumpProblem problem = random_problem(rng, numbers, ANY_TAKEOFF);
        Pareto pareto;
        pareto_begin(&pareto, &problem, i);
        for (bool done = false; !done;) {
            double start = thread_seconds();
            done = pareto_step(&pareto, &problem);
            seconds[timed++] = thread_seconds() - start;
        }
        shares[i] = hypervolume_share(&problem, &pareto, GRID_ANGLES, GRID_HOLDS);
        total += shares[i];
        reached += shares[i] >= 0.99;
    }
    double slow = percentile(seconds, timed, 0.99);
    report_heading(name);
    report_target("mean share of the grid's hypervolume", "99%", total >= 0.99 * TAKEOFFS, "%.2f%%",
                  100 * total / TAKEOFFS);
    report_figure("take-offs that reach 99%", "%d of %d; the worst has %.2f%%", reached, TAKEOFFS,
                  100 * percentile(shares, TAKEOFFS, 0));
    report_target("one generation, p99", "1 ms", slow < 1e-3, "%.2f ms", 1e3 * slow);
}

int main() {
    Rng rng = rng_seeded(fresh_seed(), 0);
    compare_with_grid(&rng, NUMBERS_TEXTBOOK, "The Pareto front, on the textbook's numbers");
    compare_with_grid(&rng, NUMBERS_GAME, "The Pareto front, on the game's numbers");
    return 0;
}
