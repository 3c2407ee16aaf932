// Lays out one stretch of a course. It flies real jumps to do so: a chasm is cut only as wide as
// the slowest rider can clear, obstacles stand beyond where the ramp sets a fast one down, and
// coins hang along the arcs of good jumps.
#pragma once

#include "ski/course.h"

// Any index will do; the run starts in stretch 0, whose ramp is behind it.
void stretch_lay(Stretch *stretch, uint64_t seed, int index);

// The index of the stretch that has `x`.
int stretch_index_at(uint64_t seed, double x);
