#include "scenes/ski/skier.h"

#include "draw/shapes.h"

const Stance SKIER_STANCES[STANCE_COUNT] = {
    [STANCE_GLIDE] = {{-0.2, 1.55}, {0.27, 2.52}, {0.98, 1.85}, 52, 0},
    [STANCE_CROUCH] = {{-0.48, 1.22}, {0.47, 1.8}, {1.2, 1.45}, 98, 0},
    [STANCE_SOAR] = {{-0.1, 1.62}, {0.3, 2.62}, {-0.55, 2.0}, 70, 9},
    [STANCE_TUCK] = {{-0.52, 0.88}, {0.2, 1.68}, {0.62, 0.72}, 105, 20},
    [STANCE_LAND] = {{-0.52, 0.82}, {0.3, 1.52}, {1.2, 1.1}, 72, 0},
    [STANCE_WOBBLE] = {{-0.45, 1.4}, {-0.6, 2.45}, {0.2, 3.2}, -40, 16},
    [STANCE_TUMBLE] = {{-0.6, 1.0}, {-0.75, 2.05}, {0.15, 2.7}, 200, 48},
    [STANCE_REACH] = {{-0.02, 1.7}, {0.3, 2.73}, {1.3, 2.3}, 8, 0},
    [STANCE_PUSH] = {{-0.32, 1.38}, {0.55, 2.02}, {-0.3, 1.25}, 56, 0},
    [STANCE_ASTRIDE] = {{-0.5, 0.95}, {-0.05, 1.92}, {0.85, 1.45}, 100, 0},
    [STANCE_CHEER] = {{-0.05, 1.72}, {0.0, 2.8}, {0.6, 3.8}, 150, 0},
};

typedef struct {
    Colour jacket, trousers, hat, trim, skis;
    Colour scarf, scarf_tip;
    Colour skin;
} Clothes;

// clang-format off
static const Clothes WARDROBE[OUTFIT_COUNT + 1] = {
    [OUTFIT_SCARLET] = {RGB(0xe8402f), RGB(0x27264d), RGB(0x27264d), RGB(0xfff4e0), RGB(0xf59a23),
                        RGB(0xffb52e), RGB(0xff6a3a), RGB(0xf6c19a)},
    [OUTFIT_TEAL] = {RGB(0x0f8791), RGB(0x1d2b45), RGB(0xff7a59), RGB(0xfff4e0), RGB(0xff7a59),
                     RGB(0xff7a59), RGB(0xffc9a0), RGB(0xc98c62)},
    [OUTFIT_SUNFLOWER] = {RGB(0xffbe1f), RGB(0x4a3226), RGB(0x3f8a45), RGB(0x4a3226), RGB(0x3f8a45),
                          RGB(0x4ea54f), RGB(0xc6e35a), RGB(0xf6c19a)},
    [OUTFIT_MIDNIGHT] = {RGB(0x3a40a8), RGB(0x15152e), RGB(0x15152e), RGB(0xffd76b), RGB(0x6a5fd0),
                         RGB(0xffd76b), RGB(0xfff4e0), RGB(0x96603f)},
    [OUTFIT_AURORA] = {RGB(0x8d45e0), RGB(0x2a1d52), RGB(0xff5fa8), RGB(0xb8ffc4), RGB(0xff5fa8),
                       RGB(0x6ff08f), RGB(0xff5fd0), RGB(0xe8b088)},
    [OUTFIT_GHOST] = {RGB(0x9d9cf0), RGB(0x7f7fdc), RGB(0x7f7fdc), RGB(0xe4e6ff), RGB(0x7f7fdc),
                      RGB(0xc4c6ff), RGB(0xe4e6ff), RGB(0xd4d6ff)},
};
// clang-format on

constexpr double THIGH = 0.76;    // and shin
constexpr double UPPER_ARM = 0.6; // and forearm
constexpr double POLE = 1.9;

constexpr Colour FAR_SIDE = {0.72F, 0.7F, 0.8F, 1}; // the light on the far arm and leg

Stance stance_mix(Stance from, Stance to, double t) {
    return (Stance){vec2_lerp(from.hip, to.hip, t), vec2_lerp(from.shoulder, to.shoulder, t),
                    vec2_lerp(from.hand, to.hand, t), lerp(from.pole, to.pole, t),
                    lerp(from.splay, to.splay, t)};
}

static Vec2 spine_of(const Stance *stance) {
    return vec2_unit(vec2_sub(stance->shoulder, stance->hip));
}

