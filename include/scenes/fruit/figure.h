// Draws a fruit, a piece of one or a bomb, at any size, under the present pen. The skin turns with
// the fruit, while its shading and highlight stay where the lamp puts them.
//
//     Figure plum = {FRUIT_PLUM, {centre, 30}};
//     figure_draw_shadow(canvas, plum.circle);
//     figure_draw(canvas, plum);
#pragma once

#include "draw/canvas.h"
#include "fruit/kinds.h"

typedef struct {
    FruitKind kind;
    Circle circle;
    double angle;   // clockwise
    double seconds; // animates a bomb's fuse and a special fruit's aura
} Figure;

// The part of a figure where dot(p, normal) >= offset, with p in radii and before it is turned.
typedef struct {
    Vec2 normal;
    double offset;
    double tilt; // radians, under a quarter turn: how far the cut face has turned to the viewer
} Slice;

// Makes the pictures of a whole figure of about this radius, or those of its slices as well.
void figure_prepare(Canvas *canvas, FruitKind kind, double radius, bool slices);

void figure_draw(Canvas *canvas, Figure figure);
// The skin alone, with no shading or aura: for an icon or a crowd.
void figure_draw_plain(Canvas *canvas, Figure figure, Colour tint);
void figure_draw_slice(Canvas *canvas, Figure figure, Slice slice);
void figure_draw_shadow(Canvas *canvas, Circle circle);

// A slice that has `fallen` (0..1) back toward the board, out of the lamplight, and its shadow.
void figure_draw_piece(Canvas *canvas, Figure figure, Slice slice, double fallen);
void figure_draw_piece_shadow(Canvas *canvas, Figure figure, Slice slice, double fallen);

// Where a bomb's fuse is burning.
Vec2 figure_fuse(Figure bomb);
