// Gathers SDL's events from the mouse, touch screen, keyboard and gamepads, and deals them out a
// tick at a time. A frame may hold any number of ticks, even none, and nothing is lost.
#pragma once

#include <SDL.h>
#include <limits.h>

#include "platform/controls.h"
#include "platform/mouse.h"
#include "platform/window.h"

constexpr int MOST_PADS = 8;

typedef struct {
    Controls gathered; // since the last tick, apart from the pointer
    Mouse mouse;
    uint64_t bindings_down;
    int ticks_pointing[ACTION_RIGHT + 1];
    Vec2 pad_stick;
    SDL_GameController *pads[MOST_PADS];
    char dropped[PATH_MAX];
} Devices;

// Finding the gamepads can be slow, so this is apart from opening the window.
void devices_find_pads();

void devices_handle(Devices *devices, const Window *window, const SDL_Event *event);

// The next tick's controls. `ticks_due` counts this one and those that will follow in the frame.
Controls devices_take(Devices *devices, int ticks_due);
