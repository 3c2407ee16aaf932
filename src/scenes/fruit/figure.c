#include "scenes/fruit/figure.h"

#include "scenes/fruit/looks.h"
#include "scenes/fruit/specks.h"

constexpr Vec2 TO_LAMP = {-0.6, -0.8};
constexpr Colour SHADE = RGB(0x985058);
constexpr Vec2 FUSE_END = {0.38, -1.2};

static const Art HIGHLIGHT = {.svg = "fruit/gloss.svg", .width = 100};

// Where dot(p, normal) >= offset.
typedef struct {
    Vec2 normal;
    double offset;
} HalfPlane;

constexpr HalfPlane EVERYWHERE = {{1, 0}, -10};

static double depth_in(HalfPlane half, Vec2 point) {
    return vec2_dot(point, half.normal) - half.offset;
}

static Vec2 stretch(Vec2 v, Vec2 factors) {
    return vec2(v.x * factors.x, v.y * factors.y);
}

// On a ball's rim.
static Colour lamplight(Vec2 way) {
    return colour_mix(SHADE, WHITE, smooth_progress(vec2_dot(way, TO_LAMP), -1.2, 0.5));
}

static Colour light_on(double fallen) {
    return colour_mix(WHITE, rgb(0xe0c4b0), fallen);
}

