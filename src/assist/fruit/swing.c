#include "assist/fruit/swing.h"

// The blade's place across its front is a smoothing spline: it trades nearness to the centres
// against bending, and pulls harder toward any fruit that it would miss.
static const struct {
    double bow;       // the bend that it takes when nothing asks for another, in units a tick²
    double stiffness; // against any other bend
    double drag;      // against moving across at all
    double near;      // a share of a fruit's reach
    double harder;
    int rounds;
} SPLINE = {.bow = 3, .stiffness = 1.5, .drag = 0.002, .near = 0.6, .harder = 5, .rounds = 3};

constexpr int BAND = 3;

// The normal equations of a least-squares fit, in which a term spans BAND neighbours at most.
typedef struct {
    int count;
    double rows[FRUIT_SWING_POINTS + BAND][BAND]; // from the diagonal rightward
    double right[FRUIT_SWING_POINTS + BAND];
} Fit;

// Asks that the sum of `factors` times the values from `at` on be `target`.
static void fit_ask(Fit *fit, int at, const double factors[BAND], double target, double weight) {
    for (int i = 0; i < BAND; i++) {
        for (int j = i; j < BAND; j++) {
            fit->rows[at + i][j - i] += weight * factors[i] * factors[j];
        }
        fit->right[at + i] += weight * factors[i] * target;
    }
}

// Leaves the values in `right`.
static void fit_solve(Fit *fit) {
    for (int at = 0; at < fit->count; at++) {
        for (int i = 1; i < BAND; i++) {
            double share = fit->rows[at][i] / fit->rows[at][0];
            for (int j = i; j < BAND; j++) {
                fit->rows[at + i][j - i] -= share * fit->rows[at][j];
            }
            fit->right[at + i] -= share * fit->right[at];
        }
    }
    for (int at = fit->count - 1; at >= 0; at--) {
        for (int i = 1; i < BAND; i++) {
            fit->right[at] -= fit->rows[at][i] * fit->right[at + i];
        }
        fit->right[at] /= fit->rows[at][0];
    }
}

// A fruit that the spline should pass, `share` of the way from point `at` to the next.
typedef struct {
    int at;
    double share, across, room, weight;
} Knot;

static int place_knots(const FruitOutlook *outlook, const FruitChain *chain,
                       const FruitSwing *swing, Knot *knots) {
    FruitMark marks[FRUIT_SLOTS];
    int count = fruit_front_marks(&chain->front, outlook, ~chain->fruit, marks);
    for (int i = 0; i < count; i++) {
        FruitMark mark = fruit_front_meet(&chain->front, outlook, outlook->fruit, marks[i].index,
                                          i >= FRUIT_TUNING.combo_size);
        double along = clamp(mark.tick - swing->start, 0, swing->count - 1);
        int at = lesser_int((int)along, swing->count - 2);
        knots[i] =
            (Knot){at, along - at, mark.across, SPLINE.near * outlook->fruit[mark.index].reach, 1};
    }
    return count;
}

static Fit fit_knots(const Knot *knots, int knot_count, int count, double bow) {
    Fit fit = {.count = count};
    for (int at = 0; at + 2 < count; at++) {
        fit_ask(&fit, at, (double[]){1, -2, 1}, bow, SPLINE.stiffness);
        fit_ask(&fit, at, (double[]){-1, 0, 1}, 0, SPLINE.drag);
    }
    for (const Knot *knot = knots; knot < knots + knot_count; knot++) {
        fit_ask(&fit, knot->at, (double[]){1 - knot->share, knot->share, 0}, knot->across,
                knot->weight);
    }
    fit_solve(&fit);
    return fit;
}

// Returns whether any was too far.
static bool pull_harder(Knot *knots, int count, const double *across) {
    bool pulled = false;
    for (Knot *knot = knots; knot < knots + count; knot++) {
        double passes = lerp(across[knot->at], across[knot->at + 1], knot->share);
        if (fabs(passes - knot->across) > knot->room) {
            knot->weight *= SPLINE.harder;
            pulled = true;
        }
    }
    return pulled;
}

FruitSwing fruit_swing_shape(const FruitOutlook *outlook, const FruitChain *chain) {
    FruitSwing swing = {.start = (int)chain->first.tick - FRUIT_RUN_UP_TICKS};
    swing.count = (int)chain->last.tick + FRUIT_RUN_UP_TICKS + 2 - swing.start;
    Knot knots[FRUIT_SLOTS];
    int knot_count = place_knots(outlook, chain, &swing, knots);
    double bow = copysign(SPLINE.bow, -chain->last.across); // round the middle of the field
    Fit fit = fit_knots(knots, knot_count, swing.count, bow);
    for (int i = 1; i < SPLINE.rounds && pull_harder(knots, knot_count, fit.right); i++) {
        fit = fit_knots(knots, knot_count, swing.count, bow);
    }

    // Outward from the middle, so that where the top speed tells, it is at the ends.
    double sideways = sqrt(square(FRUIT_TOP_STEP) - square(chain->front.step));
    double *across = fit.right;
    for (int i = swing.count / 2; i > 0; i--) {
        across[i - 1] = approach(across[i], across[i - 1], sideways);
    }
    for (int i = swing.count / 2; i + 1 < swing.count; i++) {
        across[i + 1] = approach(across[i], across[i + 1], sideways);
    }
    for (int i = 0; i < swing.count; i++) {
        swing.points[i] =
            fruit_swing_confine(fruit_front_point(&chain->front, swing.start + i, across[i]));
    }
    return swing;
}

Vec2 fruit_swing_confine(Vec2 point) {
    const double rim = 4;
    return vec2(clamp(point.x, rim, FRUIT_FIELD_WIDTH - rim),
                clamp(point.y, rim, FRUIT_FIELD_HEIGHT - rim));
}
