#include "draw/glyphs.h"

#include <SDL_ttf.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "core/memory.h"

constexpr int SLOTS = 8191;
constexpr int FONTS = 2;
constexpr int MARGIN = 1;
constexpr int LARGEST_SIZE = 600;

typedef struct {
    uint32_t key; // 0 for an empty slot
    Glyph glyph;
} Slot;

// Glyphs are packed left to right on shelves.
typedef struct {
    SDL_Texture *texture;
    int side;
    int x, y, shelf_height;
    int count;
    Slot slots[SLOTS];
} Atlas;

struct GlyphCache {
    TTF_Font *fonts[FONTS];
    int font_sizes[FONTS];
    iconv_t from_utf8;
    Atlas atlas;
};

GlyphCache *glyph_cache_create(Problem *problem) {
    GlyphCache *cache = allocate(1, sizeof *cache);
    cache->from_utf8 = iconv_open("WCHAR_T", "UTF-8");
    TTF_Init();
    const char *const paths[FONTS] = {CARVE_FONT, CARVE_CHINESE_FONT};
    for (int i = 0; i < FONTS; i++) {
        cache->fonts[i] = TTF_OpenFont(paths[i], 16);
        if (cache->fonts[i]) {
            TTF_SetFontHinting(cache->fonts[i], TTF_HINTING_LIGHT);
        }
    }
    if (!cache->fonts[0]) {
        problem_say(problem, "the font %s cannot be opened; build Carve again", paths[0]);
    }
    return cache;
}

void glyph_cache_destroy(GlyphCache *cache) {
    for (int i = 0; i < FONTS; i++) {
        TTF_CloseFont(cache->fonts[i]);
    }
    TTF_Quit();
    iconv_close(cache->from_utf8);
    free(cache);
}

void glyph_cache_empty(GlyphCache *cache) {
    if (cache->atlas.texture) {
        SDL_DestroyTexture(cache->atlas.texture);
    }
    SDL_zero(cache->atlas);
}

SDL_Texture *glyph_texture(const GlyphCache *cache) {
    return cache->atlas.texture;
}

int glyph_decode(GlyphCache *cache, const char *text, wchar_t *characters, int most) {
    char *from = strchr(text, *text); // the same pointer, less the const that iconv lacks
    char *to = (char *)characters;
    size_t unread = strlen(text);
    size_t room = most * sizeof *characters;
    iconv(cache->from_utf8, &from, &unread, &to, &room);
    return most - (int)(room / sizeof *characters);
}

// An index into `fonts`, or -1.
static int font_with(GlyphCache *cache, wchar_t character) {
    for (int i = 0; i < FONTS; i++) {
        if (cache->fonts[i] && TTF_GlyphIsProvided32(cache->fonts[i], character)) {
            return i;
        }
    }
    return -1;
}

bool glyph_exists(GlyphCache *cache, wchar_t character) {
    return font_with(cache, character) >= 0;
}

static void start_atlas(Canvas *canvas) {
    canvas_flush(canvas); // what is queued may use the old one
    glyph_cache_empty(canvas->glyphs);
    Atlas *atlas = &canvas->glyphs->atlas;
    atlas->side = (int)clamp(1024 * canvas->stage.scale, 512, 4096);
    atlas->texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                       SDL_TEXTUREACCESS_STATIC, atlas->side, atlas->side);
    SDL_SetTextureScaleMode(atlas->texture, SDL_ScaleModeLinear);
}

static SDL_Rect find_room(Canvas *canvas, int width, int height) {
    Atlas *atlas = &canvas->glyphs->atlas;
    if (atlas->x + width > atlas->side) {
        atlas->x = 0;
        atlas->y += atlas->shelf_height;
        atlas->shelf_height = 0;
    }
    if (atlas->y + height > atlas->side) {
        start_atlas(canvas);
    }
    SDL_Rect room = {atlas->x, atlas->y, width, height};
    atlas->x += width;
    atlas->shelf_height = greater_int(atlas->shelf_height, height);
    return room;
}

