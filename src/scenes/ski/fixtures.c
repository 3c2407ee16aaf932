#include "draw/shapes.h"
#include "scenes/ski/art.h"
#include "scenes/ski/shot.h"

constexpr int DECK_POINTS = 9;
constexpr int FLAG_POINTS = 7;
constexpr int PENNANTS = 9;
constexpr int CHEQUERS = 14;

constexpr Colour TIMBER = RGB(0x6b3f3a);
constexpr double LIP_LENGTH = 2.3;

static Colour lit(const Shot *shot, Colour colour) {
    return colour_lit(colour, shot->spotlight);
}

static void draw_beam(const Shot *shot, Vec2 from, Vec2 to, double metres, Colour colour) {
    shape_path(shot->canvas, (Vec2[]){from, to}, 2, metres * shot->lens.scale, lit(shot, colour));
}

// ---- Flags ----

// It droops in calm air, and stands out straight in a gust.
static void draw_flag(const Shot *shot, double x, double height, Colour colour) {
    if (!shot_sees(shot, x, 4)) {
        return;
    }
    double wind = wind_at(&shot->game->conditions.wind, x);
    double blown = tanh((wind - 1.2) / 2);
    Vec2 top = shot_snow(shot, x, height);
    Vec2 way = vec2_unit(vec2(blown, 0.9 * (1 - fabs(blown)) + 0.05));
    Knot cloth[FLAG_POINTS];
    for (int i = 0; i < FLAG_POINTS; i++) {
        double along = i / (FLAG_POINTS - 1.0);
        double ripple = sin(along * 6 - shot->seconds * (7 + fabs(wind) * 1.5) + x);
        Vec2 at = vec2(way.x * 2.3 * along, 0.55 + (way.y * 2.3 * along + 0.18 * ripple) * along);
        cloth[i] = (Knot){vec2_along(top, at, shot->lens.scale), (1 - along) * shot->lens.scale,
                          lit(shot, colour_mix(colour, INK, 0.1 + 0.1 * ripple))};
    }
    shape_ribbon(shot->canvas, cloth, FLAG_POINTS);
    draw_beam(shot, shot_snow(shot, x, -0.3), top, 0.13, TIMBER);
}

static void draw_warning(const Shot *shot, double x) {
    if (!shot_sees(shot, x, 3)) {
        return;
    }
    Canvas *canvas = shot->canvas;
    Pen saved = canvas->pen;
    canvas_translate(canvas, shot_snow(shot, x, 0));
    canvas_scale(canvas, shot->stature, shot->stature);
    canvas_rotate(canvas, 0.06);
    shape_path(canvas, (Vec2[]){{0, 0.3}, {0, -2.4}}, 2, 0.17, lit(shot, TIMBER));
    shape_polygon(canvas, (Vec2[]){{0, -4.3}, {1.2, -2.2}, {-1.2, -2.2}}, 3, lit(shot, CORAL));
    shape_polygon(canvas, (Vec2[]){{0, -3.8}, {0.78, -2.45}, {-0.78, -2.45}}, 3, lit(shot, CREAM));
    shape_path(canvas, (Vec2[]){{0, -3.35}, {0, -2.86}}, 2, 0.17, INK);
    shape_disc(canvas, vec2(0, -2.65), 0.1, INK);
    canvas->pen = saved;
}

// ---- Ramps ----

static void draw_trestle(const Shot *shot, Ramp ramp) {
    const int bays = 4;
    const double bay = 1.75;
    for (int i = 0; i < bays; i++) {
        double x = ramp.lip - 0.25 - i * bay;
        Vec2 top = shot_snow(shot, x, ramp_lift(ramp, x) - 0.2);
        draw_beam(shot, top, shot_snow(shot, x - bay, -0.1), 0.15, TIMBER);
        draw_beam(shot, shot_snow(shot, x - bay, ramp_lift(ramp, x - bay) - 0.2),
                  shot_snow(shot, x, -0.1), 0.15, TIMBER);
        draw_beam(shot, top, shot_snow(shot, x, -0.4), 0.3, TIMBER);
    }
}

static void draw_lip(const Shot *shot, Ramp ramp, double lip_angle) {
    const int stripes = 5;
    Vec2 hinge = shot_snow(shot, ramp.lip, ramp.height - 0.24);
    Vec2 board =
        vec2_polar(shot_slant(shot, ramp.lip) - radians(lip_angle), LIP_LENGTH * shot->lens.scale);
    draw_beam(shot, shot_snow(shot, ramp.lip - 0.25, 0.2), vec2_along(hinge, board, 0.65), 0.2,
              TIMBER);
    shape_line(shot->canvas, hinge, vec2_add(hinge, board), 0.48 * shot->lens.scale,
               lit(shot, CORAL));
    for (int i = 1; i < stripes; i += 2) {
        draw_beam(shot, vec2_along(hinge, board, (double)i / stripes),
                  vec2_along(hinge, board, (i + 1.0) / stripes), 0.48, CREAM);
    }
    shape_disc(shot->canvas, hinge, 0.32 * shot->lens.scale, lit(shot, TIMBER));
    shape_disc(shot->canvas, hinge, 0.14 * shot->lens.scale, lit(shot, GOLD));
}

