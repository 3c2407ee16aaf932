// Large areas, filled between two lines of coloured points. Without a GPU this is the
// cheapest way to paint: nothing is blended but a line's one soft pixel.
#pragma once

#include "draw/canvas.h"

// The window and a little more, as the software renderer rounds corners down to whole pixels.
Box mesh_window(const Canvas *canvas);

// Opaque, with hard edges.
void mesh_fill(Canvas *canvas, const Vertex *one, const Vertex *other, int count);

// The same with the vertices' alpha.
void mesh_blend(Canvas *canvas, const Vertex *one, const Vertex *other, int count);

// Softens an edge. `side` is -1 for above a line that runs to the right, or to the right of one
// that runs down, and 1 for the other side.
void mesh_feather(Canvas *canvas, const Vertex *line, int count, double side);
