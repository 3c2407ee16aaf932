// The exact search. Slide a best line along its normal until it is about to leave a fruit or touch
// a bomb: it is now a tangent. So roll a tangent round each circle, the most promising first. Half
// a turn is enough, since every line has a normal in it.
#pragma once

#include "assist/cut/table.h"

typedef struct {
    // For each circle on the table, a count that no tangent to it exceeds. The search lowers them,
    // and they stay true when fruit are taken away, so the next cut of a sequence starts from them.
    int *ceilings;
    int pivot; // the next circle to try
    int count; // the count to beat; raised to the best there is
    Level level;
} Search;

// A search that knows nothing yet about its `circle_count` circles.
Search cut_search_begin(int *ceilings, int circle_count, int count_to_beat);

// Tries only the lines with this normal.
void cut_search_along(Search *search, CutTable *table, Vec2 normal);

// Tries every line. True if the count was beaten, and then `level` is a line that does it.
bool cut_search_run(Search *search, CutTable *table);
