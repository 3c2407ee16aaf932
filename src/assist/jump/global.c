// The score has cliffs, but the quantities that it is made from are smooth in the angle. So the
// range of each between two flown angles can be told from its values and its curvature there, and
// those ranges bound the score. The interval with the highest bound is halved until none can beat
// the best flight.
#include <string.h>

#include "assist/jump/search.h"

// A faster flight sweeps over more hills for each degree, so its first angles stand closer.
static const struct {
    double widest, narrowest; // degrees
    double widest_up_to;      // m/s
} FIRST_SPACING = {6, 1.5, 32};

constexpr double LEAST_INTERVAL = 0.004; // degrees
constexpr double GOOD_ENOUGH = 0.25;     // points
constexpr double CURVATURE_DOUBT = 3;    // how much more an interval may curve than its ends show

enum { SMOOTH_SCORE, REACH, SLOPE, IMPACT, QUANTITIES };

typedef struct {
    double angle;
    double value[QUANTITIES];
    double curvature[QUANTITIES]; // in size
    int hazard;
    double bound; // on the worth of any angle from here to the next sample
} Sample;

typedef struct {
    JumpSearch search;
    int count;
    Sample samples[TRAIL_ANGLES]; // by angle
} Survey;

typedef struct {
    double least, most;
} Range;

// The range of a parabola with these ends that may bend either way.
static Range range_between(const Sample *pair, int quantity) {
    double from = pair[0].value[quantity], to = pair[1].value[quantity];
    double curvature = greater(pair[0].curvature[quantity], pair[1].curvature[quantity]);
    double swing = CURVATURE_DOUBT * curvature * square(pair[1].angle - pair[0].angle) / 2;
    double change = fabs(to - from);
    double overshoot = swing > change ? square(swing - change) / (4 * swing) : 0;
    return (Range){lesser(from, to) - overshoot, greater(from, to) + overshoot};
}

static double most_flips(const JumpProblem *problem, Range reach) {
    double flips = jump_flips_within(problem, reach.most);
    bool overshoots = reach.least > 360 * flips + CLEAN_WITHIN - problem->caution.turn;
    return overshoots && problem->conditions.physics.always_spins ? 0 : flips;
}

static bool surely_risky(const JumpProblem *problem, const Sample *pair) {
    Range slope = range_between(pair, SLOPE), impact = range_between(pair, IMPACT);
    return jump_near_risk(problem, greater(slope.least, -slope.most), impact.least);
}

static double bound_between(const JumpProblem *problem, const Sample *pair) {
    bool blocked = pair[0].hazard != NO_HAZARD && pair[0].hazard == pair[1].hazard;
    if (blocked || pair[1].angle - pair[0].angle < LEAST_INTERVAL) {
        return -INFINITY;
    }
    return range_between(pair, SMOOTH_SCORE).most +
           POINTS_PER_FLIP * most_flips(problem, range_between(pair, REACH)) -
           (surely_risky(problem, pair) ? RISK_PENALTY : 0);
}

static void measure_curvature(Sample *sample) {
    const Sample *before = sample - 1, *after = sample + 1;
    double left = sample->angle - before->angle, right = after->angle - sample->angle;
    double scale = 2 / (left * right * (left + right));
    for (int i = 0; i < QUANTITIES; i++) {
        sample->curvature[i] = scale * fabs((after->value[i] - sample->value[i]) * left -
                                            (sample->value[i] - before->value[i]) * right);
    }
}

// Renews all that depends on the samples from `first` to `last`.
static void rebound(Survey *survey, int first, int last) {
    int inner_last = survey->count - 2;
    for (int i = greater_int(first - 1, 1); i <= lesser_int(last + 1, inner_last); i++) {
        measure_curvature(&survey->samples[i]);
    }
    for (int i = greater_int(first - 2, 0); i <= lesser_int(last + 1, inner_last); i++) {
        survey->samples[i].bound = bound_between(survey->search.problem, &survey->samples[i]);
    }
}

static void fly_and_insert(Survey *survey, int index, double angle) {
    JumpAttempt tried = jump_search_try(&survey->search, angle);
    Sample *sample = &survey->samples[index];
    memmove(sample + 1, sample, (survey->count++ - index) * sizeof *sample);
    *sample = (Sample){
        .angle = angle,
        .value = {[SMOOTH_SCORE] = jump_smooth_score(&tried.jump),
                  [REACH] = tried.reach,
                  [SLOPE] = tried.jump.slope,
                  [IMPACT] = tried.jump.impact},
        .hazard = tried.hazard,
    };
}

// The index at which the most promising interval starts, or -1 if none is worth a flight.
static int most_promising(const Survey *survey) {
    int best = -1;
    double highest = survey->search.best_worth + GOOD_ENOUGH;
    for (int i = 0; i + 1 < survey->count; i++) {
        if (survey->samples[i].bound > highest) {
            highest = survey->samples[i].bound;
            best = i;
        }
    }
    return best;
}

JumpAnswer jump_global(const JumpProblem *problem) {
    Survey survey;
    survey.search = jump_search_begin(problem);
    survey.count = 0;
    if (problem->most_angle - problem->least_angle < LEAST_INTERVAL) {
        jump_search_try(&survey.search, problem->least_angle);
        return survey.search.best;
    }

    double haste = greater(problem->takeoff.speed / FIRST_SPACING.widest_up_to, 1);
    double spacing = greater(FIRST_SPACING.widest / square(haste), FIRST_SPACING.narrowest);
    int intervals = greater_int(jump_search_intervals(problem, spacing), 2);
    for (int i = 0; i <= intervals; i++) {
        fly_and_insert(&survey, i, jump_search_grid_angle(problem, i, intervals));
    }
    rebound(&survey, 0, intervals);
    for (int i; survey.count < TRAIL_ANGLES && (i = most_promising(&survey)) >= 0;) {
        fly_and_insert(&survey, i + 1, (survey.samples[i].angle + survey.samples[i + 1].angle) / 2);
        rebound(&survey, i + 1, i + 1);
    }
    return survey.search.best;
}
