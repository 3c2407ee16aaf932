#include "jump/jump_cases.h"

#include <stdlib.h>

#include "core/memory.h"
#include "train/lesson.h"

JumpProblem textbook_problem(double at, double speed, double wind) {
    Conditions conditions = {TEXTBOOK_PHYSICS, terrain_textbook(), {.steady = wind}};
    return jump_problem(&conditions, (Takeoff){.x = at, .speed = speed});
}

JumpProblem random_problem(Rng *rng, NumberSet numbers, TakeoffRange range) {
    Conditions conditions = {TEXTBOOK_PHYSICS, terrain_textbook(), {}};
    if (numbers == NUMBERS_GAME) {
        conditions = (Conditions){GAME_PHYSICS, terrain_seeded(rng_next(rng) & ~TAUGHT_SEEDS), {}};
    }
    conditions.wind.steady = rng_range(rng, -range.most_wind, range.most_wind);
    Takeoff takeoff = {.x = rng_range(rng, 0, 5000)};
    takeoff.speed = rng_range(rng, range.least_speed, range.most_speed);
    return jump_problem(&conditions, takeoff);
}

double brute_force_score(JumpProblem problem, double spacing) {
    double best = -INFINITY;
    problem.caution = (Caution){.metres = problem.caution.metres};
    for (int i = 0; problem.least_angle + i * spacing <= problem.most_angle + 1e-9; i++) {
        JumpAttempt tried = jump_try(&problem, problem.least_angle + i * spacing);
        if (tried.allowed) {
            best = greater(best, tried.jump.score);
        }
    }
    return best;
}

Jump converged_jump(JumpProblem problem, const Jump *jump) {
    problem.stepping = (Stepping){INTEGRATOR_RK4, 0.002};
    return jump_try_hold(&problem, jump->angle, jump->hold).jump;
}

// ---- Hypervolume ----

static int by_impact(const void *a, const void *b) {
    double lead = ((const ParetoMember *)a)->impact - ((const ParetoMember *)b)->impact;
    return (lead > 0) - (lead < 0);
}

// At one angle only the flips differ, so the hold with the most stands for them all.
static int fly_grid(const JumpProblem *problem, int angles, int holds, ParetoMember *grid) {
    int count = 0;
    for (int i = 0; i <= angles; i++) {
        Arc arc;
        jump_arc(problem, lerp(problem->least_angle, problem->most_angle, (double)i / angles),
                 &arc);
        grid[count].flips = -1;
        for (int j = 0; j <= holds; j++) {
            JumpAttempt tried = jump_try_arc(problem, &arc, arc.flight.now.time * j / holds);
            if (tried.allowed && tried.jump.flips > grid[count].flips) {
                grid[count] = (ParetoMember){.distance = tried.jump.distance,
                                             .impact = tried.jump.impact,
                                             .flips = tried.jump.flips};
            }
        }
        count += grid[count].flips >= 0;
    }
    qsort(grid, count, sizeof *grid, by_impact);
    return count;
}

// `points` are in order of impact.
static ParetoMember worst_on_front(const ParetoMember *points, int count) {
    ParetoMember worst = points[0];
    for (int i = 0; i < count; i++) {
        bool beaten = false;
        for (int j = i - 1; j >= 0 && !beaten; j--) {
            beaten = points[j].distance >= points[i].distance && points[j].flips >= points[i].flips;
        }
        if (!beaten) {
            worst.distance = lesser(worst.distance, points[i].distance);
            worst.impact = points[i].impact;
        }
    }
    return worst;
}

// A slab for each count of flips, and in it a staircase. `points` are in order of impact.
static double hypervolume(const ParetoMember *points, int count, ParetoMember corner) {
    double volume = 0, area = 1;
    for (int flips = 0; area > 0; flips++) {
        double reached = corner.distance;
        area = 0;
        for (const ParetoMember *point = points; point < points + count; point++) {
            if (point->flips >= flips && point->distance > reached &&
                point->impact < corner.impact) {
                area += (point->distance - reached) * (corner.impact - point->impact);
                reached = point->distance;
            }
        }
        volume += area;
    }
    return volume;
}

double hypervolume_share(const JumpProblem *problem, const Pareto *pareto, int angles, int holds) {
    ParetoMember front[PARETO_FRONT_MOST], *grid = allocate(angles + 1, sizeof *grid);
    int front_count = pareto_front(pareto, front);
    int grid_count = fly_grid(problem, angles, holds, grid);
    qsort(front, front_count, sizeof *front, by_impact);
    // A hair beyond the worst, so that a front of one point has a volume.
    ParetoMember corner = worst_on_front(grid, grid_count);
    corner.distance -= 0.01;
    corner.impact += 0.01;
    double share = hypervolume(front, front_count, corner) / hypervolume(grid, grid_count, corner);
    free(grid);
    return share;
}
