#include "draw/plot.h"

#include <stdio.h>

#include "draw/shapes.h"
#include "draw/theme.h"

constexpr int TEXT_EXPONENT = 11;
constexpr int TEXT_LABEL = 14;
constexpr int TEXT_TITLE = 15;

constexpr int TITLE_RISE = 19;
constexpr int LABEL_DROP = 15;
constexpr int TITLE_DROP = 33;
constexpr double SWATCH_WIDTH = 22.0;

// ---- Axes ----

Axis axis_covering(const char *title, double least, double most, int steps) {
    double rough = greater((most - least) / steps, 1);
    double decade = pow(10, floor(log10(rough)));
    double digit = rough / decade;
    double step = decade * (digit > 5 ? 10 : digit > 2 ? 5 : digit > 1 ? 2 : 1);
    double first = floor(least / step) * step;
    return (Axis){title, first, greater(ceil(most / step) * step, first + step), step, false};
}

static double share_of(const Axis *axis, double value) {
    if (axis->logarithmic) {
        return progress(log(greater(value, axis->least)), log(axis->least), log(axis->most));
    }
    return progress(value, axis->least, axis->most);
}

static double value_at(const Axis *axis, double share) {
    return axis->logarithmic ? axis->least * pow(axis->most / axis->least, share)
                             : lerp(axis->least, axis->most, share);
}

static int count_steps(const Axis *axis) {
    return (int)lround(axis->logarithmic ? log(axis->most / axis->least) / log(axis->step)
                                         : (axis->most - axis->least) / axis->step);
}

Vec2 plot_point(const Plot *plot, Vec2 value) {
    Box box = plot->box;
    return vec2(box.x + box.width * share_of(&plot->x, value.x),
                box.y + box.height * (1 - share_of(&plot->y, value.y)));
}

Vec2 plot_value(const Plot *plot, Vec2 point) {
    Box box = plot->box;
    return vec2(value_at(&plot->x, progress(point.x, box.x, box.x + box.width)),
                value_at(&plot->y, progress(point.y, box.y + box.height, box.y)));
}

static void draw_label(Canvas *canvas, double value, Vec2 at, Align align) {
    char text[32];
    snprintf(text, sizeof text, "%g", fabs(value) < 1e-12 ? 0 : value);
    text_draw(canvas, text, at, (TextStyle){TEXT_LABEL, MUTED, .align = align});
}

// As a power of ten, ending at `at`.
static void draw_power(Canvas *canvas, double value, Vec2 at) {
    char exponent[16];
    snprintf(exponent, sizeof exponent, "%d", (int)lround(log10(value)));
    at.x -= 14;
    text_draw(canvas, exponent, vec2(at.x + 1, at.y - 5),
              (TextStyle){.size = TEXT_EXPONENT, MUTED});
    draw_label(canvas, 10, at, ALIGN_RIGHT);
}

static void draw_rule(Canvas *canvas, Box box, double opacity) {
    shape_wash(canvas, box, colour_faded(CREAM, opacity), colour_faded(CREAM, opacity));
}

void plot_draw_axes(Canvas *canvas, const Plot *plot) {
    Box box = plot->box;
    double foot = box.y + box.height;
    double hair = greater(canvas_pixel(canvas), 1);
    int columns = count_steps(&plot->x), rows = count_steps(&plot->y);
    for (int i = 0; i <= columns; i++) {
        draw_rule(canvas, (Box){box.x + box.width * i / columns, box.y, hair, box.height}, 0.05);
    }
    for (int i = 0; i <= rows; i++) {
        draw_rule(canvas, (Box){box.x, foot - box.height * i / rows, box.width, hair},
                  i == 0 ? 0.35 : 0.08);
    }

    text_draw(canvas, plot->x.title, vec2(box.x + box.width, foot + TITLE_DROP),
              (TextStyle){TEXT_TITLE, CREAM, .align = ALIGN_RIGHT});
    text_draw(canvas, plot->y.title, vec2(box.x - 44, box.y - TITLE_RISE),
              (TextStyle){TEXT_TITLE, CREAM, .align = ALIGN_LEFT});
    for (int i = 0; i <= columns; i++) {
        double share = (double)i / columns;
        draw_label(canvas, value_at(&plot->x, share),
                   vec2(box.x + box.width * share, foot + LABEL_DROP), ALIGN_CENTRE);
    }
    for (int i = 0; i <= rows; i++) {
        double share = (double)i / rows;
        double value = value_at(&plot->y, share);
        Vec2 at = vec2(box.x - 9, foot - box.height * share);
        if (plot->y.logarithmic) {
            draw_power(canvas, value, at);
        } else {
            draw_label(canvas, value, at, ALIGN_RIGHT);
        }
    }
}

