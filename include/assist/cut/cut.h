// The best cut: the straight line that meets the most fruit and no bomb, all of them circles.
//
//     CutScene scene = {fruit, fruit_count, bombs, bomb_count};
//     bool taken[MOST_FRUIT];
//     Cut cut = cut_best(scene, CUT_EXACT, taken);
//     if (cut.count > 0) { ...swipe along cut.stroke... }
//
// Nothing here keeps state, and a scene of up to CUT_SMALL_SCENE circles allocates nothing.
// docs/best-cut.md explains the methods.
#pragma once

#include "core/geometry.h"

constexpr int CUT_SMALL_SCENE = 256;
constexpr int CUT_MOST_CIRCLES = 10000;

// Two tolerances, as shares of the scene's scale, which is its largest coordinate or radius.
constexpr double CUT_TOUCH =
    1e-13; // a line this near a circle meets it, so rounding loses no tangent
constexpr double CUT_CLEARANCE = 1e-12; // `exact` and `fixed` grow every bomb by this

// Borrows its circles: CUT_MOST_CIRCLES in all at most, finite, with radii above zero.
typedef struct {
    const Circle *fruit;
    int fruit_count;
    const Circle *bombs;
    int bomb_count;
} CutScene;

typedef enum {
    CUT_EXACT,   // the most fruit there is, on the line through them with the widest margin
    CUT_CENTRES, // the first best line through two centres, or through one in four directions
    CUT_FIXED,   // the best line at 0°, 45°, 90° or 135°
    CUT_METHOD_COUNT,
} CutMethod;

extern const char *const CUT_METHOD_NAMES[CUT_METHOD_COUNT + 1]; // ends with null

typedef struct {
    Vec2 point;
    Vec2 direction; // of length 1
} CutLine;

typedef struct {
    CutLine line;
    Segment stroke; // along the line's direction, from before its first fruit to past its last
    int count;      // fruit met
    int bombs;      // bombs touched: none in a solver's cut
    // The room for error: the least of radius − distance over the fruit met and distance − radius
    // over the bombs. Below zero only when a bomb is touched; zero when there is neither.
    double margin;
} Cut;

// Below, `taken` is null or has a place for each fruit, and is set to whether the cut meets it.

// The count is 0 when the method finds no fruit that can be cut safely.
Cut cut_best(CutScene scene, CutMethod method, bool *taken);

// The greedy sequence: the best cut, the best of what it leaves, and so on. Returns how many cuts
// there are, `most` at most. `taken_by` is null or has a place for each fruit, and is set to the
// index of the cut that takes it, or -1.
int cut_sequence(CutScene scene, CutMethod method, Cut *cuts, int most, int *taken_by);

// What any line would do; and any stroke, which meets only what lies between its ends.
Cut cut_judge_line(CutScene scene, CutLine line, bool *taken);
Cut cut_judge_stroke(CutScene scene, Segment stroke, bool *taken);

// The tangent that touches fruit number `pivot` at `angle` radians round its rim, which is the
// line's point.
Cut cut_judge_tangent(CutScene scene, int pivot, double angle, bool *taken);