static void draw_ramp(const Shot *shot, Ramp ramp, double lip_angle) {
    draw_flag(shot, ramp.lip - 0.9, ramp.height + 4.2, CORAL);
    draw_trestle(shot, ramp);
    static const struct {
        double sunk, thickness;
        Colour colour;
    } layers[] = {
        {0.52, 0.3, RGB(0x6b3f3a)}, {0.28, 0.34, RGB(0xd08a4e)}, {0.06, 0.16, RGB(0xffffff)}};
    for (int layer = 0; layer < COUNT_OF(layers); layer++) {
        Vec2 deck[DECK_POINTS];
        for (int i = 0; i < DECK_POINTS; i++) {
            double x = lerp(ramp.lip, ramp.foot, i / (DECK_POINTS - 1.0));
            deck[i] = shot_snow(shot, x, ramp_lift(ramp, x) - layers[layer].sunk);
        }
        shape_path(shot->canvas, deck, DECK_POINTS, layers[layer].thickness * shot->lens.scale,
                   lit(shot, layers[layer].colour));
    }
    draw_lip(shot, ramp, lip_angle);
}

// ---- Rocks ----

static void draw_rock(const Shot *shot, const Rock *rock) {
    const double picture_height = 0.9; // of its width
    double slant = shot_slant(shot, rock->x);
    double width = 1.1 * rock->width * shot->stature;
    double sunk =
        greater(width * picture_height - 1.3 * rock->height * shot->stature, 0.15 * width);
    Vec2 foot = vec2_add(shot_snow(shot, rock->x, 0), vec2_polar(slant * 0.8 + PI / 2, sunk));
    Picture picture = fmod(rock->x, 2) < 1 ? PICTURE_ROCK_FANG : PICTURE_ROCK_TWINS;
    art_stand(shot->canvas, picture,
              (Upright){foot, width, slant * 0.8, shot->spotlight, shot->spotlight});
}

// ---- The finish ----

static void draw_bunting(const Shot *shot, Vec2 from, Vec2 to) {
    static const Colour colours[] = {RGB(0xff5f4f), RGB(0xffc24b), RGB(0xfff4e0)};
    double scale = shot->lens.scale;
    Vec2 line[PENNANTS + 2];
    for (int i = 0; i < COUNT_OF(line); i++) {
        double along = i / (PENNANTS + 1.0);
        line[i] = vec2_lerp(from, to, along);
        line[i].y += 4 * along * (1 - along) * 1.1 * scale;
    }
    for (int i = 1; i <= PENNANTS; i++) {
        Vec2 tip = vec2_along(line[i], vec2(0.2 * sin(shot->seconds * 5 + i), 1.1), scale);
        shape_polygon(shot->canvas,
                      (Vec2[]){vec2_lerp(line[i], line[i - 1], 0.35),
                               vec2_lerp(line[i], line[i + 1], 0.35), tip},
                      3, lit(shot, colours[i % COUNT_OF(colours)]));
    }
    shape_path(shot->canvas, line, COUNT_OF(line), 0.08 * scale, lit(shot, TIMBER));
}

static void draw_finish(const Shot *shot, double x) {
    const double half_width = 7;
    const double height = 15;
    double top = shot_snow(shot, x, height).y;
    double chequer = 2 * half_width / CHEQUERS * shot->lens.scale;
    for (int side = -1; side <= 1; side += 2) {
        Vec2 foot = shot_snow(shot, x + side * half_width, -0.4);
        Vec2 stake = shot_snow(shot, x + side * 21, 4);
        draw_flag(shot, x + side * half_width, (foot.y - top) / shot->lens.scale + 3, GOLD);
        draw_bunting(shot, vec2(foot.x, top), stake);
        draw_beam(shot, shot_snow(shot, x + side * 21, -0.3), stake, 0.2, TIMBER);
        shape_line(shot->canvas, foot, vec2(foot.x, top - chequer / 2), 0.7 * shot->lens.scale,
                   lit(shot, CORAL));
    }
    Box banner = {shot_snow(shot, x - half_width, 0).x, top, CHEQUERS * chequer, 3 * chequer};
    Colour cloth = lit(shot, CREAM);
    shape_slanted_box(shot->canvas, box_inset(banner, -0.2 * chequer), 0, cloth, cloth);
    for (int row = 0; row < 3; row++) {
        for (int column = row % 2; column < CHEQUERS; column += 2) {
            Box patch = {banner.x + column * chequer, top + row * chequer, chequer, chequer};
            shape_slanted_box(shot->canvas, patch, 0, INK, INK);
        }
    }
}

static void draw_stretch(const Shot *shot, const Stretch *stretch, double lip_angle) {
    for (int i = -1; i <= 1 && stretch->gust.strength != 0; i++) {
        draw_flag(shot, stretch->gust.centre + i * 0.4 * stretch->gust.reach, 5.5, GOLD);
    }
    for (int i = 0; i < stretch->chasm_count; i++) {
        double x = stretch->chasms[i].from - 7;
        bool on_ramp = stretch->ramp.foot < x && x < stretch->ramp.lip + LIP_LENGTH;
        draw_warning(shot, on_ramp ? stretch->ramp.foot - 3 : x);
    }
    if (shot_sees(shot, stretch->ramp.lip, 14)) {
        draw_ramp(shot, stretch->ramp, lip_angle);
    }
    for (int i = 0; i < stretch->rock_count; i++) {
        if (!stretch->rocks[i].smashed && shot_sees(shot, stretch->rocks[i].x, 4)) {
            draw_rock(shot, &stretch->rocks[i]);
        }
    }
}

void fixtures_draw(const Shot *shot, double lip_angle) {
    const Course *course = &shot->game->course;
    for (int i = 0; i < COURSE_STRETCHES; i++) {
        draw_stretch(shot, &course->stretches[i], lip_angle);
    }
    if (shot_sees(shot, course->finish, 20)) {
        draw_finish(shot, course->finish);
    }
}
