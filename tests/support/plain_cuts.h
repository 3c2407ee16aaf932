// The cut searches written the plain way, sharing nothing with the solvers but their types and
// tolerances, and the scenes to compare them on. Tests check against them; benchmarks race them.
#pragma once

#include "assist/cut/cut.h"
#include "core/rng.h"

constexpr int PLAIN_MOST_CIRCLES = 600; // for all but `plain_centres`

// A copy in `circles`, each grown by CUT_TOUCH.
CutScene plain_with_tolerance(CutScene scene, Circle *circles);

// The most fruit on a safe line, by trying every common tangent of every two circles.
int plain_best_count(CutScene scene);

// The textbook's search, with one square root for each line and no tolerance. Returns the count.
int plain_centres(CutScene scene, CutLine *best);

// The most fruit on a safe line in one of the four directions, by trying every rim.
int plain_fixed_count(CutScene scene);

// The widest margin of a line through all the fruit, by bisection on `plain_best_count`.
double plain_widest_margin(CutScene scene);

typedef enum {
    SCENE_TEXTBOOK,
    SCENE_TOUCHING, // whole numbers on a small grid: many circles touch and share tangents
    SCENE_NESTED,
    SCENE_IDENTICAL,
    SCENE_FAR_OFF,
    SCENE_ALL_SIZES, // radii over five powers of ten
    SCENE_KIND_COUNT,
} SceneKind;

extern const char *const SCENE_KIND_NAMES[SCENE_KIND_COUNT];

// Fills `circles`, fruit first.
CutScene random_scene(Rng *rng, SceneKind kind, Circle *circles, int fruit_count, int bomb_count);