static SDL_Rect inked_part(const SDL_Surface *surface) {
    SDL_Rect ink = {};
    for (int y = 0; y < surface->h; y++) {
        const uint32_t *row = (const uint32_t *)surface->pixels + y * (surface->pitch / 4);
        for (int x = 0; x < surface->w; x++) {
            if (row[x] >> 24 != 0) {
                SDL_UnionRect(&ink, &(SDL_Rect){x, y, 1, 1}, &ink);
            }
        }
    }
    return ink;
}

// Copies the ink into the atlas, inside a margin of transparent white.
static SDL_Rect upload(Canvas *canvas, SDL_Surface *surface, SDL_Rect ink) {
    SDL_Rect room = find_room(canvas, ink.w + 2 * MARGIN, ink.h + 2 * MARGIN);
    SDL_Surface *padded =
        SDL_CreateRGBSurfaceWithFormat(0, room.w, room.h, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(padded, nullptr, 0x00ffffff);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(surface, &ink, padded, &(SDL_Rect){.x = MARGIN, .y = MARGIN});
    SDL_UpdateTexture(canvas->glyphs->atlas.texture, &room, padded->pixels, padded->pitch);
    SDL_FreeSurface(padded);
    canvas->uploads++;
    return room;
}

static Glyph make_glyph(Canvas *canvas, wchar_t character, int pixel_size) {
    GlyphCache *cache = canvas->glyphs;
    int chosen = font_with(cache, character);
    if (chosen < 0) {
        return (Glyph){.advance = pixel_size / 2.0};
    }
    TTF_Font *font = cache->fonts[chosen];
    if (cache->font_sizes[chosen] != pixel_size) {
        cache->font_sizes[chosen] = pixel_size;
        TTF_SetFontSize(font, pixel_size);
    }
    int left = 0;
    int top = 0;
    int advance = 0;
    TTF_GlyphMetrics32(font, character, &left, nullptr, nullptr, &top, &advance);
    Glyph glyph = {.advance = advance};

    SDL_Surface *surface =
        TTF_RenderGlyph32_Blended(font, character, (SDL_Color){255, 255, 255, 255});
    SDL_Rect ink = surface ? inked_part(surface) : (SDL_Rect){};
    if (ink.w > 0) {
        SDL_Rect room = upload(canvas, surface, ink);
        double side = cache->atlas.side;
        // SDL_ttf shifts a glyph that would stick out to the left of its surface or above it.
        glyph.ink = (Box){ink.x + lesser_int(left, 0) - MARGIN,
                          ink.y - greater_int(TTF_FontAscent(font), top) - MARGIN, room.w, room.h};
        glyph.uv = (Box){room.x / side, room.y / side, room.w / side, room.h / side};
    }
    SDL_FreeSurface(surface);
    return glyph;
}

static Slot *slot_for(Atlas *atlas, uint32_t key) {
    uint32_t index = key * 2654435761U % SLOTS;
    while (atlas->slots[index].key != 0 && atlas->slots[index].key != key) {
        index = (index + 1) % SLOTS;
    }
    return &atlas->slots[index];
}

Glyph glyph_find(Canvas *canvas, wchar_t character, int pixel_size) {
    Atlas *atlas = &canvas->glyphs->atlas;
    pixel_size = clamp_int(pixel_size, 1, LARGEST_SIZE);
    uint32_t key = (uint32_t)pixel_size << 21 | (uint32_t)character;
    const Slot *known = slot_for(atlas, key);
    if (known->key == key) {
        return known->glyph;
    }
    if (!atlas->texture || atlas->count > SLOTS / 2) {
        start_atlas(canvas);
    }
    Glyph glyph = make_glyph(canvas, character, pixel_size);
    *slot_for(atlas, key) = (Slot){key, glyph};
    atlas->count++;
    return glyph;
}
