#include "scenes/fruit/specks.h"

#include "scenes/fruit/texture.h"

typedef enum { GLOW, PUFF } Softness;

// A heap of balls, each paler toward its top. `at` is within the unit circle.
static Colour puff_colour(Vec2 at, double pixel) {
    static const Circle balls[] = {
        {{0.5, 0.2}, 0.42},    {{0.1, 0.56}, 0.38},   {{-0.42, 0.36}, 0.41}, {{-0.6, -0.14}, 0.34},
        {{0.42, -0.38}, 0.38}, {{-0.16, -0.5}, 0.44}, {{0, 0}, 0.52},
    };
    Colour colour = colour_faded(WHITE, 0);
    for (const Circle *ball = balls; ball < balls + COUNT_OF(balls); ball++) {
        double cover =
            progress(vec2_distance(at, ball->centre), ball->radius, ball->radius - pixel);
        double light = progress(at.y - ball->centre.y, ball->radius, -0.4 * ball->radius);
        colour = colour_mix(colour, colour_mix(rgb(0xd8a898), WHITE, light), cover);
    }
    return colour;
}

static void paint_soft(Image *image, const Art *art, const Stage *stage) {
    (void)stage;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            Vec2 at = vec2((2.0 * x + 1) / image->width - 1, (2.0 * y + 1) / image->height - 1);
            double far = vec2_length(at);
            if (far < 1) {
                image->pixels[y * image->width + x] = colour_pixel(
                    art->variant == PUFF ? puff_colour(at, 4.0 / image->width)
                                         : colour_faded(WHITE, smooth_progress(far, 1, 0)));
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
const Art speck_puff = {.paint = paint_soft, .width = 160, .height = 160, .variant = PUFF};

void specks_prepare(Canvas *canvas) {
    static const Art *const all[] = {&speck_drop,  &speck_glint, &speck_flake, &speck_petal,
                                     &speck_slash, &speck_glow,  &speck_puff};
    for (int i = 0; i < COUNT_OF(all); i++) {
        sprite_prepare(canvas, all[i]);
    }
}

void specks_draw_beam(Canvas *canvas, Vec2 reach, double spread, Colour colour) {
    Blend blend = canvas->pen.blend;
    canvas->pen.blend = BLEND_ADD;
    Vec2 side = vec2_scale(vec2_perpendicular(reach), spread / 2);
    Colour clear = colour_faded(colour, 0);
    for (int hand = -1; hand <= 1; hand += 2) {
        canvas_triangle(canvas, NULL, vertex(vec2(0, 0), colour), vertex(reach, clear),
                        vertex(vec2_along(vec2_scale(reach, 0.55), side, 0.55 * hand), clear));
    }
    canvas->pen.blend = blend;
}

void specks_draw_rays(Canvas *canvas, double length, double angle, Colour colour) {
    enum { RAYS = 14 };
    for (int i = 0; i < RAYS; i++) {
        Vec2 reach = vec2_polar(angle + TAU * i / RAYS, length * (i % 2 ? 0.75 : 1));
        specks_draw_beam(canvas, reach, i % 2 ? 0.5 : 0.8, colour);
    }
}