Vec2 stance_neck(const Stance *stance, double tilt) {
    return vec2_rotate(vec2_along(stance->shoulder, spine_of(stance), 0.17), radians(tilt));
}

// The middle joint of two bones of one length. It bends to the left of the way from `from` to `to`.
static Vec2 joint_between(Vec2 from, Vec2 to, double bone) {
    Vec2 span = vec2_sub(to, from);
    double bulge = sqrt(greater(square(bone) - vec2_dot(span, span) / 4, 0));
    return vec2_along(vec2_lerp(from, to, 0.5), vec2_perpendicular(vec2_unit(span)), bulge);
}

static void draw_leg(Canvas *canvas, const Skier *skier, double side, Colour light) {
    const Clothes *clothes = &WARDROBE[skier->outfit];
    double splay = radians(skier->stance.splay) * side / 2;
    Vec2 ankle = vec2(-0.1 * side, 0.36);
    Vec2 knee = joint_between(skier->stance.hip, ankle, THIGH);
    Colour trousers = colour_lit(clothes->trousers, light);
    shape_capsule(canvas, (Circle){knee, 0.2}, (Circle){ankle, 0.14}, trousers);
    shape_capsule(canvas, (Circle){skier->stance.hip, 0.3}, (Circle){knee, 0.2}, trousers);

    Pen saved = canvas->pen;
    canvas_translate(canvas, ankle);
    canvas_rotate(canvas, splay);
    static const Vec2 boot[] = {{-0.2, -0.26}, {0.36, -0.26}, {0.34, -0.12},
                                {0.17, -0.02}, {0.2, 0.17},   {-0.13, 0.2}};
    shape_polygon(canvas, boot, COUNT_OF(boot), colour_lit(clothes->trim, light));
    if (!skier->no_skis) {
        Colour ski = colour_lit(clothes->skis, light);
        Knot knots[] = {{{-1.55, -0.22}, 0.09, ski},
                        {{-1.3, -0.29}, 0.14, ski},
                        {{1.3, -0.29}, 0.15, ski},
                        {{1.62, -0.22}, 0.14, ski},
                        {{1.88, -0.02}, 0.07, ski}};
        shape_ribbon(canvas, knots, COUNT_OF(knots));
    }
    canvas->pen = saved;
}

static void draw_arm(Canvas *canvas, const Skier *skier, double side, Colour light) {
    const Clothes *clothes = &WARDROBE[skier->outfit];
    const Stance *stance = &skier->stance;
    Vec2 shoulder = vec2_along(stance->shoulder, spine_of(stance), -0.1);
    Vec2 hand = vec2_along(stance->hand, vec2(0.12, 0.09 + stance->splay * 0.006), -side);
    Vec2 elbow = joint_between(hand, shoulder, UPPER_ARM);
    if (!skier->no_skis) {
        Vec2 shaft = vec2_polar(radians(-90 - stance->pole - side * (2 + stance->splay)), POLE);
        Vec2 basket = vec2_along(hand, shaft, 0.88);
        Vec2 across = vec2_scale(vec2_perpendicular(shaft), 0.06);
        Colour pole = colour_lit(clothes->trousers, light);
        shape_path(canvas, (Vec2[]){vec2_along(hand, shaft, -0.1), vec2_add(hand, shaft)}, 2, 0.06,
                   pole);
        shape_path(canvas, (Vec2[]){vec2_sub(basket, across), vec2_add(basket, across)}, 2, 0.07,
                   pole);
    }
    Colour sleeve = colour_lit(colour_mix(clothes->jacket, INK, 0.14), light);
    shape_capsule(canvas, (Circle){shoulder, 0.2}, (Circle){elbow, 0.16}, sleeve);
    shape_capsule(canvas, (Circle){elbow, 0.16}, (Circle){hand, 0.12}, sleeve);
    shape_disc(canvas, hand, 0.16, colour_lit(clothes->trim, light));
}

