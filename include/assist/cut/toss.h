// Random scenes of fruit on the textbook's field, for the Lab and the benchmarks.
#pragma once

#include "core/geometry.h"
#include "core/rng.h"

constexpr int CUT_FIELD_WIDTH = 800;
constexpr int CUT_FIELD_HEIGHT = 600;

// Centres anywhere on the field, and radii of 20 to 35.
void cut_toss(Rng *rng, Circle *circles, int count);

// Tosses `count` fruit, wholly on the field and apart from each other, until `centres` takes fewer
// than `exact`, with a margin wide enough to see. Each seed gives its own scene. False if none
// turns up, as happens with fewer than 3 fruit or too many for the field.
bool cut_toss_to_fool_centres(uint64_t seed, Circle *fruit, int count);
