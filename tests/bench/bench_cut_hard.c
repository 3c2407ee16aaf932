// The largest scenes, in shapes chosen to defeat the solvers' bounds.
#include <stdlib.h>

#include "assist/cut/cut.h"
#include "assist/cut/toss.h"
#include "bench/report.h"
#include "core/memory.h"

typedef Circle Shape(Rng *rng, int index);

static Circle textbook(Rng *rng, [[maybe_unused]] int index) {
    Circle circle;
    cut_toss(rng, &circle, 1);
    return circle;
}

static Circle specks(Rng *rng, int index) {
    return (Circle){textbook(rng, index).centre, 0.01};
}

static Circle grid(Rng *, int index) {
    return (Circle){{index % 100, floor(index / 100.0)}, 0.5};
}

static Circle identical(Rng *, int index) {
    return (Circle){vec2_polar(index % 3 * TAU / 3, 100), 30};
}

static Circle collinear(Rng *, int index) {
    return (Circle){{3 * index, 4 * index}, 1};
}

static Circle nearly_collinear(Rng *rng, int index) {
    return (Circle){{10 * index, rng_range(rng, -3, 3)}, 1};
}

static Circle ring(Rng *, int index) {
    return (Circle){vec2_polar(index * TAU / CUT_MOST_CIRCLES, 1000), 20};
}

static Circle far_clusters(Rng *rng, int index) {
    Circle circle = textbook(rng, index);
    circle.centre.x += index % 2 * 1e9;
    return circle;
}

static Circle dusted(Rng *rng, int index) {
    return index < CUT_MOST_CIRCLES / 2 ? textbook(rng, index) : specks(rng, index);
}

static Circle dusted_giant(Rng *rng, int index) {
    return index == 0 ? (Circle){{400, 300}, 200} : specks(rng, index);
}

static const struct {
    const char *what;
    Shape *shape;
    int bomb_count, cuts;
} CASES[] = {
    {"the textbook field", textbook, 0, 1},
    {"a grid of touching fruit", grid, 0, 1},
    {"three heaps of identical fruit", identical, 0, 1},
    {"collinear", collinear, 0, 1},
    {"nearly collinear", nearly_collinear, 0, 1},
    {"a ring", ring, 0, 1},
    {"two clusters, 1e9 apart", far_clusters, 0, 1},
    {"the textbook field, half of it bombs", textbook, 5000, 1},
    {"5,000 fruit among 5,000 specks of bomb", dusted, 5000, 1},
    {"one giant fruit among 9,999 specks of bomb", dusted_giant, 9999, 1},
    {"every cut of the textbook field", textbook, 0, CUT_MOST_CIRCLES},
    {"every cut of the grid", grid, 0, CUT_MOST_CIRCLES},
    {"every cut of 10,000 specks", specks, 0, CUT_MOST_CIRCLES},
    {"every cut of 5,000 specks among 5,000 specks of bomb", specks, 5000, CUT_MOST_CIRCLES},
};

int main() {
    Circle *circles = allocate(CUT_MOST_CIRCLES, sizeof *circles);
    Cut *cuts = allocate(CUT_MOST_CIRCLES, sizeof *cuts);
    report_heading("Hard scenes of 10,000 circles: seconds for exact, centres and fixed");
    for (int row = 0; row < COUNT_OF(CASES); row++) {
        Rng rng = rng_seeded(1, row);
        for (int i = 0; i < CUT_MOST_CIRCLES; i++) {
            circles[i] = CASES[row].shape(&rng, i);
        }
        int fruit_count = CUT_MOST_CIRCLES - CASES[row].bomb_count;
        CutScene scene = {circles, fruit_count, circles + fruit_count, CASES[row].bomb_count};
        double seconds[CUT_METHOD_COUNT];
        int counts[CUT_METHOD_COUNT];
        for (int method = 0; method < CUT_METHOD_COUNT; method++) {
            double start = thread_seconds();
            counts[method] = cut_sequence(scene, method, cuts, CASES[row].cuts, nullptr);
            seconds[method] = thread_seconds() - start;
        }
        report_figure(CASES[row].what, "%6.2f %6.2f %6.2f  (exact's cuts: %d)", seconds[CUT_EXACT],
                      seconds[CUT_CENTRES], seconds[CUT_FIXED], counts[CUT_EXACT]);
    }
    free(circles);
    free(cuts);
    return 0;
}
