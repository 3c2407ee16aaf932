#include "draw/shapes.h"
#include "scenes/ski/art.h"
#include "scenes/ski/mounts.h"
#include "scenes/ski/shot.h"

// A wave of turning runs along a line of coins. None is ever edge on, so all can be seen.
static void draw_coin(const Shot *shot, const Coin *coin) {
    double size = 2.1 * COIN_RADIUS * shot->stature;
    double facing = 0.3 + 0.7 * sqrt(fabs(cos(shot->seconds * 2.6 - coin->at.x * 0.09)));
    sprite_stretch(shot->canvas, art_of(PICTURE_COIN),
                   box_around(lens_point(&shot->lens, coin->at), size * facing, size), WHITE);
}

static void draw_pickup(const Shot *shot, const Pickup *pickup) {
    Canvas *canvas = shot->canvas;
    double radius = 1.3 * PICKUP_RADIUS * shot->stature;
    Vec2 at = lens_point(&shot->lens, pickup->at);
    at.y += 0.1 * radius * sin(shot->seconds * 3);
    Colour colour = RIDE_MOUNTS[pickup->ride].colour;
    art_draw(canvas, PICTURE_GLOW, at, radius * 4.4, 0, colour_faded(colour, 0.85));
    shape_disc(canvas, at, radius, colour_faded(colour_mix(colour, WHITE, 0.25), 0.9));
    shape_ring(canvas, (Circle){at, radius}, radius * 0.09, WHITE);
    mount_draw_emblem(canvas, pickup->ride, at, radius * 1.6, shot->seconds);
    for (int i = 0; i < 3; i++) {
        art_draw(canvas, PICTURE_SPARK,
                 vec2_add(at, vec2_polar(shot->seconds * 1.6 + i * TAU / 3, radius * 1.3)),
                 radius * (0.5 + 0.15 * sin(shot->seconds * 6 + i)), 0, WHITE);
    }
}

void prizes_draw(const Shot *shot) {
    for (int slot = 0; slot < COURSE_STRETCHES; slot++) {
        const Stretch *stretch = &shot->game->course.stretches[slot];
        for (int i = 0; i < stretch->coin_count; i++) {
            if (!stretch->coins[i].taken) {
                draw_coin(shot, &stretch->coins[i]);
            }
        }
        const Pickup *pickup = &stretch->pickup;
        if (pickup->ride != RIDE_NONE && !pickup->taken && shot_sees(shot, pickup->at.x, 8)) {
            draw_pickup(shot, pickup);
        }
    }
}
