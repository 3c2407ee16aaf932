// Whatever on the cut bench could lose the player's work: replacing the circles, leaving, and
// writing over a file. Each is an errand, which waits for a dialog's answer where one is needed.
#pragma once

#include <sys/stat.h>

#include "scenes/app.h"
#include "scenes/lab/cut/sketch.h"
#include "scenes/lab/paths.h"

typedef struct CutBench CutBench;

typedef enum {
    ERRAND_BROWSE_TO_OPEN,
    ERRAND_BROWSE_TO_SAVE,
    ERRAND_SAVE, // at `path`
    // These replace the circles.
    ERRAND_OPEN, // `path`
    ERRAND_SCATTER,
    ERRAND_FOOL,
    ERRAND_CLEAR,
    ERRAND_KEEP_MOMENT,
    ERRAND_LEAVE,
} Errand;

typedef struct {
    Errand waiting;
    bool agreed;
    TypedPath path;
    Phrase trouble;    // why it could not be opened or saved, or empty
    TypedPath home;    // the file that the sketch came from or went to, or empty
    struct stat saved; // that file, if the bench wrote it
} Errands;

void errands_request(CutBench *bench, App *app, Errand errand);

// Carries on with an errand whose dialog has been answered.
void errands_tick(CutBench *bench, App *app);

// Tells the player of a line that was skipped as a title, but looks like a mistake.
void errands_remark(App *app, const SceneFile *file);

// For when the window closes on unsaved edits: writes them to a new file in the usual folder,
// and says where on standard error.
void errands_rescue(const Sketch *sketch);
