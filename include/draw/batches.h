// The canvas's queue of triangles in pixels, grouped into runs that SDL can draw in one call.
#pragma once

#include "draw/canvas.h"

typedef struct {
    SDL_Texture *texture;
    Blend blend;
    SDL_Rect clip;
} Material;

Batches *batches_create(SDL_Renderer *renderer, bool software);
void batches_add(Batches *batches, const Material *material, const SDL_Vertex triangle[3]);
void batches_add_copy(Batches *batches, const Material *material, SDL_Rect target, SDL_Color tint);
void batches_flush(Batches *batches);
