// A cheap upper bound on what a rolling line can cut, which rules out most pivots, and most angles
// of the others, before anything is sorted.
//
// It is roll.h's arcs over again, but in single precision, several circles at a time, and counted
// into bins of angle. Every rounding is outweighed by slack that leans toward the higher count.
#pragma once

#include "assist/cut/roll.h"

// Sets each of the table's bins, which share out the first half turn evenly, to a count that no
// safe line in it exceeds. Returns the highest, held to the number of fruit.
int cut_ceiling_fill(CutTable *table, Roll roll);

static inline double cut_ceiling_bin_start(const CutTable *table, int bin) {
    return HALF_TURN * bin / table->bin_count;
}

static inline int cut_ceiling_at(const CutTable *table, double angle) {
    int bin = (int)(angle / HALF_TURN * table->bin_count);
    return table->bins[lesser_int(bin, table->bin_count - 1)];
}
