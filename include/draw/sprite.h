// Pictures, from SVG files or painted by code, always at the window's own resolution.
//
// An Art is a constant that describes a picture. The canvas makes its texture when it is first
// asked for and again after a resize, and knows it by its address, so it must be static.
//
//     static const Art APPLE = {.svg = "fruit/apple.svg", .width = 120};
//     sprite_draw(canvas, &APPLE, centre, 120, angle, WHITE);
//
// Leave a little empty margin in a picture, or its edge will be hard when it turns. It stays sharp
// from about half its stated width up to that width.
#pragma once

#include "draw/canvas.h"

// Rows of 0xAARRGGBB with straight alpha, top first and all transparent to begin with.
typedef struct {
    uint32_t *pixels;
    int width, height;
} Image;

typedef struct Art Art;
struct Art {
    const char *svg; // under assets/
    // Paints the picture, or touches it up if there is an SVG too.
    void (*paint)(Image *image, const Art *art, const Stage *stage);
    double width;  // in stage units; 0 for a backdrop as large as the window
    double height; // an SVG has its own
    int variant;   // for `paint`
};

typedef struct {
    SDL_Texture *texture; // null if it could not be loaded, and then `canvas->fault` says why
    double aspect;        // height over width
} Sprite;

// Call this ahead of time, whenever `canvas->edition` changes, so that no frame in play has to
// wait.
Sprite sprite_prepare(Canvas *canvas, const Art *art);

void sprite_draw(Canvas *canvas, const Art *art, Vec2 centre, double width, double angle,
                 Colour tint);
void sprite_stretch(Canvas *canvas, const Art *art, Box box, Colour tint);

// Copies an opaque backdrop over the whole window: the cheapest way to fill it with a picture.
void sprite_backdrop(Canvas *canvas, const Art *art, Colour tint);

// Null on failure. The caller frees the surface.
[[nodiscard]] SDL_Surface *sprite_load_svg(const char *name, int pixel_width, Problem *problem);

// For the canvas.
SpriteCache *sprite_cache_create();
void sprite_cache_empty(SpriteCache *cache);
