// Follows the pointer for platform/devices.h. SDL reports the first finger as a mouse too, so a
// touch arrives here, once.
#pragma once

#include <SDL.h>

#include "platform/controls.h"
#include "platform/window.h"

typedef struct {
    Pointer gathered; // since the last tick
    bool down;
    // After focus is lost in mid-drag, SDL misses the release and so swallows the next press.
    enum { MOUSE_IN_STEP, MOUSE_STUCK_DOWN, MOUSE_STUCK_BUT_UP } belief;
} Mouse;

// False if the event is not the mouse's.
bool mouse_handle(Mouse *mouse, const Window *window, const SDL_Event *event);
void mouse_lose_focus(Mouse *mouse);

// The path is shared evenly among the `ticks_due`, so its speed is the same at any frame rate.
Pointer mouse_take(Mouse *mouse, int ticks_due);
