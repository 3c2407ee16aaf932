// A first look at a crowded scene, which spares the exact search all but a few pivots.
//
// The half turn is cut into slices. For each, a histogram of the circles' shadows, widened by how
// far they sway within the slice, bounds what any line in it can cut. Slices that cannot beat a
// line already in hand are dropped, and the rest are halved.
#pragma once

#include "assist/cut/search.h"

// Gives the search a good line, and lowers its ceilings. False if the scene is too small or too
// even for that to pay; then it will not pay for what a cut leaves, either. Uses `part_ceilings`.
bool cut_survey_run(Search *search, CutTable *table);
