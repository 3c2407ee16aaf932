// Short messages that show one at a time at the foot of any screen. Zeroed, there are none.
#pragma once

#include "draw/icons.h"
#include "store/language.h"

constexpr int MOST_TOASTS = 8;

typedef struct {
    Phrase words;
    Icon icon;
} Toast;

typedef struct {
    Toast waiting[MOST_TOASTS]; // the first is showing
    int count;
    int age; // in ticks
} Toasts;

// A full queue ignores it, and so does one that has it already.
void toasts_add(Toasts *toasts, Icon icon, const char *text);
void toasts_tick(Toasts *toasts);
void toasts_draw(const Toasts *toasts, Canvas *canvas);

// A line on a dark pill, centred on `y`. The first round's teaching lines look the same.
void toast_draw_line(Canvas *canvas, Icon icon, const char *text, double y, double presence);
