#include "scenes/fruit/ribbon.h"

#include <string.h>

#include "draw/mesh.h"
#include "draw/outline.h"
#include "draw/shapes.h"
#include "scenes/fruit/specks.h"

constexpr int MARKS_A_PATH = 4;
constexpr int MOST_KNOTS = 3 * RIBBON_MOST_MARKS;

constexpr double LIFE = 0.2;
constexpr double WIDTH = 21.0;
constexpr double NOSE = 30.0; // from the tip back to the full width
constexpr double TAIL = 130.0;

typedef struct {
    Colour core, edge, tail;
    double shimmer; // how far `edge` and `tail` chase each other along it
    const Art *speck;
    Colour speck_colour;
    double speck_size, speck_gap, speck_fall;
} Style;

// clang-format off
static const Style STYLES[BLADE_COUNT] = {
    [BLADE_STEEL]   = {RGB(0xffffff), RGB(0xe4ecfc), RGB(0xb0c0e8), 0, &SPECK_GLINT, RGB(0xffffff), 20, 110, 60},
    [BLADE_EMBER]   = {RGB(0xfff6c0), RGB(0xffa020), RGB(0xf02810), 0, &SPECK_DROP,  RGB(0xffc848), 10, 14, -420},
    [BLADE_FROST]   = {RGB(0xffffff), RGB(0x84c0ff), RGB(0x3c64f0), 0, &SPECK_FLAKE, RGB(0xe0f0ff), 25, 38, 160},
    [BLADE_BLOSSOM] = {RGB(0xfff4f8), RGB(0xff94c4), RGB(0xf0408c), 0, &SPECK_PETAL, RGB(0xffbcd8), 24, 34, 220},
    [BLADE_AURORA]  = {RGB(0xfcfff0), RGB(0x8cff60), RGB(0xc048ff), 1, &SPECK_GLINT, RGB(0xf0d8ff), 30, 34, -40},
};
// clang-format on

static void forget(Ribbon *ribbon, int count) {
    ribbon->count -= count;
    memmove(ribbon->marks, ribbon->marks + count, ribbon->count * sizeof(RibbonMark));
}

void ribbon_age(Ribbon *ribbon, double seconds) {
    int spent = 0;
    for (int i = 0; i < ribbon->count; i++) {
        ribbon->marks[i].age += seconds;
        spent += ribbon->marks[i].age > LIFE + TICK_SECONDS;
    }
    forget(ribbon, spent);
}

void ribbon_rewind(Ribbon *ribbon, double seconds) {
    ribbon_age(ribbon, -seconds);
    while (ribbon->count >= 2 && ribbon->marks[ribbon->count - 1].age < 0) {
        RibbonMark *last = &ribbon->marks[ribbon->count - 1];
        if (last->joined && last[-1].age > 0) {
            last->at = vec2_lerp(last[-1].at, last->at, progress(0, last[-1].age, last->age));
            last->age = 0;
        } else {
            ribbon->count--;
        }
    }
}

static void mark(Ribbon *ribbon, Vec2 at, double age) {
    if (ribbon->count == RIBBON_MOST_MARKS) {
        forget(ribbon, 1);
    }
    // A tremble would give the ribbon kinks, so a mark too near the one before it is moved on.
    RibbonMark *end = ribbon->marks + ribbon->count;
    if (ribbon->drawing && ribbon->count >= 2 && end[-1].joined &&
        vec2_distance(end[-2].at, end[-1].at) < 6) {
        ribbon->count--;
    }
    ribbon->marks[ribbon->count++] = (RibbonMark){at, age, ribbon->drawing};
    ribbon->drawing = true;
}

void ribbon_extend(Ribbon *ribbon, const Vec2 *path, int count, double seconds, bool down) {
    if (!down || count == 0) {
        ribbon->drawing &= down;
        return;
    }
    if (!ribbon->drawing) {
        mark(ribbon, path[0], seconds);
    }
    int marks = clamp_int(count - 1, 1, MARKS_A_PATH);
    for (int i = 1; i <= marks; i++) {
        mark(ribbon, path[(count - 1) * i / marks], seconds * (marks - i) / marks);
    }
}

