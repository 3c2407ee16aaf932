// The screens, as a stack. Only the top one hears the player. It is drawn over the nearest screen
// below that fills the window, so pause is a push and resume is a pop.
//
// A change is made between ticks, so no screen is freed while its own code is running.
#pragma once

#include "platform/controls.h"

typedef struct App App;

typedef struct {
    const char *name;
    void (*tick)(void *state, App *app, const Controls *controls);
    void (*draw)(void *state, App *app, double blend);

    // These may be null.
    void (*tick_covered)(void *state, App *app); // instead of `tick`, under an overlay
    void (*leave)(void *state, App *app);        // just before `state` is freed

    bool overlay; // it floats over a veiled screen
    bool still;   // left alone, it and the screen under it do not move, so drawing can rest
} SceneType;

typedef struct {
    const SceneType *type;
    void *state; // from `allocate`; the stack frees it
    int age;     // ticks since it came to the top
} Scene;

constexpr int MOST_SCENES = 8;

typedef enum { CHANGE_NONE, CHANGE_PUSH, CHANGE_POP, CHANGE_REPLACE } SceneChange;

typedef struct {
    Scene scenes[MOST_SCENES];
    int count;
    SceneChange change;
    Scene arriving;
    Scene departing; // an overlay that is fading away
    double veil;     // 0..1, over the screen under the overlays
    double curtain;  // 1 when the whole picture has changed, then lifting to 0
} SceneStack;

void scenes_push(App *app, Scene scene);
void scenes_pop(App *app);
void scenes_replace_all(App *app, Scene scene);

// Whether the screen with this state is the one that hears the player.
bool scenes_on_top(const App *app, const void *state);
const SceneType *scenes_top(const App *app);

// For the app.
void scenes_start(App *app, Scene first);
void scenes_tick(App *app, const Controls *controls);
void scenes_draw(App *app, double blend);
void scenes_clear(App *app);
