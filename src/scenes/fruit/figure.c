#include "scenes/fruit/figure.h"

#include "draw/shapes.h"
#include "scenes/fruit/looks.h"
#include "scenes/fruit/specks.h"

// A skin is drawn on a web of spokes and rings, whose corners' colours shade it like a ball. So any
// outline gets its shading, and no pixel is painted twice.
enum { SPOKES = 12, RINGS = 4 };

// The last ring takes in the leaves, and lights the ball's dark rim as if from the board.
static const double ring_radii[RINGS] = {0, 0.55, 0.88, LOOK_SKIN_EXTENT};
static const Vec2 to_lamp = {-0.6, -0.8};
static const Colour shade = RGB(0xa86058);
static const Vec2 fuse_end = {0.38, -1.2};

static const Art highlight = {.svg = "fruit/gloss.svg", .width = 100};

// Where dot(p, normal) >= offset.
typedef struct {
    Vec2 normal;
    double offset;
} HalfPlane;

static const HalfPlane everywhere = {{1, 0}, -10};

static double depth_in(HalfPlane half, Vec2 point) {
    return vec2_dot(point, half.normal) - half.offset;
}

static Vec2 stretch(Vec2 v, Vec2 factors) {
    return vec2(v.x * factors.x, v.y * factors.y);
}

static Colour lamplight(Vec2 at) {
    double height = sqrt(greater(1 - vec2_dot(at, at), 0));
    double facing = 0.72 * vec2_dot(at, to_lamp) + 0.7 * height;
    return height > 0 ? colour_mix(shade, WHITE, smooth_progress(facing, -0.6, 0.7)) : WHITE;
}

static void draw_clipped(Canvas *canvas, SDL_Texture *texture, const Vertex *corners, int count,
                         HalfPlane half) {
    Vertex kept[5];
    int kept_count = 0;
    for (int i = 0; i < count; i++) {
        const Vertex *from = &corners[i];
        const Vertex *to = &corners[(i + 1) % count];
        double here = depth_in(half, from->at);
        double there = depth_in(half, to->at);
        if (here >= 0) {
            kept[kept_count++] = *from;
        }
        if ((here >= 0) != (there >= 0)) {
            double t = here / (here - there);
            kept[kept_count++] =
                (Vertex){vec2_lerp(from->at, to->at, t), colour_mix(from->colour, to->colour, t),
                         vec2_lerp(from->uv, to->uv, t)};
        }
    }
    if (kept_count >= 4) {
        canvas_quad(canvas, texture, kept);
    }
    if (kept_count % 2 == 1) {
        canvas_triangle(canvas, texture, kept[0], kept[kept_count - 2], kept[kept_count - 1]);
    }
}

// From here on, the pen is at the figure's centre and its unit is the radius.
static void draw_skin(Canvas *canvas, Figure figure, HalfPlane half) {
    const FruitLook *look = &fruit_looks[figure.kind];
    Sprite skin = sprite_prepare(canvas, &look->skin[fruit_look_size(figure.circle.radius)]);
    Vec2 to_picture = vec2_polar(-figure.angle, 0.5 / LOOK_SKIN_EXTENT);
    Vertex web[SPOKES][RINGS];
    Vec2 turn = vec2_polar(TAU / SPOKES, 1);
    Vec2 spoke = to_lamp;
    for (int i = 0; i < SPOKES; i++, spoke = vec2_turn(spoke, turn)) {
        for (int ring = 0; ring < RINGS; ring++) {
            Vec2 at = vec2_scale(spoke, ring_radii[ring]);
            web[i][ring] =
                (Vertex){at, lamplight(at), vec2_add(vec2(0.5, 0.5), vec2_turn(at, to_picture))};
        }
    }
    for (int i = 0; i < SPOKES; i++) {
        const Vertex *left = web[i];
        const Vertex *right = web[(i + 1) % SPOKES];
        for (int ring = 1; ring < RINGS; ring++) {
            Vertex cell[] = {left[ring - 1], left[ring], right[ring], right[ring - 1]};
            draw_clipped(canvas, skin.texture, cell, ring == 1 ? 3 : 4, half);
        }
    }

    Vec2 on_body = stretch(vec2_rotate(vec2_scale(to_lamp, 0.46), -figure.angle), look->body);
    Vec2 at = vec2_rotate(on_body, figure.angle);
    double seen = progress(depth_in(half, at), 0, 0.3);
    sprite_draw(canvas, &highlight, at, 0.96, 0.14, colour_faded(WHITE, look->gloss * seen));
}

static void enter(Canvas *canvas, Circle circle) {
    canvas_translate(canvas, circle.centre);
    canvas_scale(canvas, circle.radius, circle.radius);
}

