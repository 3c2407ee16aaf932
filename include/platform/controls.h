// What the player did during one tick, whatever they did it with. Zeroed, it is nothing at all.
// Places are in stage units.
#pragma once

#include "core/vec2.h"

typedef enum {
    ACTION_UP, // the four directions repeat while held
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_NEXT, // Tab, or a shoulder button
    ACTION_CONFIRM,
    ACTION_BACK,
    ACTION_ERASE,
    ACTION_PLAY, // jump, or cut
    ACTION_PAUSE,
    ACTION_RETRY,
    ACTION_ASSIST,
    ACTION_AUTOPLAY,
    ACTION_MUTE,
    ACTION_STATISTICS,
    ACTION_FULLSCREEN,
    ACTION_SCREENSHOT,
    ACTION_COUNT
} Action;

typedef enum { DEVICE_POINTER, DEVICE_KEYBOARD, DEVICE_PAD } Device;

constexpr int POINTER_PATH_MOST = 64;

// The mouse with its left button, or the first finger.
typedef struct {
    Vec2 at;
    bool moved;
    bool pressed, released; // a quick click is both
    bool held;              // at any time in the tick
    Vec2 pressed_at;

    // From where it was last tick, or from a press, to where it is, or to a release.
    Vec2 path[POINTER_PATH_MOST];
    int path_count;

    bool right_pressed;
    double wheel; // notches away from the player
} Pointer;

typedef struct {
    bool pressed[ACTION_COUNT];
    bool held[ACTION_COUNT]; // at any time in the tick
    Pointer pointer;
    Vec2 stick;       // or the arrow keys; y is down, and the length is 1 at most
    Device device;    // the one last used
    bool stirred;     // the player did something, even if it means nothing
    bool interrupted; // the window lost focus, or the pad in use was unplugged

    char typed[64];      // UTF-8, between SDL_StartTextInput and SDL_StopTextInput
    const char *dropped; // the path of a file dropped on the window, or null
} Controls;
