#include "draw/icons.h"

#include "draw/sprite.h"

#define ICON_ART(name) {.svg = "ui/" name ".svg", .width = 32}

static const Art ICONS[ICON_COUNT] = {
    [ICON_PLAY] = ICON_ART("play"),         [ICON_PAUSE] = ICON_ART("pause"),
    [ICON_RETRY] = ICON_ART("retry"),       [ICON_HOME] = ICON_ART("home"),
    [ICON_SETTINGS] = ICON_ART("settings"), [ICON_LAB] = ICON_ART("lab"),
    [ICON_STAR] = ICON_ART("star"),         [ICON_QUIT] = ICON_ART("quit"),
    [ICON_BACK] = ICON_ART("back"),         [ICON_CHECK] = ICON_ART("check"),
    [ICON_LOCK] = ICON_ART("lock"),         [ICON_ASSIST] = ICON_ART("assist"),
    [ICON_BOT] = ICON_ART("bot"),
};

void icon_draw(Canvas *canvas, Icon icon, Vec2 centre, double size, Colour colour) {
    if (icon != ICON_NONE) {
        sprite_stretch(canvas, &ICONS[icon], box_around(centre, size, fabs(size)), colour);
    }
}
