#include "support/plain_cuts.h"

#include "assist/cut/toss.h"

const char *const SCENE_KIND_NAMES[SCENE_KIND_COUNT] = {"textbook",  "touching", "nested",
                                                        "identical", "far-off",  "all-size"};

static const Vec2 FOUR_DIRECTIONS[] = {
    {1, 0}, {M_SQRT1_2, M_SQRT1_2}, {0, 1}, {-M_SQRT1_2, M_SQRT1_2}};

static Circle circle_at(CutScene scene, int index) {
    return index < scene.fruit_count ? scene.fruit[index] : scene.bombs[index - scene.fruit_count];
}

static double scale_of(CutScene scene) {
    double scale = 0;
    for (int i = 0; i < scene.fruit_count + scene.bomb_count; i++) {
        Circle circle = circle_at(scene, i);
        scale = greater(scale, greater(fabs(circle.centre.x), fabs(circle.centre.y)));
        scale = greater(scale, circle.radius);
    }
    return scale;
}

// The fruit on the line normal · p = offset, or 0 if it touches a bomb.
static inline int count_on(CutScene scene, Vec2 normal, double offset) {
    for (int i = 0; i < scene.bomb_count; i++) {
        if (fabs(vec2_dot(scene.bombs[i].centre, normal) - offset) <= scene.bombs[i].radius) {
            return 0;
        }
    }
    int count = 0;
    for (int i = 0; i < scene.fruit_count; i++) {
        count += fabs(vec2_dot(scene.fruit[i].centre, normal) - offset) <= scene.fruit[i].radius;
    }
    return count;
}

CutScene plain_with_tolerance(CutScene scene, Circle *circles) {
    double touch = CUT_TOUCH * scale_of(scene);
    for (int i = 0; i < scene.fruit_count + scene.bomb_count; i++) {
        circles[i] = (Circle){circle_at(scene, i).centre, circle_at(scene, i).radius + touch};
    }
    return (CutScene){circles, scene.fruit_count, circles + scene.fruit_count, scene.bomb_count};
}

// Where the tangents to a circle of such a scene run: on a fruit's true rim, or clear of a bomb's.
static double rim_of(CutScene scene, int index, double scale) {
    double growth = index < scene.fruit_count ? 0 : CUT_CLEARANCE;
    return circle_at(scene, index).radius + (growth - CUT_TOUCH) * scale;
}

static int best_at_angle(CutScene scene, int index, double angle, double scale) {
    Vec2 normal = vec2_polar(angle, 1);
    double offset = vec2_dot(circle_at(scene, index).centre, normal) + rim_of(scene, index, scale);
    return count_on(scene, normal, offset);
}

static int best_in_four_directions(CutScene scene) {
    double scale = scale_of(scene);
    int best = 0;
    for (int i = 0; i < scene.fruit_count + scene.bomb_count; i++) {
        for (int eighths = 0; eighths < 8; eighths++) {
            best = greater_int(best, best_at_angle(scene, i, eighths * PI / 4, scale));
        }
    }
    return best;
}

int plain_fixed_count(CutScene scene) {
    Circle circles[PLAIN_MOST_CIRCLES];
    return best_in_four_directions(plain_with_tolerance(scene, circles));
}

int plain_best_count(CutScene scene) {
    Circle circles[PLAIN_MOST_CIRCLES];
    scene = plain_with_tolerance(scene, circles);
    double scale = scale_of(scene);
    int count = scene.fruit_count + scene.bomb_count;
    int best = best_in_four_directions(scene); // for circles that have no common tangent
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count; j++) {
            Vec2 offset = vec2_sub(circle_at(scene, j).centre, circle_at(scene, i).centre);
            for (int side = -1; side <= 1 && vec2_length(offset) > 0; side += 2) {
                double reach = rim_of(scene, i, scale) + side * rim_of(scene, j, scale);
                double turn = acos(clamp(reach / vec2_length(offset), -1, 1));
                best = greater_int(best, best_at_angle(scene, i, vec2_angle(offset) + turn, scale));
                best = greater_int(best, best_at_angle(scene, i, vec2_angle(offset) - turn, scale));
            }
        }
    }
    return best;
}

