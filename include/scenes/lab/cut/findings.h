// What the cut solvers make of a scene. A small scene is solved at once. A large one can take
// seconds, so it is solved on a thread, and the findings follow when they are ready.
#pragma once

#include "assist/cut/cut.h"

constexpr int FINDINGS_MOST_CUTS = 5;

typedef struct {
    Cut cuts[CUT_METHOD_COUNT];
    double seconds[CUT_METHOD_COUNT];
    bool taken[CUT_METHOD_COUNT][CUT_MOST_CIRCLES];

    Cut sequence[FINDINGS_MOST_CUTS]; // `exact`'s
    int sequence_count;
    int taken_by[CUT_MOST_CIRCLES];
} Findings;

typedef struct Inquiry Inquiry;

// Zeroed, it has found nothing.
typedef struct {
    Findings findings;
    bool stale;       // set this when the scene changes
    bool ready;       // there are findings, though perhaps of a moment ago
    Inquiry *inquiry; // under way, or null. There is never a second, however fast things change
    bool unwanted;    // it is about a scene that has been forgotten
} Analyst;

// Call on every tick. If `patient`, it waits for a large scene too.
void analyst_tick(Analyst *analyst, CutScene scene, bool with_sequence, bool patient);

// For when the scene is another one altogether, so that the old findings must not be shown.
void analyst_forget(Analyst *analyst);

// Does not wait for work under way.
void analyst_end(Analyst *analyst);
