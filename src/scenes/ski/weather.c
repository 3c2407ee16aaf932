#include "scenes/ski/weather.h"

#include "core/rng.h"
#include "draw/ease.h"
#include "draw/shapes.h"
#include "scenes/ski/art.h"

constexpr int MOST_FLAKES = 260;
constexpr int GUST_STREAKS = 14;
constexpr int STREAK_POINTS = 8;
enum { FLAKE_STREAM = 21, STREAK_STREAM };

constexpr double AREA_PER_FLAKE = 8000.0;
constexpr double FALL = 75.0; // units a second
constexpr double WIND_UNITS =
    55.0; // units a second for each m/s: the wind must show through the rider's speed
constexpr double PACE_UNITS = 7.0;

void weather_tick(Weather *weather, const SkiGame *game, const Camera *camera) {
    Vec2 moved = vec2_sub(camera->now.focus, camera->before.focus);
    Vec2 pace = vec2_scale(moved, PACE_UNITS / TICK_SECONDS / camera->now.zoom);
    double wind = wind_at(&game->conditions.wind, camera->now.focus.x) * WIND_UNITS;
    weather->velocity = vec2(ease_follow(weather->velocity.x, wind - pace.x, 0.2),
                             ease_follow(weather->velocity.y, FALL + pace.y * 0.3, 0.2));
    weather->drift = vec2_along(weather->drift, weather->velocity, TICK_SECONDS);
}

static double wrapped(double value, double period) {
    return value - period * floor(value / period);
}

// Flakes are not kept: each has a fixed place in a sheet that drifts, the nearer ones faster.
static void draw_flakes(const Weather *weather, const Shot *shot) {
    Box all = box_inset(shot->canvas->stage.visible, -12);
    Vec2 drift = vec2_along(weather->drift, weather->velocity, (shot->blend - 1) * TICK_SECONDS);
    double heading = vec2_angle(weather->velocity);
    double blur = 1 + progress(vec2_length(weather->velocity), 150, 500) * 1.6;
    double count = lesser(all.width * all.height / AREA_PER_FLAKE, MOST_FLAKES) *
                   (0.75 + 0.25 * sin(shot->seconds * 0.11));
    Rng rng = rng_seeded(0, FLAKE_STREAM);
    for (int i = 0; i < count; i++) {
        double nearness = 0.3 + 0.9 * pow(rng_unit(&rng), 3);
        double x = all.width * rng_unit(&rng) + (drift.x + 14 * sin(shot->seconds + i)) * nearness;
        double y = all.height * rng_unit(&rng) + drift.y * nearness;
        Pen saved = shot->canvas->pen;
        canvas_translate(shot->canvas,
                         vec2(all.x + wrapped(x, all.width), all.y + wrapped(y, all.height)));
        canvas_rotate(shot->canvas, heading);
        sprite_stretch(shot->canvas, art_of(PICTURE_DOT),
                       box_around(vec2(0, 0), (1.5 + 5 * nearness) * blur, 1.5 + 5 * nearness),
                       colour_faded(shot->spotlight, 0.7 * lesser(count - i, 1)));
        shot->canvas->pen = saved;
    }
}

static void draw_gust(const Shot *shot, Gust gust) {
    Rng rng = rng_seeded(0, STREAK_STREAM);
    double way = gust.strength > 0 ? 1 : -1;
    for (int streak = 0; streak < GUST_STREAKS; streak++) {
        double age = wrapped(shot->seconds * 0.7 + rng_unit(&rng), 1);
        double head =
            gust.centre + gust.reach * rng_range(&rng, -0.6, 0.6) + way * 26 * (age - 0.4);
        double height = rng_range(&rng, 4, 24);
        Knot knots[STREAK_POINTS];
        for (int i = 0; i < STREAK_POINTS; i++) {
            double along = i / (STREAK_POINTS - 1.0);
            double x = head - way * 10 * along;
            knots[i] = (Knot){shot_snow(shot, x, height + 0.5 * sin(x * 0.35 + streak)),
                              2.4 * sin(sqrt(along) * PI),
                              colour_faded(shot->spotlight, 0.7 * sin(age * PI))};
        }
        shape_ribbon(shot->canvas, knots, STREAK_POINTS);
    }
}

void weather_draw(const Weather *weather, const Shot *shot) {
    const Wind *wind = &shot->game->conditions.wind;
    for (int i = 0; i < wind->gust_count; i++) {
        if (wind->gusts[i].strength != 0 &&
            shot_sees(shot, wind->gusts[i].centre, wind->gusts[i].reach + 20)) {
            draw_gust(shot, wind->gusts[i]);
        }
    }
    draw_flakes(weather, shot);
}
