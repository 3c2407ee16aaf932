#include "scenes/ski/art.h"

constexpr int SIZES = 3;

// clang-format off
#define PICTURE(name, units) \
    {{.svg = "ski/" name ".svg", .width = (units)}, \
     {.svg = "ski/" name ".svg", .width = (units) * 0.55}, \
     {.svg = "ski/" name ".svg", .width = (units) * 0.3}}
// clang-format on

static const Art PICTURES[PICTURE_COUNT][SIZES] = {
    [PICTURE_DOT] = PICTURE("dot", 14),
    [PICTURE_GLOW] = PICTURE("glow", 96),
    [PICTURE_SPARK] = PICTURE("spark", 24),
    [PICTURE_MOON] = PICTURE("moon", 84),
    [PICTURE_CLOUD_LONG] = PICTURE("cloud-long", 400),
    [PICTURE_CLOUD_TALL] = PICTURE("cloud-tall", 280),
    [PICTURE_FAR_PINE] = PICTURE("far-pine", 34),
    [PICTURE_PINE_TALL] = PICTURE("pine-tall", 84),
    [PICTURE_PINE_SQUAT] = PICTURE("pine-squat", 84),
    [PICTURE_PINE_FULL] = PICTURE("pine-full", 96),
    [PICTURE_CABIN] = PICTURE("cabin", 190),
    [PICTURE_CABIN_WINDOWS] = PICTURE("cabin-windows", 190),
    [PICTURE_CHALET] = PICTURE("chalet", 40),
    [PICTURE_CHALET_ROOF] = PICTURE("chalet-roof", 40),
    [PICTURE_CHALET_WINDOWS] = PICTURE("chalet-windows", 40),
    [PICTURE_PYLON] = PICTURE("pylon", 34),
    [PICTURE_GONDOLA] = PICTURE("gondola", 18),
    [PICTURE_CORNICE] = PICTURE("cornice", 130),
    [PICTURE_ROCK_FANG] = PICTURE("rock-fang", 64),
    [PICTURE_ROCK_TWINS] = PICTURE("rock-twins", 64),
    [PICTURE_SHARD] = PICTURE("shard", 16),
    [PICTURE_COIN] = PICTURE("coin", 32),
    [PICTURE_PUFF] = PICTURE("puff", 40),
    [PICTURE_BILLOW] = PICTURE("billow", 180),
    [PICTURE_SLED] = PICTURE("sled", 120),
    [PICTURE_YAK] = PICTURE("yak", 124),
    [PICTURE_YAK_LEG] = PICTURE("yak-leg", 20),
};

void art_prepare(Canvas *canvas) {
    for (int picture = 0; picture < PICTURE_COUNT; picture++) {
        for (int size = 0; size < SIZES; size++) {
            sprite_prepare(canvas, &PICTURES[picture][size]);
        }
    }
}

const Art *art_of(Picture picture) {
    return &PICTURES[picture][0];
}

static const Art *art_to_suit(const Canvas *canvas, Picture picture, double width) {
    double units = fabs(width) / canvas_pixel(canvas) / canvas->stage.scale;
    int size = 0;
    while (size + 1 < SIZES && units < 1.1 * PICTURES[picture][size + 1].width) {
        size++;
    }
    return &PICTURES[picture][size];
}

void art_draw(Canvas *canvas, Picture picture, Vec2 centre, double width, double angle,
              Colour tint) {
    sprite_draw(canvas, art_to_suit(canvas, picture, width), centre, width, angle, tint);
}

Sprite art_sprite(Canvas *canvas, Picture picture, double width) {
    return sprite_prepare(canvas, art_to_suit(canvas, picture, width));
}

void art_skew(Canvas *canvas, Picture picture, Upright upright, Vec2 across, Vec2 up) {
    Sprite sprite = art_sprite(canvas, picture, upright.width);
    Vec2 rise = vec2_scale(vec2_rotate(up, upright.lean), fabs(upright.width) * sprite.aspect);
    Vec2 half = vec2_scale(vec2_rotate(across, upright.lean), upright.width / 2);
    Vec2 left = vec2_sub(upright.foot, half);
    Vec2 right = vec2_add(upright.foot, half);
    canvas_quad(canvas, sprite.texture,
                (Vertex[]){{vec2_add(left, rise), upright.top, {0, 0}},
                           {vec2_add(right, rise), upright.top, {1, 0}},
                           {right, upright.bottom, {1, 1}},
                           {left, upright.bottom, {0, 1}}});
}

void art_stand(Canvas *canvas, Picture picture, Upright upright) {
    art_skew(canvas, picture, upright, vec2(1, 0), vec2(0, -1));
}