static void draw_flame(Canvas *canvas, Figure bomb) {
    Vec2 at = vec2_rotate(fuse_end, bomb.angle);
    double flicker = 1 + 0.2 * sin(bomb.seconds * 47) + 0.12 * sin(bomb.seconds * 83);
    sprite_draw(canvas, &speck_glow, at, 1.1 * flicker, 0, rgb(0xff8a20));
    sprite_draw(canvas, &speck_glint, at, 0.7 / flicker, 0.8 - bomb.seconds * 7, rgb(0xffd040));
    sprite_draw(canvas, &speck_glint, at, 0.8 * flicker, bomb.seconds * 5, rgb(0xfffbe0));
}

void figure_prepare(Canvas *canvas, FruitKind kind, double radius, bool slices) {
    specks_prepare(canvas);
    sprite_prepare(canvas, &highlight);
    sprite_prepare(canvas, &fruit_looks[kind].skin[fruit_look_size(radius)]);
    if (slices && kind != FRUIT_BOMB) {
        sprite_prepare(canvas, &fruit_looks[kind].flesh[fruit_look_size(radius)]);
    }
}

void figure_draw(Canvas *canvas, Figure figure) {
    Pen saved = canvas->pen;
    enter(canvas, figure.circle);
    if (fruit_looks[figure.kind].aura.alpha > 0) {
        specks_draw_rays(canvas, 2.7 + 0.15 * sin(figure.seconds * 6), figure.seconds,
                         fruit_looks[figure.kind].aura);
    }
    if (figure.kind == FRUIT_BOMB) {
        shape_glow(canvas, vec2(0, 0), vec2(2.1, 2.1),
                   colour_faded(rgb(0xff2010), 0.85 + 0.15 * sin(figure.seconds * 9)));
    }
    draw_skin(canvas, figure, everywhere);
    if (figure.kind == FRUIT_BOMB) {
        draw_flame(canvas, figure);
    }
    canvas->pen = saved;
}

// The body is a stretched ball, so this works on the ball. Cut at `offset` and tilted, it shows its
// skin beyond offset / cos(tilt), and the chord there is hidden by the ellipse of the cut face.
void figure_draw_slice(Canvas *canvas, Figure figure, Slice slice) {
    const FruitLook *look = &fruit_looks[figure.kind];
    Vec2 stretched = stretch(slice.normal, look->body);
    Vec2 inward = vec2_unit(stretched);
    double offset = clamp(slice.offset / vec2_length(stretched), -0.9, 0.9);
    HalfPlane skin = {vec2_rotate(slice.normal, figure.angle),
                      greater(offset / cos(slice.tilt), -1) * vec2_length(stretched)};

    Pen saved = canvas->pen;
    enter(canvas, figure.circle);
    draw_skin(canvas, figure, skin);

    Vec2 centre = vec2_scale(inward, offset * cos(slice.tilt));
    double width = 2 * LOOK_FLESH_EXTENT * sqrt(1 - square(offset));
    canvas_rotate(canvas, figure.angle);
    canvas_scale(canvas, look->body.x * (1 - look->taper * centre.y), look->body.y);
    canvas_translate(canvas, centre);
    canvas_rotate(canvas, vec2_angle(inward));
    sprite_stretch(canvas, &look->flesh[fruit_look_size(figure.circle.radius)],
                   box_around(vec2(0, 0), width * sin(slice.tilt), width),
                   colour_mix(WHITE, shade, 0.2 * greater(vec2_dot(skin.normal, to_lamp), 0)));
    canvas->pen = saved;
}

// Plain triangles, which cost a quarter of what a picture would.
void figure_draw_shadow(Canvas *canvas, Circle circle) {
    Colour dark = colour_faded(rgb(0x140608), 0.42);
    Colour clear = colour_faded(dark, 0);
    Vec2 centre = vec2_along(circle.centre, to_lamp, -0.48 * circle.radius);
    Vec2 turn = vec2_polar(TAU / SPOKES, 1);
    Vec2 spoke = vec2_scale(to_lamp, circle.radius);
    for (int i = 0; i < SPOKES; i++) {
        Vec2 next = vec2_turn(spoke, turn);
        Vertex band[] = {vertex(vec2_along(centre, spoke, 0.6), dark),
                         vertex(vec2_along(centre, spoke, 1.2), clear),
                         vertex(vec2_along(centre, next, 1.2), clear),
                         vertex(vec2_along(centre, next, 0.6), dark)};
        canvas_triangle(canvas, NULL, vertex(centre, dark), band[0], band[3]);
        canvas_quad(canvas, NULL, band);
        spoke = next;
    }
}

Vec2 figure_fuse(Figure bomb) {
    return vec2_along(bomb.circle.centre, vec2_rotate(fuse_end, bomb.angle), bomb.circle.radius);
}
