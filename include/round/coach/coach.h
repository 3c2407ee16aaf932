// The coach's analysis of a finished round, done a little at a time so that no frame is dropped.
// It reviews every move, rewinds to a second before the costliest ones, and then lets the `best`
// bot play the same seed. docs/coach.md has the method.
//
//     coach_start(coach, recording);
//     coach_work(coach, recording); // once a tick, until the stage is COACH_DONE
#pragma once

#include "round/coach/review.h"

constexpr int COACH_LEAD_TICKS = TICKS_PER_SECOND;

typedef enum { COACH_REVIEWING, COACH_REWINDING, COACH_RIVALLING, COACH_DONE } CoachStage;

typedef struct {
    CoachStage stage;
    Review review;                   // its findings stand once COACH_REVIEWING is over
    World lead_ins[COSTLIEST_MOVES]; // likewise after COACH_REWINDING: one for each costliest move
    int64_t rival_score;             // at COACH_DONE: in the same time, or in the same race

    int last_tick; // of the present stage
    World world;
    Bot rival;
} Coach;

void coach_start(Coach *coach, const Recording *recording);

// A counted share of the work: about 2 ms.
void coach_work(Coach *coach, const Recording *recording);

// 0..1, through the review.
double coach_progress(const Coach *coach, const Recording *recording);
