#include "draw/canvas.h"

#include <stdlib.h>

#include "core/memory.h"
#include "draw/batches.h"
#include "draw/glyphs.h"
#include "draw/sprite.h"

Canvas *canvas_create(SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    SDL_GetRendererInfo(renderer, &info);
    Canvas *canvas = allocate(1, sizeof *canvas);
    canvas->renderer = renderer;
    canvas->software = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
    canvas->batches = batches_create(renderer, canvas->software);
    canvas->sprites = sprite_cache_create();
    canvas->glyphs = glyph_cache_create(&canvas->fault);
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    canvas_drop_textures(canvas);
    glyph_cache_destroy(canvas->glyphs);
    free(canvas->sprites);
    free(canvas->batches);
    free(canvas);
}

void canvas_begin(Canvas *canvas, Stage stage) {
    if (stage.pixel_width != canvas->stage.pixel_width ||
        stage.pixel_height != canvas->stage.pixel_height) {
        canvas_drop_textures(canvas);
    }
    canvas->stage = stage;
    canvas->pen = (Pen){.x_axis = {stage.scale, 0}, .y_axis = {0, stage.scale}, .opacity = 1};
    canvas_translate(canvas, vec2(-stage.visible.x, -stage.visible.y));
}

void canvas_flush(Canvas *canvas) {
    batches_flush(canvas->batches);
}

void canvas_drop_textures(Canvas *canvas) {
    canvas_flush(canvas);
    sprite_cache_empty(canvas->sprites);
    glyph_cache_empty(canvas->glyphs);
    canvas->edition++;
}

void canvas_translate(Canvas *canvas, Vec2 offset) {
    canvas->pen.origin = pen_to_pixels(&canvas->pen, offset);
}

void canvas_rotate(Canvas *canvas, double angle) {
    Pen *pen = &canvas->pen;
    Vec2 turn = vec2_polar(angle, 1);
    Vec2 x_axis = vec2_along(vec2_scale(pen->x_axis, turn.x), pen->y_axis, turn.y);
    pen->y_axis = vec2_along(vec2_scale(pen->y_axis, turn.x), pen->x_axis, -turn.y);
    pen->x_axis = x_axis;
}

void canvas_scale(Canvas *canvas, double x, double y) {
    canvas->pen.x_axis = vec2_scale(canvas->pen.x_axis, x);
    canvas->pen.y_axis = vec2_scale(canvas->pen.y_axis, y);
}

void canvas_clip(Canvas *canvas, Box box) {
    Vec2 a = pen_to_pixels(&canvas->pen, vec2(box.x, box.y));
    Vec2 b = pen_to_pixels(&canvas->pen, vec2(box.x + box.width, box.y + box.height));
    canvas->pen.clip = (SDL_Rect){(int)lround(lesser(a.x, b.x)), (int)lround(lesser(a.y, b.y)),
                                  (int)ceil(fabs(b.x - a.x)), (int)ceil(fabs(b.y - a.y))};
}

double canvas_pixel(const Canvas *canvas) {
    double area = fabs(vec2_cross(canvas->pen.x_axis, canvas->pen.y_axis));
    return 1 / sqrt(greater(area, 1e-12));
}

static SDL_Color faded_bytes(const Pen *pen, Colour colour) {
    return (SDL_Color){colour_byte(colour.red), colour_byte(colour.green), colour_byte(colour.blue),
                       colour_byte(colour.alpha * pen->opacity)};
}

static SDL_Vertex place(const Pen *pen, const Vertex *corner) {
    Vec2 at = pen_to_pixels(pen, corner->at);
    // SDL refuses a whole run if one texture coordinate is out of range.
    return (SDL_Vertex){{(float)at.x, (float)at.y},
                        faded_bytes(pen, corner->colour),
                        {(float)clamp(corner->uv.x, 0, 1), (float)clamp(corner->uv.y, 0, 1)}};
}

// One bit for each reason that a corner is not seen. A triangle whose corners share one is not.
static unsigned hidden_by(const Canvas *canvas, const SDL_Vertex *corner) {
    SDL_FPoint at = corner->position;
    return (at.x > 0 ? 0U : 1U) | (at.x < (float)canvas->stage.pixel_width ? 0U : 2U) |
           (at.y > 0 ? 0U : 4U) | (at.y < (float)canvas->stage.pixel_height ? 0U : 8U) |
           (corner->color.a > 0 ? 0U : 16U);
}

static void add(Canvas *canvas, SDL_Texture *texture, const SDL_Vertex triangle[3]) {
    if ((hidden_by(canvas, &triangle[0]) & hidden_by(canvas, &triangle[1]) &
         hidden_by(canvas, &triangle[2])) == 0) {
        Material material = {texture, canvas->pen.blend, canvas->pen.clip};
        batches_add(canvas->batches, &material, triangle);
    }
}

void canvas_triangle(Canvas *canvas, SDL_Texture *texture, Vertex a, Vertex b, Vertex c) {
    const Pen *pen = &canvas->pen;
    add(canvas, texture, (SDL_Vertex[]){place(pen, &a), place(pen, &b), place(pen, &c)});
}

void canvas_quad(Canvas *canvas, SDL_Texture *texture, const Vertex corners[4]) {
    SDL_Vertex placed[4];
    for (int i = 0; i < 4; i++) {
        placed[i] = place(&canvas->pen, &corners[i]);
    }
    add(canvas, texture, placed);
    add(canvas, texture, (SDL_Vertex[]){placed[0], placed[2], placed[3]});
}

void canvas_box(Canvas *canvas, SDL_Texture *texture, Box box, Box uv, Colour top, Colour bottom) {
    static const Vec2 shares[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        Vec2 share = shares[i];
        corners[i] = (Vertex){vec2(box.x + share.x * box.width, box.y + share.y * box.height),
                              share.y == 0 ? top : bottom,
                              vec2(uv.x + share.x * uv.width, uv.y + share.y * uv.height)};
    }
    canvas_quad(canvas, texture, corners);
}

void canvas_cover(Canvas *canvas, SDL_Texture *texture, Colour tint) {
    Material material = {texture, canvas->pen.blend, canvas->pen.clip};
    SDL_Rect window = {0, 0, canvas->stage.pixel_width, canvas->stage.pixel_height};
    batches_add_copy(canvas->batches, &material, window, faded_bytes(&canvas->pen, tint));
}
