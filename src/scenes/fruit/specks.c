#include "scenes/fruit/specks.h"

#include "scenes/fruit/texture.h"

typedef enum { GLOW, PUFF } Softness;

// A ragged cloud, palest at its heart. `at` is within the unit circle, `far` from its centre.
static Colour puff_colour(Vec2 at, double far) {
    double billow = 0.6 * fabs(2 * texture_noise(at.x * 2.4, at.y * 2.4) - 1) +
                    0.4 * fabs(2 * texture_noise(at.x * 5.5 + 9, at.y * 5.5) - 1);
    double depth = 0.68 + 0.4 * billow - far;
    return colour_faded(colour_mix(rgb(0xc87058), WHITE, progress(depth, 0, 0.55)),
                        smooth_progress(lesser(depth, 1 - far), 0, 0.07));
}

static void paint_soft(Image *image, const Art *art, const Stage *) {
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            Vec2 at = vec2((2.0 * x + 1) / image->width - 1, (2.0 * y + 1) / image->height - 1);
            double far = vec2_length(at);
            if (far < 1) {
                image->pixels[y * image->width + x] = colour_pixel(
                    art->variant == PUFF ? puff_colour(at, far)
                                         : colour_faded(WHITE, smooth_progress(far, 1, 0)));
            }
        }
    }
}

const Art SPECK_DROP = {.svg = "fruit/drop.svg", .width = 22};
const Art SPECK_GLINT = {.svg = "fruit/glint.svg", .width = 44};
const Art SPECK_FLAKE = {.svg = "fruit/flake.svg", .width = 30};
const Art SPECK_PETAL = {.svg = "fruit/petal.svg", .width = 24};
const Art SPECK_SLASH = {.svg = "fruit/slash.svg", .width = 300};
const Art SPECK_GLOW = {.paint = paint_soft, .width = 48, .height = 48, .variant = GLOW};
const Art SPECK_PUFF = {.paint = paint_soft, .width = 160, .height = 160, .variant = PUFF};

void specks_prepare(Canvas *canvas) {
    static const Art *const all[] = {&SPECK_DROP,  &SPECK_GLINT, &SPECK_FLAKE, &SPECK_PETAL,
                                     &SPECK_SLASH, &SPECK_GLOW,  &SPECK_PUFF};
    for (int i = 0; i < COUNT_OF(all); i++) {
        sprite_prepare(canvas, all[i]);
    }
}

void specks_draw_haze(Canvas *canvas, Haze haze) {
    Vec2 centre = haze.circle.centre;
    Colour clear = colour_faded(haze.colour, 0);
    Vec2 turn = vec2_polar(TAU / haze.sides, 1);
    Vec2 spoke = vec2_polar(haze.angle + haze.gap * TAU / haze.sides, 1);
    for (int i = haze.gap; i < haze.sides - haze.gap; i++) {
        Vec2 next = vec2_turn(spoke, turn);
        canvas_quad(canvas, nullptr,
                    (Vertex[]){vertex(vec2_along(centre, spoke, haze.circle.radius), haze.colour),
                               vertex(vec2_along(centre, spoke, haze.clear_radius), clear),
                               vertex(vec2_along(centre, next, haze.clear_radius), clear),
                               vertex(vec2_along(centre, next, haze.circle.radius), haze.colour)});
        spoke = next;
    }
}

void specks_draw_beam(Canvas *canvas, Vec2 reach, double spread, Colour colour) {
    Blend blend = canvas->pen.blend;
    canvas->pen.blend = BLEND_ADD;
    Vec2 side = vec2_scale(vec2_perpendicular(reach), spread / 2);
    Colour clear = colour_faded(colour, 0);
    Vertex spine = vertex(vec2_scale(reach, 0.16), colour); // the whole outline is clear, so smooth
    for (int hand = -1; hand <= 1; hand += 2) {
        canvas_quad(
            canvas, nullptr,
            (Vertex[]){spine, vertex(vec2(0, 0), clear),
                       vertex(vec2_along(vec2_scale(reach, 0.55), side, 0.55 * hand), clear),
                       vertex(reach, clear)});
    }
    canvas->pen.blend = blend;
}

void specks_draw_rays(Canvas *canvas, double length, double angle, Colour colour) {
    constexpr int RAYS = 14;
    for (int i = 0; i < RAYS; i++) {
        Vec2 reach = vec2_polar(angle + TAU * i / RAYS, length * (i % 2 ? 0.75 : 1));
        specks_draw_beam(canvas, reach, i % 2 ? 0.34 : 0.54, colour);
    }
}
