// Collects a frame's triangles, in stage units, and hands them to SDL in as few calls as it can.
// Shapes, sprites and text are all built on it. Nothing here allocates once it is made.
//
// The pen moves, turns, scales and fades whatever is drawn. It is a plain value:
//
//     Pen saved = canvas->pen;
//     canvas_translate(canvas, at);
//     ...
//     canvas->pen = saved;
//
// Without a GPU, the costs are pixels painted (textured ones twice as dear), then triangles, then
// changes of texture.
#pragma once

#include <SDL.h>

#include "core/problem.h"
#include "draw/colour.h"
#include "platform/stage.h"

typedef enum {
    BLEND_OVER,
    BLEND_ADD,     // light
    BLEND_REPLACE, // ignores alpha; the cheapest way to fill a large area
} Blend;

typedef struct {
    Vec2 origin, x_axis, y_axis; // in pixels
    double opacity;
    Blend blend;
    SDL_Rect clip; // empty for none
} Pen;

typedef struct {
    Vec2 at;
    Colour colour;
    Vec2 uv; // 0..1 across the texture, if there is one
} Vertex;

typedef struct Batches Batches;
typedef struct SpriteCache SpriteCache;
typedef struct GlyphCache GlyphCache;

typedef struct {
    Stage stage;
    Pen pen;
    bool software; // SDL's own renderer, where large gradients and textured triangles are slow
    int edition;   // grows when textures are dropped: time to prepare art again
    long uploads;  // of textures and glyphs, so far
    Problem fault; // names the first asset that could not be loaded; empty until then

    SDL_Renderer *renderer;
    Batches *batches;
    SpriteCache *sprites;
    GlyphCache *glyphs;
} Canvas;

Canvas *canvas_create(SDL_Renderer *renderer);
void canvas_destroy(Canvas *canvas);

// Starts a frame with a fresh pen. A stage of a new size drops the textures.
void canvas_begin(Canvas *canvas, Stage stage);

// Gives SDL what has been drawn so far.
void canvas_flush(Canvas *canvas);

// Every texture is made again, at the present scale, when it is next drawn.
void canvas_drop_textures(Canvas *canvas);

void canvas_translate(Canvas *canvas, Vec2 offset);
void canvas_rotate(Canvas *canvas, double angle); // radians, clockwise on the stage
void canvas_scale(Canvas *canvas, double x, double y);
void canvas_clip(Canvas *canvas, Box box); // for an unturned pen

// The width of a pixel in the pen's units.
double canvas_pixel(const Canvas *canvas);

// `texture` may be null. Edges are hard; draw/shapes.h has smooth ones. A quad's corners go round.
void canvas_triangle(Canvas *canvas, SDL_Texture *texture, Vertex a, Vertex b, Vertex c);
void canvas_quad(Canvas *canvas, SDL_Texture *texture, const Vertex corners[4]);

// The part `uv` of the texture, upright, in a colour that shades from top to bottom.
void canvas_box(Canvas *canvas, SDL_Texture *texture, Box box, Box uv, Colour top, Colour bottom);
// Covers the window with a texture of its size, pixel for pixel, whatever the pen's place.
void canvas_cover(Canvas *canvas, SDL_Texture *texture, Colour tint);

static inline Vertex vertex(Vec2 at, Colour colour) {
    return (Vertex){.at = at, .colour = colour};
}

static inline Vec2 pen_to_pixels(const Pen *pen, Vec2 point) {
    return vec2_along(vec2_along(pen->origin, pen->x_axis, point.x), pen->y_axis, point.y);
}
