// The small white pictures on buttons and badges. Each is assets/ui/NAME.svg.
#pragma once

#include "draw/canvas.h"

typedef enum {
    ICON_NONE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_RETRY,
    ICON_HOME,
    ICON_SETTINGS,
    ICON_LAB,
    ICON_STAR,
    ICON_QUIT,
    ICON_BACK,
    ICON_CHECK,
    ICON_LOCK,
    ICON_ASSIST,
    ICON_BOT,
    ICON_COUNT
} Icon;

// Sharp from about 16 to 32 units. A negative size mirrors it.
void icon_draw(Canvas *canvas, Icon icon, Vec2 centre, double size, Colour colour);
