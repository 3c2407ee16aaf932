// What the benchmarks share: clocks, percentiles and the table that they print.
#pragma once

#include <stdint.h>

#include "core/problem.h"

// Processor time in seconds, which other programs on the machine disturb least.
double thread_seconds();
double children_seconds(); // of the commands that have been run and waited for

// Sorts `values`. `share` is 0..1.
double percentile(double *values, int count, double share);

// A new seed for each run, which is printed; or $SEED, to repeat one.
uint64_t fresh_seed();

void report_heading(const char *title);

// A row with a target, marked "met" or "SHORT"; and one that only informs.
[[gnu::format(printf, 4, 5)]]
void report_target(const char *what, const char *target, bool met, const char *format, ...);
[[gnu::format(printf, 2, 3)]]
void report_figure(const char *what, const char *format, ...);
