#include "scenes/fruit/looks.h"

#include "scenes/fruit/texture.h"

constexpr double SMALLEST_RADIUS = 30.0;

// Pores and pulp, too fine for an SVG. Their depth is in percent.
static void roughen(Image *image, int depth) {
    double pores = 76.0 / image->width;
    for (int y = 0; depth > 0 && y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            uint32_t *pixel = &image->pixels[y * image->width + x];
            if (*pixel != 0) {
                double bump = texture_noise((x + 0.5 * y) * pores, (y - 0.5 * x) * pores);
                *pixel = texture_brighten(*pixel, 1 + (bump - 0.5) * depth / 100);
            }
        }
    }
}

// Traced whenever a skin is made.
static Contour contours[FRUIT_KIND_COUNT][LOOK_SIZES];

static void finish_skin(Image *image, const Art *art, const Stage *) {
    roughen(image, art->variant);
    for (int kind = 0; kind < FRUIT_KIND_COUNT; kind++) {
        for (int size = 0; size < LOOK_SIZES; size++) {
            if (art == &FRUIT_LOOKS[kind].skin[size]) {
                contours[kind][size] = contour_trace(image);
            }
        }
    }
}

// clang-format off
#define PEEL(radius, name, roughness)                                                              \
    {"fruit/" name ".svg", finish_skin, 2 * LOOK_SKIN_EXTENT * (radius), .variant = (roughness)}
#define FLESH(radius, name) {"fruit/" name "-flesh.svg", .width = 2 * LOOK_FLESH_EXTENT * (radius)}
#define SIZES(picture, ...)                                                                        \
    {picture(SMALLEST_RADIUS, __VA_ARGS__), picture(2 * SMALLEST_RADIUS, __VA_ARGS__),             \
     picture(4 * SMALLEST_RADIUS, __VA_ARGS__)}
#define PICTURES(name, roughness) SIZES(PEEL, name, roughness), SIZES(FLESH, name)

const FruitLook FRUIT_LOOKS[FRUIT_KIND_COUNT] = {
    //                                        roughness  body       taper gloss juice
    [FRUIT_WATERMELON]   = {PICTURES("watermelon", 12),  {1.04, 0.95}, 0, 0.75, RGB(0xf52a44),
                            .pitch = 0.9, SOUND_CUT_HOLLOW},
    [FRUIT_ORANGE]       = {PICTURES("orange", 12),      {0.99, 0.99}, 0, 0.7,  RGB(0xff9a14),
                            .pitch = 1, SOUND_CUT_JUICY},
    [FRUIT_LEMON]        = {PICTURES("lemon", 8),        {1.1, 0.84},  0, 0.85, RGB(0xffe436),
                            .pitch = 1.25, SOUND_CUT_JUICY},
    [FRUIT_APPLE]        = {PICTURES("apple", 0),        {0.98, 0.95}, 0.06, 1, RGB(0xffe468),
                            .pitch = 1, SOUND_CUT_CRISP},
    [FRUIT_KIWI]         = {PICTURES("kiwi", 22),        {1.04, 0.88}, 0, 0.3,  RGB(0x92dc28),
                            .pitch = 1.15, SOUND_CUT_SOFT},
    [FRUIT_PLUM]         = {PICTURES("plum", 0),         {0.97, 0.97}, 0, 1,    RGB(0xd038d8),
                            .pitch = 1.12, SOUND_CUT_JUICY},
    [FRUIT_PEACH]        = {PICTURES("peach", 7),        {0.99, 0.96}, 0.05, 0.45, RGB(0xffb050),
                            .pitch = 0.92, SOUND_CUT_SOFT},
    [FRUIT_COCONUT]      = {PICTURES("coconut", 20),     {0.99, 0.99}, 0, 0.22, RGB(0xfff8ec),
                            .pitch = 1, SOUND_CUT_SHELL},
    [FRUIT_STRAWBERRY]   = {PICTURES("strawberry", 0),   {0.9, 1},     0.3, 0.8, RGB(0xff3048),
                            .pitch = 1.35, SOUND_CUT_SOFT},
    [FRUIT_DRAGON_FRUIT] = {PICTURES("dragon-fruit", 0), {0.89, 1.02}, 0, 0.6,  RGB(0xff3c9c),
                            .pitch = 0.8, SOUND_CUT_CRISP},
    [FRUIT_GOLDEN]       = {PICTURES("golden", 0),       {0.98, 0.95}, 0.06, 1, RGB(0xffd040),
                            .pitch = 1.2, SOUND_CUT_CRISP, SOUND_GOLDEN, RGB(0xffd860), "fruit.golden"},
    [FRUIT_FREEZE]       = {PICTURES("freeze", 0),       {0.98, 0.98}, 0, 1,    RGB(0xa8d4ff),
                            .pitch = 1.5, SOUND_CUT_SHELL, SOUND_FREEZE, RGB(0x8cc0ff), "fruit.freeze"},
    [FRUIT_FRENZY]       = {PICTURES("frenzy", 0),       {0.97, 0.97}, 0, 0.9,  RGB(0xff6a20),
                            .pitch = 0.9, SOUND_CUT_JUICY, SOUND_FRENZY, RGB(0xff8434), "fruit.frenzy"},
    [FRUIT_DOUBLE]       = {PICTURES("double", 0),       {0.97, 0.97}, 0, 0.9,  RGB(0x9c78ff),
                            .pitch = 0.8, SOUND_CUT_JUICY, SOUND_DOUBLE, RGB(0xb898ff), "fruit.double"},
    [FRUIT_POMEGRANATE]  = {PICTURES("pomegranate", 7),  {1, 1},       0, 0.85, RGB(0xe4143c),
                            .pitch = 0.75, SOUND_CUT_HOLLOW},
    [FRUIT_BOMB]         = {SIZES(PEEL, "bomb", 0), .body = {0.86, 0.86}, .gloss = 0.8},
};
// clang-format on

const Contour *fruit_look_contour(FruitKind kind, int size) {
    return &contours[kind][size];
}

int fruit_look_size(double radius) {
    return (radius > SMALLEST_RADIUS) + (radius > 2.2 * SMALLEST_RADIUS);
}
