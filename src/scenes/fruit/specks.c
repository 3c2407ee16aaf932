#include "scenes/fruit/specks.h"

#include "draw/shapes.h"
#include "scenes/fruit/texture.h"

typedef enum { GLOW, RING, PUFF } Softness;

// `at` is within the unit circle, `far` from its centre.
static Colour soft_colour(Softness softness, Vec2 at, double far) {
    switch (softness) {
    case GLOW:
        return colour_faded(WHITE, smooth_progress(far, 1, 0));
    case RING:
        return colour_faded(WHITE, pow(far, 22) * 2 * progress(far, 1, 0.96));
    default: {
        double billow = 0.65 * texture_noise(at.x * 2.6, at.y * 2.6) +
                        0.35 * texture_noise(at.x * 6 + 9, at.y * 6);
        return colour_faded(colour_mix(rgb(0x988478), WHITE, billow + 0.4 * (1 - far)),
                            smooth_progress(far + 0.5 * (1 - billow), 1.04, 0.7));
    }
    }
}

static void paint_soft(Image *image, const Art *art, const Stage *stage) {
    (void)stage;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            Vec2 at = vec2((2.0 * x + 1) / image->width - 1, (2.0 * y + 1) / image->height - 1);
            double far = vec2_length(at);
            if (far < 1) {
                image->pixels[y * image->width + x] =
                    colour_pixel(soft_colour((Softness)art->variant, at, far));
            }
        }
    }
}

const Art speck_drop = {.svg = "fruit/drop.svg", .width = 22};
const Art speck_glint = {.svg = "fruit/glint.svg", .width = 44};
const Art speck_flake = {.svg = "fruit/flake.svg", .width = 30};
const Art speck_petal = {.svg = "fruit/petal.svg", .width = 24};
const Art speck_slash = {.svg = "fruit/slash.svg", .width = 300};
const Art speck_glow = {.paint = paint_soft, .width = 48, .height = 48, .variant = GLOW};
const Art speck_ring = {.paint = paint_soft, .width = 200, .height = 200, .variant = RING};
const Art speck_puff = {.paint = paint_soft, .width = 96, .height = 96, .variant = PUFF};

void specks_prepare(Canvas *canvas) {
    static const Art *const all[] = {&speck_drop,  &speck_glint, &speck_flake, &speck_petal,
                                     &speck_slash, &speck_glow,  &speck_ring,  &speck_puff};
    for (int i = 0; i < COUNT_OF(all); i++) {
        sprite_prepare(canvas, all[i]);
    }
}

void specks_draw_beam(Canvas *canvas, Vec2 reach, double spread, Colour colour) {
    Blend blend = canvas->pen.blend;
    canvas->pen.blend = BLEND_ADD;
    double width = spread * vec2_length(reach);
    Knot beam[] = {{{0, 0}, 0.05 * width, colour},
                   {vec2_scale(reach, 0.3), 0.3 * width, colour_faded(colour, 0.7)},
                   {vec2_scale(reach, 0.6), 0.6 * width, colour_faded(colour, 0.25)},
                   {reach, width, colour_faded(colour, 0)}};
    shape_ribbon(canvas, beam, COUNT_OF(beam));
    canvas->pen.blend = blend;
}

void specks_draw_rays(Canvas *canvas, double length, double angle, Colour colour) {
    enum { RAYS = 14 };
    for (int i = 0; i < RAYS; i++) {
        Vec2 reach = vec2_polar(angle + TAU * i / RAYS, length * (i % 2 ? 0.75 : 1));
        specks_draw_beam(canvas, reach, i % 2 ? 0.12 : 0.32, colour);
    }
}
