// The jump bench. Its models are the study and the drift; the rest is what the player has chosen,
// and the rider who shows it. It is large, so `allocate` it.
#pragma once

#include "scenes/lab/console.h"
#include "scenes/lab/jump/drift.h"
#include "scenes/lab/jump/study.h"
#include "scenes/ski/weather.h"

constexpr int JUMP_PLOT_HEIGHT = 128;

// The rider's lap: along the snow to the take-off, the flight, and along the snow again.
constexpr double RUN_IN_SECONDS = 0.6;
constexpr double RUN_OUT_SECONDS = 1.1;

typedef enum {
    JUMP_VIEW_FLIGHTS,
    JUMP_VIEW_SEARCHES,
    JUMP_VIEW_FRONT,
    JUMP_VIEW_STEPS,
    JUMP_VIEW_COUNT
} JumpView;

// What the rider flies.
typedef enum {
    CHOICE_BEST,   // `global`'s answer
    CHOICE_ANGLE,  // `angle`, with the best hold
    CHOICE_STYLE,  // the front's pick for `style`
    CHOICE_MEMBER, // `angle` and `hold`, from the front
} JumpChoice;

typedef struct {
    int view; // a JumpView
    int ticks, view_ticks;
    StudySetup setup;
    Study study;
    Drift drift;
    int step; // in DRIFT_STEPS

    JumpChoice choice;
    double angle, hold;
    int style; // a JumpStyle
    Jump jump;
    Arc arc;
    double flight_time; // negative on the way in

    bool moving_takeoff, picking;
    Lens lens;
    Weather weather;
} JumpBench;

// ---- bench.c ----

void jump_bench_start(JumpBench *bench, const App *app);
void jump_bench_tick(JumpBench *bench, Console *console);

// How many of its steps a climbing search has been shown to take.
int jump_bench_climbed(const JumpBench *bench, StudyMethod method);

// ---- readout.c ----

extern const Ink STUDY_INKS[STUDY_METHOD_COUNT], INTEGRATOR_INKS[DRIFT_INTEGRATORS], NO_DRAG_INK;
extern const char *const STUDY_NAMES[STUDY_METHOD_COUNT],
    *const INTEGRATOR_NAMES[DRIFT_INTEGRATORS];

// Each number of flips has its own colour and marker. If there are too many for that, as in the
// textbook, there is one for none and one for any.
constexpr int FLIP_INKS = 5;
bool jump_flips_lumped(const Study *study);
Ink jump_flips_ink(const Study *study, int flips);

void jump_bench_read(const JumpBench *bench, const App *app, Readout *readout);

// ---- picture.c: the mountain and the flights ----

void jump_bench_draw_picture(const JumpBench *bench, App *app, double blend);

// ---- stunt.c: the rider ----

void jump_bench_draw_rider(const JumpBench *bench, Canvas *canvas, Colour light, double blend);

// ---- charts.c ----

Plot jump_bench_plot(const JumpBench *bench, const App *app);
void jump_bench_draw_plot(const JumpBench *bench, App *app);
