#include "scenes/ski/mounts.h"

#include "draw/shapes.h"
#include "scenes/ski/art.h"

// ---- The comet: a rocket on runners ----

static void draw_flame(Canvas *canvas, double length, double girth, Colour colour) {
    const Vec2 nozzle = {-2.75, -1.2};
    Knot flame[] = {{nozzle, girth * 0.7, colour},
                    {{nozzle.x - length * 0.2, nozzle.y}, girth, colour},
                    {{nozzle.x - length * 0.55, nozzle.y}, girth * 0.65, colour},
                    {{nozzle.x - length, nozzle.y}, 0, colour_faded(colour, 0.3)}};
    shape_ribbon(canvas, flame, COUNT_OF(flame));
}

static void draw_comet_flame(Canvas *canvas, const Gait *gait) {
    if (gait->stride > 0) {
        double length = 4.2 + 0.6 * sin(gait->seconds * 47) + 0.4 * sin(gait->seconds * 29);
        art_draw(canvas, PICTURE_GLOW, vec2(-3.8, -1.2), 6, 0, colour_faded(rgb(0xff9a3c), 0.6));
        draw_flame(canvas, length, 1.25, rgb(0xff6a2e));
        draw_flame(canvas, length * 0.7, 0.85, GOLD);
        draw_flame(canvas, length * 0.4, 0.45, WHITE);
    }
}

static void draw_comet(Canvas *canvas, const Gait *gait) {
    art_draw(canvas, PICTURE_SLED, vec2(0, -1.17), 6, 0, gait->light);
}

// ---- The heron: folded paper ----

typedef struct {
    Vec2 corners[3];
    Colour colour;
} Fold;

static void draw_folds(Canvas *canvas, const Fold *folds, int count, Colour light) {
    for (int i = 0; i < count; i++) {
        shape_polygon(canvas, folds[i].corners, 3, colour_lit(folds[i].colour, light));
    }
}

// `lift` is 1 with the wing straight up and -1 with it straight down.
static void draw_wing(Canvas *canvas, double lift, Colour light) {
    Vec2 front = {1.1, -1.5};
    Vec2 back = {-1.6, -1.5};
    Vec2 wrist = {0.1, -1.5 - 2.2 * lift};
    Vec2 trail = {-2.2, -1.5 - 1.8 * lift};
    Vec2 tip = {-2.9, -1.5 - 3.9 * lift};
    Fold folds[] = {{{front, wrist, trail}, RGB(0x8c8ff0)},
                    {{front, trail, back}, RGB(0x5a55c4)},
                    {{wrist, tip, trail}, RGB(0xb9bcff)},
                    {{vec2_lerp(wrist, tip, 0.5), tip, vec2_lerp(trail, tip, 0.4)}, RGB(0xe8402f)}};
    draw_folds(canvas, folds, COUNT_OF(folds), light);
}

static double wingbeat(const Gait *gait) {
    return lerp(0.55 + 0.1 * sin(gait->seconds * 3), 0.25 + 0.7 * sin(gait->seconds * 6),
                gait->flying);
}

static void draw_heron(Canvas *canvas, const Gait *gait) {
    static const Fold body[] = {
        {{{-1.4, -1.5}, {-4.4, -2.3}, {-0.6, -0.6}}, RGB(0x4a449f)},
        {{{-3.3, -2.0}, {-4.4, -2.3}, {-3.2, -1.75}}, RGB(0xe8402f)},
        {{{0.9, -1.3}, {2.75, -3.7}, {1.7, -0.9}}, RGB(0xdcdcff)},
        {{{1.7, -0.9}, {2.75, -3.7}, {2.15, -1.5}}, RGB(0x6d68d4)},
        {{{2.45, -3.35}, {2.75, -3.9}, {3.4, -3.4}}, RGB(0xe8402f)},
        {{{3.1, -3.63}, {4.6, -3.1}, {3.0, -3.35}}, RGB(0xffb52e)},
        {{{-1.9, -1.5}, {1.9, -1.5}, {0.2, -0.15}}, RGB(0x7f7ce0)},
        {{{0.5, -1.5}, {2.0, -1.3}, {0.2, -0.15}}, RGB(0x3d388a)},
    };
    draw_wing(canvas, wingbeat(gait) + 0.25, colour_lit(gait->light, rgb(0xd8d0e6)));
    draw_folds(canvas, body, COUNT_OF(body), gait->light);
}

static void draw_heron_wing(Canvas *canvas, const Gait *gait) {
    draw_wing(canvas, wingbeat(gait) * 0.75 - 0.15, gait->light);
}

// ---- The yak ----

static void draw_yak(Canvas *canvas, const Gait *gait) {
    static const struct {
        double x, phase, shade;
    } legs[] = {{-1.1, 0.7, 0.7}, {1.35, 3.6, 0.7}, {-1.6, 0, 1}, {0.9, 2.9, 1}};
    double gallop = gait->stride * 0.75;
    double bound = 0.14 * (1 + sin(gallop)) * (1 - gait->flying);
    for (int i = 0; i < COUNT_OF(legs); i++) {
        double swing =
            lerp(0.7 * sin(gallop + legs[i].phase), legs[i].x < 0 ? 0.9 : -1, gait->flying);
        Vec2 middle = vec2_add(vec2(legs[i].x, -1.45 - bound), vec2_polar(PI / 2 + swing, 0.7));
        art_draw(canvas, PICTURE_YAK_LEG, middle, 0.85, swing,
                 colour_mix(INK, gait->light, legs[i].shade));
    }
    art_draw(canvas, PICTURE_YAK, vec2(0.2, -2.3 - bound), 6, 0.04 * cos(gallop), gait->light);
}

const Mount RIDE_MOUNTS[RIDE_KINDS] = {
    [RIDE_COMET] =
        {"ski.comet", RGB(0x5aa0f0), {-0.2, 0.75}, {0, 1.15}, 6, draw_comet_flame, draw_comet},
    [RIDE_HERON] =
        {"ski.heron", RGB(0xffb8d4), {0.2, 0.9}, {0, 2.4}, 8.4, draw_heron, draw_heron_wing},
    [RIDE_YAK] = {"ski.yak", RGB(0xffd24b), {0, 2.6}, {0.2, 2}, 6, draw_yak, nullptr},
};

void mount_draw_emblem(Canvas *canvas, RideKind ride, Vec2 centre, double width, double seconds) {
    const Mount *mount = &RIDE_MOUNTS[ride];
    Gait gait = {.light = WHITE, .seconds = seconds};
    Pen saved = canvas->pen;
    canvas_translate(canvas, centre);
    canvas_scale(canvas, width / mount->length, width / mount->length);
    canvas_translate(canvas, vec2(-mount->middle.x, mount->middle.y));
    mount->draw(canvas, &gait);
    if (mount->draw_near) {
        mount->draw_near(canvas, &gait);
    }
    canvas->pen = saved;
}