void ribbon_shed(Particles *particles, Rng *rng, BladeStyle style, Segment stretch) {
    const Style *look = &STYLES[style];
    Vec2 way = vec2_sub(stretch.to, stretch.from);
    int count = (int)(lesser(vec2_length(way), 200) / look->speck_gap + rng_unit(rng));
    for (int i = 0; i < count; i++) {
        Particle speck = {.art = look->speck,
                          .colour = look->speck_colour,
                          .gravity = {0, look->speck_fall},
                          .drag = 4,
                          .growth = -0.6};
        speck.at = vec2_along(stretch.from, way, rng_unit(rng));
        speck.angle = rng_range(rng, 0, TAU);
        speck.velocity = vec2_polar(speck.angle, rng_range(rng, 90, 280));
        speck.spin = rng_range(rng, -6, 6);
        speck.size = look->speck_size * rng_range(rng, 0.6, 1.2);
        speck.life = rng_range(rng, 0.3, 0.7);
        particles_add(particles, speck);
    }
}

// Rounds each corner of a stroke, from the middle of the side before it to that of the side after,
// and keeps both ends. A knot's width is, for now, the share of its life that is left.
static int smooth(const RibbonMark *marks, int count, Knot knots[MOST_KNOTS]) {
    int made = 0;
    for (int i = 0; i < count; i++) {
        const RibbonMark *before = &marks[greater_int(i - 1, 0)];
        const RibbonMark *after = &marks[lesser_int(i + 1, count - 1)];
        Vec2 from = vec2_lerp(before->at, marks[i].at, 0.5);
        Vec2 to = vec2_lerp(marks[i].at, after->at, 0.5);
        int steps = clamp_int((int)(vec2_distance(from, to) / (i < count - 2 ? 14 : 6)), 1,
                              lesser_int((MOST_KNOTS - 1) / count, 12));
        for (int step = 0; step < steps; step++) {
            double t = (double)step / steps;
            double age = lerp(before->age + marks[i].age, marks[i].age + after->age, t) / 2;
            knots[made++] =
                (Knot){vec2_lerp(vec2_lerp(from, marks[i].at, t), vec2_lerp(marks[i].at, to, t), t),
                       .width = progress(age, LIFE, 0)};
        }
    }
    knots[made++] = (Knot){marks[count - 1].at, .width = 0};
    return made;
}

static void shape_knots(Knot *knots, int count, const Style *style, double seconds) {
    double along[MOST_KNOTS] = {};
    for (int i = 1; i < count; i++) {
        along[i] = along[i - 1] + vec2_distance(knots[i - 1].at, knots[i].at);
    }
    for (int i = 0; i < count; i++) {
        double behind = along[count - 1] - along[i];
        double body = knots[i].width * progress(along[i], 0, TAIL);
        double wave = 0.5 + 0.5 * sin(behind / 60 - seconds * 9);
        knots[i].colour = colour_mix(style->tail, style->edge, lerp(body, wave, style->shimmer));
        knots[i].width = WIDTH * body * (1 - square(progress(behind, NOSE, 0)));
    }
}

static void draw_glow(Canvas *canvas, const Knot *knots, int count) {
    Vertex left[MOST_KNOTS];
    Vertex spine[MOST_KNOTS];
    Vertex right[MOST_KNOTS];
    for (int i = 0; i < count; i++) {
        Knot knot = knots[i];
        Vec2 side = outline_mitre(knots[greater_int(i - 1, 0)].at, knot.at,
                                  knots[lesser_int(i + 1, count - 1)].at);
        Colour clear = colour_faded(knot.colour, 0);
        double reach = 1.3 * sqrt(WIDTH * knot.width);
        left[i] = vertex(vec2_along(knot.at, side, -reach), clear);
        spine[i] = vertex(knot.at, colour_faded(knot.colour, 0.7 * sqrt(knot.width / WIDTH)));
        right[i] = vertex(vec2_along(knot.at, side, reach), clear);
    }
    mesh_blend(canvas, left, spine, count);
    mesh_blend(canvas, spine, right, count);
}

