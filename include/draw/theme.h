// How menus, and the things that stand beside them, look.
#pragma once

#include "draw/menu.h"
#include "draw/text.h"

constexpr Colour MUTED = RGB(0xc4b3c9); // lesser text on a panel

void menu_draw(const Menu *menu, Canvas *canvas);

// A dark card to lay a menu on; and a slightly lighter patch within one.
void theme_panel(Canvas *canvas, Box box);
void theme_well(Canvas *canvas, Box box);

// Dims everything drawn so far.
void theme_veil(Canvas *canvas, double opacity);

// A bar filled to `level`, 0..1.
void theme_meter(Canvas *canvas, Box box, double level, Colour colour);

// The cap of a key or a pad's button, starting at `left`. Returns its width.
double theme_key(Canvas *canvas, const char *name, Vec2 left, Colour colour);