static void draw_body(Canvas *canvas, const Skier *skier) {
    const Clothes *clothes = &WARDROBE[skier->outfit];
    const Stance *stance = &skier->stance;
    Vec2 back = vec2_perpendicular(spine_of(stance));
    Vec2 waist = vec2_lerp(stance->hip, stance->shoulder, 0.17);
    Vec2 chest = vec2_lerp(stance->hip, stance->shoulder, 0.8);
    Colour jacket = colour_lit(clothes->jacket, skier->light);
    shape_capsule(canvas, (Circle){vec2_along(vec2_lerp(waist, chest, 0.35), back, 0.4), 0.2},
                  (Circle){vec2_along(chest, back, 0.4), 0.23},
                  colour_lit(clothes->trousers, skier->light)); // a rucksack
    shape_capsule(canvas, (Circle){waist, 0.34}, (Circle){chest, 0.38}, jacket);
    shape_capsule(canvas, (Circle){vec2_along(waist, back, -0.2), 0.09},
                  (Circle){vec2_along(chest, back, -0.2), 0.14},
                  colour_mix(jacket, colour_lit(CREAM, skier->light), 0.22));
}

static void draw_head(Canvas *canvas, const Skier *skier) {
    static const Vec2 hat[] = {{0.33, 0.13},  {0.27, 0.31},  {0.1, 0.43},   {-0.14, 0.47},
                               {-0.36, 0.38}, {-0.38, 0.15}, {-0.33, -0.1}, {-0.1, -0.02}};
    const Clothes *clothes = &WARDROBE[skier->outfit];
    Colour light = skier->light;
    Vec2 spine = spine_of(&skier->stance);
    Pen saved = canvas->pen;
    canvas_translate(canvas, vec2_along(skier->stance.shoulder, spine, 0.17));
    canvas_rotate(canvas, (vec2_angle(spine) - PI / 2) * 0.4); // the eyes stay on the way ahead
    canvas_translate(canvas, vec2(0.1, 0.3));
    shape_disc(canvas, vec2(0, 0), 0.32, colour_lit(clothes->skin, light));
    shape_polygon(canvas, hat, COUNT_OF(hat), colour_lit(clothes->hat, light));
    shape_disc(canvas, vec2(-0.36, 0.48), 0.15, colour_lit(clothes->trim, light));
    shape_path(canvas, (Vec2[]){{-0.36, 0.07}, {0.1, 0.07}}, 2, 0.11,
               colour_lit(clothes->trim, light));
    shape_line(canvas, vec2(0.12, 0.06), vec2(0.28, 0.06), 0.22,
               colour_mix(clothes->trousers, clothes->scarf, 0.2));
    shape_line(canvas, vec2(-0.27, -0.22), vec2(0.12, -0.32), 0.26,
               colour_lit(clothes->scarf, light));
    canvas->pen = saved;
}

void skier_draw(Canvas *canvas, const Skier *skier) {
    Pen saved = canvas->pen;
    canvas_translate(canvas, skier->feet);
    canvas_scale(canvas, skier->scale, -skier->scale);
    canvas_rotate(canvas, radians(skier->tilt));
    Colour far_light = colour_lit(skier->light, FAR_SIDE);
    draw_arm(canvas, skier, -1, far_light);
    draw_leg(canvas, skier, -1, far_light);
    draw_leg(canvas, skier, 1, skier->light);
    draw_body(canvas, skier);
    draw_head(canvas, skier);
    draw_arm(canvas, skier, 1, skier->light);
    canvas->pen = saved;
}

void skier_draw_scarf_along(Canvas *canvas, const Skier *skier, const Vec2 *points, int count) {
    const Clothes *clothes = &WARDROBE[skier->outfit];
    Knot knots[MOST_SCARF_POINTS];
    for (int i = 0; i < count; i++) {
        double along = i / (count - 1.0);
        double width = lerp(0.24, 0.36, progress(along, 0, 0.4)) * lerp(1, 0.25, pow(along, 4));
        Colour colour = colour_mix(clothes->scarf, clothes->scarf_tip, along);
        knots[i] = (Knot){points[i], width * skier->scale, colour_lit(colour, skier->light)};
    }
    shape_ribbon(canvas, knots, count);
}

void skier_draw_scarf(Canvas *canvas, const Skier *skier, double seconds) {
    Vec2 neck = stance_neck(&skier->stance, skier->tilt);
    Vec2 points[MOST_SCARF_POINTS];
    for (int i = 0; i < MOST_SCARF_POINTS; i++) {
        double along = i / (MOST_SCARF_POINTS - 1.0);
        Vec2 at = vec2(neck.x - 2.6 * along,
                       neck.y + along * (0.35 + 0.22 * sin(along * 8 - seconds * 9)));
        points[i] = vec2_along(skier->feet, vec2(at.x, -at.y), skier->scale);
    }
    skier_draw_scarf_along(canvas, skier, points, MOST_SCARF_POINTS);
}