static inline int keep_better(CutScene scene, CutLine line, int most, CutLine *best) {
    Vec2 normal = vec2_perpendicular(line.direction);
    int count = count_on(scene, normal, vec2_dot(line.point, normal));
    if (count <= most) {
        return most;
    }
    *best = line;
    return count;
}

int plain_centres(CutScene scene, CutLine *best) {
    int most = 0;
    for (int i = 0; i < scene.fruit_count; i++) {
        for (int j = i + 1; j < scene.fruit_count; j++) {
            Vec2 offset = vec2_sub(scene.fruit[j].centre, scene.fruit[i].centre);
            if (offset.x != 0 || offset.y != 0) {
                CutLine line = {scene.fruit[i].centre, vec2_unit(offset)};
                most = keep_better(scene, line, most, best);
            }
        }
    }
    for (int i = 0; i < scene.fruit_count; i++) {
        for (int turn = 0; turn < COUNT_OF(FOUR_DIRECTIONS); turn++) {
            CutLine line = {scene.fruit[i].centre, FOUR_DIRECTIONS[turn]};
            most = keep_better(scene, line, most, best);
        }
    }
    return most;
}

double plain_widest_margin(CutScene scene) {
    int count = scene.fruit_count + scene.bomb_count;
    Circle circles[PLAIN_MOST_CIRCLES];
    CutScene inset = {circles, scene.fruit_count, circles + scene.fruit_count, scene.bomb_count};
    double possible = 0;
    double too_wide = INFINITY;
    for (int i = 0; i < scene.fruit_count; i++) {
        too_wide = lesser(too_wide, scene.fruit[i].radius);
    }
    for (int step = 0; step < 40; step++) {
        double margin = (possible + too_wide) / 2;
        for (int i = 0; i < count; i++) {
            circles[i] = circle_at(scene, i);
            circles[i].radius += i < scene.fruit_count ? -margin : margin;
        }
        *(plain_best_count(inset) == scene.fruit_count ? &possible : &too_wide) = margin;
    }
    return possible;
}

static Circle random_circle(Rng *rng, SceneKind kind, const Circle *earlier, int count) {
    Circle circle;
    cut_toss(rng, &circle, 1);
    Circle other = count > 0 && rng_chance(rng, 0.6) ? earlier[rng_below(rng, count)] : circle;
    switch (kind) {
    case SCENE_TOUCHING:
        circle.centre = vec2(floor(circle.centre.x / 80), floor(circle.centre.y / 80));
        return (Circle){circle.centre, (1 + rng_below(rng, 2)) / 2.0};
    case SCENE_NESTED:
        // Inside the other: about its centre, halfway out, or touching its rim.
        circle.radius = other.radius * rng_range(rng, 0.2, 1);
        double out = (other.radius - circle.radius) * rng_below(rng, 3) / 2;
        circle.centre = vec2_add(other.centre, vec2_polar(rng_range(rng, 0, TAU), out));
        return circle;
    case SCENE_IDENTICAL:
        return other;
    case SCENE_FAR_OFF:
        return (Circle){vec2_add(circle.centre, vec2(3e6, rng_chance(rng, 0.1) ? 0 : -7e6)),
                        circle.radius};
    case SCENE_ALL_SIZES:
        return (Circle){circle.centre, pow(10, rng_range(rng, -2.5, 2.5))};
    default:
        return circle;
    }
}

CutScene random_scene(Rng *rng, SceneKind kind, Circle *circles, int fruit_count, int bomb_count) {
    for (int i = 0; i < fruit_count + bomb_count; i++) {
        circles[i] = random_circle(rng, kind, circles, i);
    }
    return (CutScene){circles, fruit_count, circles + fruit_count, bomb_count};
}
