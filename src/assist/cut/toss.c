#include "assist/cut/toss.h"

#include <stddef.h>

#include "assist/cut/cut.h"

constexpr int MOST_SCENES = 1000;
constexpr int MOST_THROWS = 100;

constexpr double LEAST_RADIUS = 20;
constexpr double MOST_RADIUS = 35;
constexpr double VISIBLE_MARGIN = 3;

void cut_toss(Rng *rng, Circle *circles, int count) {
    for (int i = 0; i < count; i++) {
        circles[i].centre.x = rng_range(rng, 0, CUT_FIELD_WIDTH);
        circles[i].centre.y = rng_range(rng, 0, CUT_FIELD_HEIGHT);
        circles[i].radius = rng_range(rng, LEAST_RADIUS, MOST_RADIUS);
    }
}

static bool is_in_the_open(Circle circle, const Circle *others, int count) {
    for (int i = 0; i < count; i++) {
        if (vec2_distance(circle.centre, others[i].centre) < circle.radius + others[i].radius) {
            return false;
        }
    }
    Box field = {0, 0, CUT_FIELD_WIDTH, CUT_FIELD_HEIGHT};
    return box_contains(box_inset(field, circle.radius), circle.centre);
}

static bool toss_apart(Rng *rng, Circle *fruit, int count) {
    int placed = 0;
    for (int throws = 0; placed < count && throws < MOST_THROWS + 4 * count; throws++) {
        cut_toss(rng, &fruit[placed], 1);
        placed += is_in_the_open(fruit[placed], fruit, placed);
    }
    return placed == count;
}

bool cut_toss_to_fool_centres(uint64_t seed, Circle *fruit, int count) {
    Rng rng = rng_seeded(seed, 0);
    CutScene scene = {.fruit = fruit, .fruit_count = count};
    for (int i = 0; i < MOST_SCENES && toss_apart(&rng, fruit, count); i++) {
        Cut exact = cut_best(scene, CUT_EXACT, nullptr);
        if (exact.margin >= VISIBLE_MARGIN &&
            exact.count > cut_best(scene, CUT_CENTRES, nullptr).count) {
            return true;
        }
    }
    return false;
}