void plot_draw_legend(Canvas *canvas, const Plot *plot, const Legend *entries, int count) {
    Vec2 at = vec2(plot->box.x + plot->box.width, plot->box.y - TITLE_RISE);
    for (int i = count - 1; i >= 0; i--) {
        at.x -= text_draw(canvas, entries[i].label, at,
                          (TextStyle){TEXT_TITLE, MUTED, .align = ALIGN_RIGHT});
        double width = entries[i].ink.marker == MARKER_NONE ? SWATCH_WIDTH : 12;
        ink_draw_swatch(canvas, vec2(at.x - 7 - width / 2, at.y), entries[i].ink);
        at.x -= width + 26;
    }
}

// ---- Series ----

void plot_draw_line(Canvas *canvas, const Plot *plot, const Vec2 *values, int count, Ink ink) {
    Vec2 points[PLOT_MOST_VALUES];
    count = lesser_int(count, PLOT_MOST_VALUES);
    for (int i = 0; i < count; i++) {
        points[i] = plot_point(plot, values[i]);
    }
    ink_draw_path(canvas, points, count, 2.2, ink);
}

void plot_draw_area(Canvas *canvas, const Plot *plot, const Vec2 *values, int count,
                    Colour colour) {
    double foot = plot->box.y + plot->box.height;
    Colour clear = colour_faded(colour, 0);
    for (int i = 1; i < count; i++) {
        Vec2 from = plot_point(plot, values[i - 1]), to = plot_point(plot, values[i]);
        Vertex corners[] = {vertex(from, colour_faded(colour, (foot - from.y) / plot->box.height)),
                            vertex(to, colour_faded(colour, (foot - to.y) / plot->box.height)),
                            vertex(vec2(to.x, foot), clear), vertex(vec2(from.x, foot), clear)};
        canvas_quad(canvas, nullptr, corners);
    }
}

void plot_draw_band(Canvas *canvas, const Plot *plot, double from, double to, Colour top,
                    Colour bottom) {
    Box band = plot->box;
    band.x = plot_point(plot, vec2(from, 0)).x;
    band.width = plot_point(plot, vec2(to, 0)).x - band.x;
    shape_wash(canvas, band, top, bottom);
}

void plot_draw_needle(Canvas *canvas, const Plot *plot, double x, Colour colour) {
    Vec2 foot = plot_point(plot, vec2(x, plot->y.least));
    shape_line(canvas, vec2(foot.x, plot->box.y), foot, 1.5, colour_faded(colour, 0.7));
    shape_box(canvas, box_around(foot, 18, 9), 4.5, colour);
}

// ---- Ink ----

void ink_draw_path(Canvas *canvas, const Vec2 *points, int count, double width, Ink ink) {
    if (ink.dash > 0) {
        shape_dashes(canvas, points, count, width, ink.dash, 0, ink.colour);
    } else {
        shape_path(canvas, points, count, width, ink.colour);
    }
}

void ink_draw_marker(Canvas *canvas, Vec2 at, double radius, Ink ink) {
    static const struct {
        int corners;
        double turn, reach;
    } polygons[] = {[MARKER_DIAMOND] = {4, 0, 1.25},
                    [MARKER_SQUARE] = {4, PI / 4, 1.25},
                    [MARKER_TRIANGLE] = {3, -PI / 2, 1.35}};
    int corners = polygons[ink.marker].corners;
    if (corners == 0) {
        shape_disc(canvas, at, radius, ink.colour);
        return;
    }
    Vec2 outline[4];
    for (int i = 0; i < corners; i++) {
        outline[i] = vec2_add(at, vec2_polar(polygons[ink.marker].turn + TAU * i / corners,
                                             radius * polygons[ink.marker].reach));
    }
    shape_polygon(canvas, outline, corners, ink.colour);
}

void ink_draw_swatch(Canvas *canvas, Vec2 centre, Ink ink) {
    if (ink.marker != MARKER_NONE) {
        ink_draw_marker(canvas, centre, 6, ink);
        return;
    }
    Vec2 ends[] = {{centre.x - SWATCH_WIDTH / 2, centre.y},
                   {centre.x + SWATCH_WIDTH / 2, centre.y}};
    ink.dash = lesser(ink.dash, SWATCH_WIDTH / 3);
    ink_draw_path(canvas, ends, 2, 3, ink);
}
