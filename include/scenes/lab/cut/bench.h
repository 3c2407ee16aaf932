// The cut bench. Its models are the sketch, the analyst, the volley and the orbit; the rest is how
// the player is handling them. It is large, so `allocate` it.
#pragma once

#include "scenes/lab/console.h"
#include "scenes/lab/cut/errands.h"
#include "scenes/lab/cut/findings.h"
#include "scenes/lab/cut/orbit.h"
#include "scenes/lab/cut/volley.h"

typedef enum {
    CUT_VIEW_METHODS,
    CUT_VIEW_SEQUENCE,
    CUT_VIEW_MARGIN,
    CUT_VIEW_TANGENT,
    CUT_VIEW_TOSS,
    CUT_VIEW_TRY,
    CUT_VIEW_COUNT
} CutView;

typedef enum { TOOL_FRUIT, TOOL_BOMB, TOOL_REMOVE, TOOL_COUNT } Tool;
typedef enum { GRIP_NONE, GRIP_BODY, GRIP_RIM, GRIP_BLADE, GRIP_PLOT } Grip;

struct CutBench {
    int view; // a CutView
    int ticks, view_ticks;
    Sketch sketch;
    Analyst analyst;
    int solved_edition;
    Errands errands;

    Box bounds; // of the sketch, when it was filled
    Lens lens;
    uint64_t scatter_seed;
    double scatter_count;

    Tool tool;
    Grip grip;
    Pick pick;   // under the pointer, or in its grip
    bool on_rim; // of that circle
    Vec2 offset; // from the pointer to its centre

    Volley volley;
    Airborne airborne;
    uint64_t volley_seed;
    double volley_count;
    int moment;

    Orbit orbit;
    double degree;
    bool running; // the tangent rolls, or the volley flies

    // The tangent, or the player's own cut.
    Segment stroke;
    Cut trial;
    bool trial_taken[CUT_MOST_CIRCLES];
    int marked_ticks; // since the player's cut was let go; 0 until then
};

// ---- bench.c ----

// `file` and `path` may be null.
void cut_bench_start(CutBench *bench, const SceneFile *file, const char *path);
void cut_bench_tick(CutBench *bench, Console *console);
void cut_bench_end(CutBench *bench);

// Call after replacing the sketch's circles.
void cut_bench_reframe(CutBench *bench);

// What is on the board: the sketch, or the volley at its present moment.
CutScene cut_bench_scene(const CutBench *bench);
double cut_bench_plot_height(const CutBench *bench);

// ---- handling.c: the pointer on the board ----

void cut_bench_handle(CutBench *bench, const Console *console);

// ---- readout.c ----

extern const Ink CUT_INKS[CUT_METHOD_COUNT], SEQUENCE_INKS[FINDINGS_MOST_CUTS];
extern const char *const SEQUENCE_NAMES[FINDINGS_MOST_CUTS];

void cut_bench_read(const CutBench *bench, const App *app, Readout *readout);

// For the player's cut: 0 to 3.
int cut_bench_stars(const CutBench *bench);

// ---- produce.c: the fruit and the bombs ----

// More fruit than this is drawn as plain sprites, a kind at a time, with no shadow or shading.
constexpr int PRODUCE_CROWD = 60;

// 1, unless the circles would cover the board so many times over that they are drawn smaller.
double cut_bench_shrink(const CutBench *bench);
void cut_bench_draw_produce(const CutBench *bench, Canvas *canvas);

// ---- picture.c: the board and the lines ----

// The colour of the cut that is shown taking this fruit; transparent if there is none.
Colour cut_bench_ring(const CutBench *bench, int fruit);

void cut_bench_draw_picture(const CutBench *bench, App *app);

// ---- charts.c ----

// Only the tangent and the toss have one.
Plot cut_bench_plot(const CutBench *bench, const App *app);
void cut_bench_draw_plot(const CutBench *bench, App *app);