static void draw_stroke(Canvas *canvas, const RibbonMark *marks, int count, const Style *style,
                        double seconds) {
    Knot knots[MOST_KNOTS];
    count = smooth(marks, count, knots);
    shape_knots(knots, count, style, seconds);
    draw_glow(canvas, knots, count);
    // Each layer is narrower and paler than the last, so that it seems to burn from within.
    static const struct {
        double width, paleness, opacity;
    } layers[] = {{1, 0, 0.6}, {0.74, 0.5, 0.8}, {0.62, 1, 1}};
    for (int layer = 0; layer < COUNT_OF(layers); layer++) {
        for (int i = 0; i < count; i++) {
            double paleness = layers[layer].paleness * progress(knots[i].width, 0, 0.2 * WIDTH);
            knots[i].width *= layers[layer].width;
            knots[i].colour = colour_mix(knots[i].colour, style->core, paleness);
            knots[i].colour.alpha = (float)layers[layer].opacity;
        }
        shape_ribbon(canvas, knots, count);
    }
}

void ribbon_draw(const Ribbon *ribbon, Canvas *canvas, BladeStyle style, double seconds) {
    int first = 0;
    for (int i = 1; i <= ribbon->count; i++) {
        if (i == ribbon->count || !ribbon->marks[i].joined) {
            draw_stroke(canvas, ribbon->marks + first, i - first, &STYLES[style], seconds);
            first = i;
        }
    }
}

void ribbon_draw_tip(Canvas *canvas, BladeStyle style, Circle tip, double seconds) {
    sprite_draw(canvas, &SPECK_GLOW, tip.centre, 1.7 * tip.radius, 0,
                colour_faded(STYLES[style].edge, 0.6));
    sprite_draw(canvas, &SPECK_GLINT, tip.centre, 2 * tip.radius, 1.5 * seconds,
                STYLES[style].core);
}

static Vec2 flourish(double t, double seconds) {
    return vec2(lerp(-150, 135, t), lerp(45, -45, t) + 30 * sin(t * 5.5 + 0.5 * sin(seconds * 2)));
}

void ribbon_draw_sample(Canvas *canvas, int style, Box box, double seconds) {
    constexpr int MARKS = 32;
    constexpr int SPECKS = 9;
    Pen saved = canvas->pen;
    double scale = lesser(box.width / 320, box.height / 190);
    canvas_translate(canvas, box_centre(box));
    canvas_scale(canvas, scale, scale);

    const Style *look = &STYLES[style];
    for (int i = 0; i < SPECKS; i++) {
        double lived = fmod(seconds * 0.7 + i * 0.618, 1);
        Vec2 at = vec2_add(flourish((i + 1.0) / (SPECKS + 1), seconds),
                           vec2(-12 * lived, (i % 2 ? 1 : -1) * (12 + 30 * lived)));
        sprite_draw(canvas, look->speck, at, 1.3 * look->speck_size, i + seconds,
                    colour_faded(look->speck_colour, sin(lived * PI)));
    }
    RibbonMark marks[MARKS];
    for (int i = 0; i < MARKS; i++) {
        double t = i / (MARKS - 1.0);
        marks[i] = (RibbonMark){flourish(t, seconds), 0.3 * LIFE * (1 - t), true};
    }
    draw_stroke(canvas, marks, MARKS, look, seconds);
    ribbon_draw_tip(canvas, (BladeStyle)style, (Circle){marks[MARKS - 1].at, 18}, seconds);
    canvas->pen = saved;
}
