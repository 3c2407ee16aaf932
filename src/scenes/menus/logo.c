#include "scenes/menus/logo.h"

#include "draw/ease.h"
#include "draw/shapes.h"
#include "draw/sprite.h"

constexpr double WIDTH = 560.0;
constexpr double HEIGHT = WIDTH * 240 / 660;
constexpr double CUT_AT = 0.35; // seconds
constexpr double CUT_TAKES = 0.16;

// How far down the picture the cut runs, at a share of the way across: a ski's track.
static double cut_height(double across) {
    return 0.72 - 0.125 * across * across;
}

// Keeps one side of the cut, and shades it.
static void paint_half(Image *image, const Art *art, const Stage *) {
    bool upper = art->variant < 0;
    Colour far = upper ? WHITE : rgb(0xff4a4f);
    Colour near = upper ? rgb(0xcfe0ff) : rgb(0xffbb45);
    for (int x = 0; x < image->width; x++) {
        double cut = cut_height((double)x / image->width) * image->height;
        for (int y = 0; y < image->height; y++) {
            uint32_t *pixel = &image->pixels[y * image->width + x];
            double depth = (y + 0.5 - cut) * art->variant;
            double cover = (*pixel >> 24) / 255.0 * clamp(depth + 0.5, 0, 1);
            Colour colour = colour_mix(near, far, progress(depth, 0, 0.3 * image->height));
            *pixel = cover > 0 ? colour_pixel(colour_faded(colour, cover)) : 0;
        }
    }
}

static const Art HALVES[] = {
    {.svg = "ui/logo.svg", .paint = paint_half, .width = WIDTH, .variant = 1},
    {.svg = "ui/logo.svg", .paint = paint_half, .width = WIDTH, .variant = -1},
};

static void draw_slash(Canvas *canvas, double reach, double opacity) {
    constexpr int KNOTS = 24;
    Knot knots[KNOTS];
    for (int i = 0; i < KNOTS; i++) {
        double share = i / (KNOTS - 1.0);
        double across = lerp(-0.1, 1.08, share * reach);
        knots[i] = (Knot){vec2((across - 0.5) * WIDTH, (cut_height(across) - 0.5) * HEIGHT),
                          opacity * 4.5 * sin(PI * share * share), WHITE};
    }
    shape_ribbon(canvas, knots, KNOTS);
}

void logo_draw(Canvas *canvas, Vec2 centre, double seconds, bool flashes) {
    Pen saved = canvas->pen;
    canvas_translate(canvas, centre);
    double since_cut = seconds - CUT_AT - CUT_TAKES;
    Vec2 slip = vec2_scale(vec2(-4, 2.5), ease_pop(since_cut / 0.3));
    for (int shadow = 1; shadow >= 0; shadow--) {
        for (int i = 0; i < COUNT_OF(HALVES); i++) {
            Vec2 at = vec2_along(vec2(0, 7 * shadow), slip, HALVES[i].variant);
            sprite_draw(canvas, &HALVES[i], at, WIDTH, 0, shadow ? colour_faded(INK, 0.55) : WHITE);
        }
    }
    double glint = flashes ? 1 + 1.5 * smooth_progress(since_cut, 0.3, 0) : 1;
    draw_slash(canvas, progress(seconds, CUT_AT, CUT_AT + CUT_TAKES), seconds > CUT_AT ? glint : 0);
    canvas->pen = saved;
}
