#include "scenes/ski/camera.h"

#include "draw/ease.h"

static const struct {
    double from_left, most_lag; // shares of the window's width
    double top, level, foot;    // stage y: what matters stays between the first and the last
    double foresight;           // seconds; more than is promised, as the camera takes time to move
    double headroom;            // metres above the rider's feet
    double run_out;             // metres shown beyond a landing
    double slow, fast, fast_zoom;
    double ramp_zoom, chase_zoom;
    double lag_seconds, out_seconds, in_seconds, level_seconds;
} CAMERA = {
    .from_left = 0.25,
    .most_lag = 0.049,
    .top = 84,
    .level = 440,
    .foot = 680,
    .foresight = 1.65,
    .headroom = 5,
    .run_out = 10,
    .slow = 16,
    .fast = 36,
    .fast_zoom = 1.4,
    .ramp_zoom = 1.3,
    .chase_zoom = 1.45,
    .lag_seconds = 0.09,
    .out_seconds = 0.2,
    .in_seconds = 0.9,
    .level_seconds = 0.2,
};

constexpr double REST_SCALE = STAGE_WIDTH / CAMERA_REST_WIDTH;

// What must be seen, in metres from the focus.
typedef struct {
    double ahead, above, below;
} Needs;

static void need_snow_ahead(Needs *needs, const SkiGame *game, Vec2 focus, double to) {
    const int samples = 8;
    for (int i = 1; i <= samples; i++) {
        double x = lerp(focus.x, to, (double)i / samples);
        double rise = terrain_height(&game->conditions.terrain, x) - focus.y;
        needs->above = greater(needs->above, rise + CAMERA.headroom);
        needs->below = greater(needs->below, -rise);
    }
    needs->ahead = to - focus.x;
}

// The rider's greatest height above the snow in the next second, drag aside.
static double coming_altitude(const SkiGame *game) {
    const Rider *rider = &game->rider;
    double altitude = 0;
    for (int quarter = 0; quarter <= 4; quarter++) {
        double time = quarter / 4.0;
        Vec2 at = vec2_along(rider->position, rider->velocity, time);
        at.y -= game->conditions.physics.gravity * square(time) / 2;
        altitude = greater(altitude, at.y - terrain_height(&game->conditions.terrain, at.x));
    }
    return altitude;
}

static Needs needs_of(const SkiGame *game, Vec2 focus) {
    const Rider *rider = &game->rider;
    Needs needs = {};
    double speed = rider->state == RIDER_FALLING ? 0 : greater(rider->velocity.x, CAMERA.slow);
    double to = rider->position.x + speed * CAMERA.foresight;
    if (rider->state == RIDER_FLYING) {
        needs.above = coming_altitude(game) + CAMERA.headroom;
        to = greater(to, rider->landing.now.position.x + CAMERA.run_out);
    }
    need_snow_ahead(&needs, game, focus, to);
    return needs;
}

// Speed, a ramp ahead and an avalanche close behind each call for a wider view.
static double zoom_for_pace(const SkiGame *game) {
    const Rider *rider = &game->rider;
    double x = rider->position.x;
    double speed = rider->state == RIDER_FALLING ? 0 : rider->speed;
    double to_lip = course_next_ramp(&game->course, x)->lip - x;
    double zoom = lerp(1, CAMERA.fast_zoom, progress(speed, CAMERA.slow, CAMERA.fast));
    zoom = greater(zoom, lerp(1, CAMERA.ramp_zoom, progress(to_lip, 30, 10)));
    return greater(zoom, lerp(1, CAMERA.chase_zoom, progress(x - game->avalanche.x, 45, 25)));
}

static double zoom_for(const SkiGame *game, Needs needs) {
    double across = needs.ahead * REST_SCALE / (STAGE_WIDTH * (1 - CAMERA.from_left));
    double down = (needs.above + needs.below) * REST_SCALE / (CAMERA.foot - CAMERA.top);
    return lesser(greater(greater(across, down), zoom_for_pace(game)), CAMERA_MOST_ZOOM);
}

// Where not all fits, the rider comes before the landing.
static double level_for(Needs needs, double zoom) {
    double scale = REST_SCALE / zoom;
    return greater(lesser(CAMERA.level, CAMERA.foot - needs.below * scale),
                   CAMERA.top + needs.above * scale);
}

static Vec2 snow_at(const SkiGame *game, double x) {
    return vec2(x, terrain_height(&game->conditions.terrain, x));
}

void camera_start(Camera *camera, const SkiGame *game) {
    Vec2 focus =
        snow_at(game, game->rider.position.x - game->rider.velocity.x * CAMERA.lag_seconds);
    Needs needs = needs_of(game, focus);
    double zoom = zoom_for(game, needs);
    Framing framing = {focus, level_for(needs, zoom), zoom};
    *camera = (Camera){framing, framing, framing.level, framing.zoom};
}

void camera_tick(Camera *camera, const SkiGame *game) {
    Vec2 rider = game->rider.position;
    Framing *now = &camera->now;
    camera->before = *now;

    double x = ease_follow(now->focus.x, rider.x, CAMERA.lag_seconds);
    double most_lag = CAMERA.most_lag * CAMERA_REST_WIDTH * now->zoom;
    now->focus = snow_at(game, clamp(x, rider.x - most_lag, rider.x));

    Needs needs = needs_of(game, now->focus);
    double zoom = zoom_for(game, needs);
    camera->zoom_goal = ease_follow(
        camera->zoom_goal, zoom, zoom > camera->zoom_goal ? CAMERA.out_seconds : CAMERA.in_seconds);
    now->zoom = ease_follow(now->zoom, camera->zoom_goal, CAMERA.out_seconds);

    camera->level_goal =
        ease_follow(camera->level_goal, level_for(needs, greater(zoom, camera->zoom_goal)),
                    CAMERA.level_seconds);
    now->level = ease_follow(now->level, camera->level_goal, CAMERA.level_seconds);
    now->level =
        greater(now->level, (rider.y + CAMERA.headroom - now->focus.y) * REST_SCALE / now->zoom);
}

Framing camera_framing(const Camera *camera, double blend) {
    const Framing *before = &camera->before;
    const Framing *now = &camera->now;
    return (Framing){vec2_lerp(before->focus, now->focus, blend),
                     lerp(before->level, now->level, blend), lerp(before->zoom, now->zoom, blend)};
}

Lens framing_lens(Framing framing, const Stage *stage) {
    double x = stage->visible.x + CAMERA.from_left * stage->visible.width;
    return (Lens){framing.focus, {x, framing.level}, REST_SCALE / framing.zoom};
}
