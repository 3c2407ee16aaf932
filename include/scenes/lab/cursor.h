// A pointer for players with no mouse. While it is out, the stick or the arrow keys move it,
// confirm is its left button and erase its right, so a bench needs to understand only pointers.
#pragma once

#include "draw/canvas.h"
#include "platform/controls.h"

typedef struct {
    bool out;
    Vec2 at;
    double pace; // 0..1: it starts slowly, for fine work
    bool down;
    Vec2 pressed_at;
} Cursor;

// The controls as a bench should hear them. Back, Tab and the real pointer put the cursor away.
Controls cursor_steer(Cursor *cursor, const Controls *controls);

void cursor_draw(const Cursor *cursor, Canvas *canvas);
