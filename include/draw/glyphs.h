// The fonts, and one texture that holds each glyph at each pixel size in use. For draw/text.h.
// The Latin font is tried first and the Chinese one second.
#pragma once

#include <stddef.h>

#include "draw/canvas.h"

// In pixels.
typedef struct {
    Box ink; // from the pen's place on the baseline
    Box uv;
    double advance;
} Glyph;

[[nodiscard]] GlyphCache *glyph_cache_create(Problem *problem);
void glyph_cache_destroy(GlyphCache *cache);
void glyph_cache_empty(GlyphCache *cache);

// Fills `characters` from UTF-8, as far as it is valid and fits, and returns how many there are.
int glyph_decode(GlyphCache *cache, const char *text, wchar_t *characters, int most);

bool glyph_exists(GlyphCache *cache, wchar_t character);
Glyph glyph_find(Canvas *canvas, wchar_t character, int pixel_size);

// Ask after `glyph_find`, which may start a new one.
SDL_Texture *glyph_texture(const GlyphCache *cache);
