#include "draw/sprite.h"

#include <SDL_image.h>
#include <assert.h>

#include "core/memory.h"
#include "platform/assets.h"

constexpr int SLOTS = 1021;
constexpr int LONGEST_SIDE = 8192;

struct SpriteCache {
    const Art *arts[SLOTS];
    Sprite sprites[SLOTS];
    int count;
};

SpriteCache *sprite_cache_create() {
    return allocate(1, sizeof(SpriteCache));
}

void sprite_cache_empty(SpriteCache *cache) {
    for (int i = 0; i < SLOTS; i++) {
        if (cache->sprites[i].texture) {
            SDL_DestroyTexture(cache->sprites[i].texture);
        }
    }
    SDL_zerop(cache);
}

SDL_Surface *sprite_load_svg(const char *name, int pixel_width, Problem *problem) {
    AssetPath path = asset_path(name);
    SDL_RWops *file = SDL_RWFromFile(path.text, "rb");
    SDL_Surface *loaded =
        file && IMG_isSVG(file) ? IMG_LoadSizedSVG_RW(file, pixel_width, 0) : nullptr;
    SDL_Surface *surface =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : nullptr;
    if (!surface) {
        problem_say(problem, "%s: %s", path.text, file ? "not an SVG picture" : "cannot be opened");
    }
    SDL_FreeSurface(loaded);
    if (file) {
        SDL_RWclose(file);
    }
    return surface;
}

// Filtering mixes in the colour of transparent texels, so black ones would darken every edge.
static void bleed_edges(Image *image) {
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            uint32_t *pixel = &image->pixels[y * image->width + x];
            if (*pixel >> 24 != 0) {
                continue;
            }
            const uint32_t neighbours[] = {
                x > 0 ? pixel[-1] : 0, x + 1 < image->width ? pixel[1] : 0,
                y > 0 ? pixel[-image->width] : 0, y + 1 < image->height ? pixel[image->width] : 0};
            for (int i = 0; i < COUNT_OF(neighbours); i++) {
                if (neighbours[i] >> 24 != 0) {
                    *pixel = neighbours[i] & 0xffffff;
                }
            }
        }
    }
}

static int pixels_across(const Stage *stage, double units) {
    return (int)clamp(ceil(units * stage->scale), 4, LONGEST_SIDE);
}

static SDL_Surface *starting_surface(Canvas *canvas, const Art *art) {
    const Stage *stage = &canvas->stage;
    if (art->svg) {
        return sprite_load_svg(art->svg, pixels_across(stage, art->width), &canvas->fault);
    }
    if (art->width == 0) {
        return SDL_CreateRGBSurfaceWithFormat(0, stage->pixel_width, stage->pixel_height, 32,
                                              SDL_PIXELFORMAT_RGB888);
    }
    return SDL_CreateRGBSurfaceWithFormat(0, pixels_across(stage, art->width),
                                          pixels_across(stage, art->height), 32,
                                          SDL_PIXELFORMAT_ARGB8888);
}

static Sprite make_sprite(Canvas *canvas, const Art *art) {
    SDL_Surface *surface = starting_surface(canvas, art);
    if (!surface) {
        return (Sprite){nullptr, 1};
    }
    Image image = {surface->pixels, surface->w, surface->h};
    if (art->paint) {
        art->paint(&image, art, &canvas->stage);
    }
    bool backdrop = art->width == 0;
    if (!backdrop) {
        bleed_edges(&image);
    }
    Sprite sprite = {SDL_CreateTextureFromSurface(canvas->renderer, surface),
                     (double)image.height / image.width};
    SDL_SetTextureScaleMode(sprite.texture, backdrop ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_FreeSurface(surface);
    canvas->uploads++;
    return sprite;
}

Sprite sprite_prepare(Canvas *canvas, const Art *art) {
    SpriteCache *cache = canvas->sprites;
    size_t slot = (uintptr_t)art % SLOTS;
    while (cache->arts[slot] && cache->arts[slot] != art) {
        slot = (slot + 1) % SLOTS;
    }
    if (!cache->arts[slot]) {
        cache->count++;
        assert(cache->count < SLOTS);
        cache->arts[slot] = art;
        cache->sprites[slot] = make_sprite(canvas, art);
    }
    return cache->sprites[slot];
}

static void draw_parallelogram(Canvas *canvas, Sprite sprite, Vec2 centre, Vec2 across, Vec2 down,
                               Colour tint) {
    static const Vec2 uvs[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        Vec2 at = vec2_along(vec2_along(centre, across, uvs[i].x - 0.5), down, uvs[i].y - 0.5);
        corners[i] = (Vertex){at, tint, uvs[i]};
    }
    canvas_quad(canvas, sprite.texture, corners);
}

void sprite_draw(Canvas *canvas, const Art *art, Vec2 centre, double width, double angle,
                 Colour tint) {
    Sprite sprite = sprite_prepare(canvas, art);
    Vec2 across = vec2_polar(angle, width);
    draw_parallelogram(canvas, sprite, centre, across,
                       vec2_scale(vec2_perpendicular(across), sprite.aspect), tint);
}

void sprite_stretch(Canvas *canvas, const Art *art, Box box, Colour tint) {
    draw_parallelogram(canvas, sprite_prepare(canvas, art), box_centre(box), vec2(box.width, 0),
                       vec2(0, box.height), tint);
}

void sprite_backdrop(Canvas *canvas, const Art *art, Colour tint) {
    Blend blend = canvas->pen.blend;
    canvas->pen.blend = tint.alpha * canvas->pen.opacity < 1 ? BLEND_OVER : BLEND_REPLACE;
    canvas_cover(canvas, sprite_prepare(canvas, art).texture, tint);
    canvas->pen.blend = blend;
}