static void draw_clipped(Canvas *canvas, SDL_Texture *texture, const Vertex corners[3],
                         HalfPlane half) {
    Vertex kept[4];
    int kept_count = 0;
    for (int i = 0; i < 3; i++) {
        const Vertex *from = &corners[i];
        const Vertex *to = &corners[(i + 1) % 3];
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
    for (int i = 2; i < kept_count; i++) {
        canvas_triangle(canvas, texture, kept[0], kept[i - 1], kept[i]);
    }
}

// From here on, the pen is at the figure's centre and its unit is the radius. A skin is a fan whose
// corners' colours shade it like a ball, so any outline gets its shading at no cost.
static void draw_skin(Canvas *canvas, Figure figure, HalfPlane half, double fallen) {
    Colour light = light_on(fallen);
    const FruitLook *look = &FRUIT_LOOKS[figure.kind];
    int size = fruit_look_size(figure.circle.radius);
    SDL_Texture *texture = sprite_prepare(canvas, &look->skin[size]).texture;
    const Contour *contour = fruit_look_contour(figure.kind, size);
    Vec2 turn = vec2_polar(figure.angle, 2 * LOOK_SKIN_EXTENT);
    Vertex middle = {{0, 0}, light, {0.5, 0.5}};
    Vertex last = middle;
    for (int i = 0; i <= CONTOUR_CORNERS; i++) {
        Vec2 corner = contour->corners[i % CONTOUR_CORNERS];
        Vec2 at = vec2_turn(corner, turn);
        Vertex next = {at, colour_lit(lamplight(vec2_unit(at)), light),
                       vec2_add(middle.uv, corner)};
        if (i > 0) {
            draw_clipped(canvas, texture, (Vertex[]){middle, last, next}, half);
        }
        last = next;
    }

    Vec2 on_body = stretch(vec2_rotate(vec2_scale(TO_LAMP, 0.46), -figure.angle), look->body);
    Vec2 at = vec2_rotate(on_body, figure.angle);
    double seen = progress(depth_in(half, at), 0, 0.3) * progress(fallen, 0.5, 0);
    sprite_draw(canvas, &HIGHLIGHT, at, 0.96, 0.14, colour_faded(WHITE, look->gloss * seen));
}

static void enter(Canvas *canvas, Circle circle) {
    canvas_translate(canvas, circle.centre);
    canvas_scale(canvas, circle.radius, circle.radius);
}

static void draw_flame(Canvas *canvas, Figure bomb) {
    Vec2 at = vec2_rotate(FUSE_END, bomb.angle);
    double flicker = 1 + 0.2 * sin(bomb.seconds * 47) + 0.12 * sin(bomb.seconds * 83);
    sprite_draw(canvas, &SPECK_GLOW, at, 1.1 * flicker, 0, rgb(0xff8a20));
    sprite_draw(canvas, &SPECK_GLINT, at, 0.7 / flicker, 0.8 - bomb.seconds * 7, rgb(0xffd040));
    sprite_draw(canvas, &SPECK_GLINT, at, 0.8 * flicker, bomb.seconds * 5, rgb(0xfffbe0));
}

void figure_prepare(Canvas *canvas, FruitKind kind, double radius, bool slices) {
    specks_prepare(canvas);
    sprite_prepare(canvas, &HIGHLIGHT);
    sprite_prepare(canvas, &FRUIT_LOOKS[kind].skin[fruit_look_size(radius)]);
    if (slices && kind != FRUIT_BOMB) {
        sprite_prepare(canvas, &FRUIT_LOOKS[kind].flesh[fruit_look_size(radius)]);
    }
}

void figure_draw(Canvas *canvas, Figure figure) {
    Pen saved = canvas->pen;
    enter(canvas, figure.circle);
    if (FRUIT_LOOKS[figure.kind].aura.alpha > 0) {
        specks_draw_rays(canvas, 2.5 + 0.15 * sin(figure.seconds * 6), figure.seconds,
                         FRUIT_LOOKS[figure.kind].aura);
    }
    if (figure.kind == FRUIT_BOMB) {
        Colour alarm = colour_faded(rgb(0xff2410), 0.55 + 0.12 * sin(figure.seconds * 9));
        specks_draw_haze(canvas, (Haze){{.radius = 0.8}, 1.55, alarm, .sides = 14});
    }
    draw_skin(canvas, figure, EVERYWHERE, 0);
    if (figure.kind == FRUIT_BOMB) {
        draw_flame(canvas, figure);
    }
    canvas->pen = saved;
}

void figure_draw_plain(Canvas *canvas, Figure figure, Colour tint) {
    Circle circle = figure.circle;
    sprite_draw(canvas, &FRUIT_LOOKS[figure.kind].skin[fruit_look_size(circle.radius)],
                circle.centre, 2 * LOOK_SKIN_EXTENT * circle.radius, figure.angle, tint);
}

// The body is a stretched ball, so this works on the ball. Cut at `offset` and tilted, it shows its
// skin beyond offset / cos(tilt), and the chord there is hidden by the ellipse of the cut face.
void figure_draw_piece(Canvas *canvas, Figure figure, Slice slice, double fallen) {
    const FruitLook *look = &FRUIT_LOOKS[figure.kind];
    Vec2 stretched = stretch(slice.normal, look->body);
    Vec2 inward = vec2_unit(stretched);
    double offset = clamp(slice.offset / vec2_length(stretched), -0.9, 0.9);
    HalfPlane skin = {vec2_rotate(slice.normal, figure.angle),
                      greater(offset / cos(slice.tilt), -1) * vec2_length(stretched)};

    Pen saved = canvas->pen;
    enter(canvas, figure.circle);
    draw_skin(canvas, figure, skin, fallen);

    Vec2 centre = vec2_scale(inward, offset * cos(slice.tilt));
    double width = 2 * LOOK_FLESH_EXTENT * sqrt(1 - square(offset));
    canvas_rotate(canvas, figure.angle);
    canvas_scale(canvas, look->body.x * (1 - look->taper * centre.y), look->body.y);
    canvas_translate(canvas, centre);
    canvas_rotate(canvas, vec2_angle(inward));
    sprite_stretch(
        canvas, &look->flesh[fruit_look_size(figure.circle.radius)],
        box_around(vec2(0, 0), width * sin(slice.tilt), width),
        colour_mix(light_on(fallen), SHADE, 0.2 * greater(vec2_dot(skin.normal, TO_LAMP), 0)));
    canvas->pen = saved;
}

void figure_draw_slice(Canvas *canvas, Figure figure, Slice slice) {
    figure_draw_piece(canvas, figure, slice, 0);
}

// What the figure will hide is left out.
static void draw_shadow(Canvas *canvas, Circle circle, double core, double opacity) {
    Circle dark = {vec2_along(circle.centre, TO_LAMP, -0.5 * circle.radius), core * circle.radius};
    specks_draw_haze(canvas, (Haze){dark, 1.2 * circle.radius, colour_faded(rgb(0x140608), opacity),
                                    .sides = 12, .gap = 2, .angle = vec2_angle(TO_LAMP)});
}

void figure_draw_shadow(Canvas *canvas, Circle circle) {
    draw_shadow(canvas, circle, 0.4, 0.68);
}

void figure_draw_piece_shadow(Canvas *canvas, Figure figure, Slice slice, double fallen) {
    double lost = (1 + slice.offset) / 2; // the share of its width
    Circle body = {vec2_along(figure.circle.centre, vec2_rotate(slice.normal, figure.angle),
                              0.6 * lost * figure.circle.radius),
                   figure.circle.radius * (1 - 0.45 * lost)};
    draw_shadow(canvas, body, 0, 0.8 * progress(fallen, 0.7, 0));
}

Vec2 figure_fuse(Figure bomb) {
    return vec2_along(bomb.circle.centre, vec2_rotate(FUSE_END, bomb.angle), bomb.circle.radius);
}
