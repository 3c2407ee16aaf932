#include "scenes/lab/cut/sketch.h"

#include <string.h>

#include "assist/cut/toss.h"

constexpr int FOOLING_FRUIT = 9;
constexpr int MOST_BOMBS = 3;
constexpr int FRUIT_TO_A_BOMB = 7;
constexpr int MOST_THROWS = 60;

constexpr Box FIELD = {0, 0, CUT_FIELD_WIDTH, CUT_FIELD_HEIGHT};

// Scattered fruit is the textbook's size when there are this many, and up to so much larger.
constexpr double SCATTER_COVER = 50.0;
constexpr double LARGEST_SCATTER = 1.25;

constexpr double LEAST_EXTENT = 1e-100; // so that a lens's scale is finite

CutScene sketch_scene(const Sketch *sketch) {
    return scene_file_scene(&sketch->circles);
}

static void mark_edited(Sketch *sketch) {
    sketch->edition++;
    sketch->edited = true;
}

// ---- One circle ----

Circle sketch_circle(const Sketch *sketch, Pick pick) {
    return (pick.bomb ? sketch->circles.bombs : sketch->circles.fruit)[pick.index];
}

void sketch_place(Sketch *sketch, Pick pick, Circle circle) {
    const double most = SCENE_FILE_LARGEST_NUMBER;
    (pick.bomb ? sketch->circles.bombs : sketch->circles.fruit)[pick.index] =
        (Circle){{clamp(circle.centre.x, -most, most), clamp(circle.centre.y, -most, most)},
                 lesser(circle.radius, most)};
    mark_edited(sketch);
}

Pick sketch_add(Sketch *sketch, bool bomb, Circle circle) {
    SceneFile *circles = &sketch->circles;
    if (circles->fruit_count + circles->bomb_count == CUT_MOST_CIRCLES) {
        return NO_PICK;
    }
    Pick pick = {bomb ? circles->bomb_count++ : circles->fruit_count++, bomb};
    if (!bomb) {
        sketch->looks[pick.index] = sketch->next_look++;
    }
    sketch_place(sketch, pick, circle);
    return pick;
}

void sketch_remove(Sketch *sketch, Pick pick) {
    SceneFile *circles = &sketch->circles;
    Circle *gone = (pick.bomb ? circles->bombs : circles->fruit) + pick.index;
    size_t after = (pick.bomb ? --circles->bomb_count : --circles->fruit_count) - pick.index;
    memmove(gone, gone + 1, after * sizeof *gone);
    if (!pick.bomb) {
        memmove(sketch->looks + pick.index, sketch->looks + pick.index + 1, after);
    }
    mark_edited(sketch);
}

// The fruit come first, then the bombs.
static Pick pick_numbered(const Sketch *sketch, int number) {
    int fruit_count = sketch->circles.fruit_count;
    return number < fruit_count ? (Pick){number, false} : (Pick){number - fruit_count, true};
}

static int count_circles(const Sketch *sketch) {
    return sketch->circles.fruit_count + sketch->circles.bomb_count;
}

Pick sketch_pick(const Sketch *sketch, Vec2 point, double slack) {
    Pick nearest = NO_PICK;
    double least = INFINITY;
    for (int i = 0; i < count_circles(sketch); i++) {
        Circle circle = sketch_circle(sketch, pick_numbered(sketch, i));
        double distance = vec2_distance(point, circle.centre);
        if (distance <= circle.radius + slack && distance <= least) {
            least = distance;
            nearest = pick_numbered(sketch, i);
        }
    }
    return nearest;
}

// ---- All of them ----

void sketch_fill(Sketch *sketch, CutScene scene) {
    sketch->circles.fruit_count = sketch->circles.bomb_count = 0;
    sketch->next_look = 0;
    for (int i = 0; i < scene.fruit_count; i++) {
        sketch_add(sketch, false, scene.fruit[i]);
    }
    for (int i = 0; i < scene.bomb_count; i++) {
        sketch_add(sketch, true, scene.bombs[i]);
    }
    sketch->edition++;
    sketch->edited = false;
}

// On whole numbers, so that a saved scene is easy to read.
static Circle toss_into_the_open(const Sketch *sketch, Rng *rng, double size) {
    Circle circle = {};
    for (int throws = 0; throws < MOST_THROWS; throws++) {
        cut_toss(rng, &circle, 1);
        circle =
            (Circle){{round(circle.centre.x), round(circle.centre.y)}, round(circle.radius * size)};
        if (box_contains(box_inset(FIELD, circle.radius), circle.centre) &&
            sketch_pick(sketch, circle.centre, 1.2 * circle.radius).index < 0) {
            break;
        }
    }
    return circle;
}

void sketch_scatter(Sketch *sketch, uint64_t seed, int fruit_count) {
    Rng rng = rng_seeded(seed, 0);
    int bomb_count = lesser_int(fruit_count / FRUIT_TO_A_BOMB, MOST_BOMBS);
    double size = lesser(sqrt(SCATTER_COVER / fruit_count), LARGEST_SCATTER);
    sketch_fill(sketch, (CutScene){});
    for (int i = -bomb_count; i < fruit_count; i++) {
        sketch_add(sketch, i < 0, toss_into_the_open(sketch, &rng, size));
    }
    sketch->edited = false;
}

void sketch_fool_centres(Sketch *sketch, uint64_t seed) {
    Circle fruit[FOOLING_FRUIT];
    while (!cut_toss_to_fool_centres(seed++, fruit, FOOLING_FRUIT)) {
    }
    sketch_fill(sketch, (CutScene){.fruit = fruit, .fruit_count = FOOLING_FRUIT});
}

Box sketch_bounds(const Sketch *sketch) {
    Vec2 least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    for (int i = 0; i < count_circles(sketch); i++) {
        Circle circle = sketch_circle(sketch, pick_numbered(sketch, i));
        least.x = lesser(least.x, circle.centre.x - circle.radius);
        least.y = lesser(least.y, circle.centre.y - circle.radius);
        most.x = greater(most.x, circle.centre.x + circle.radius);
        most.y = greater(most.y, circle.centre.y + circle.radius);
    }
    Vec2 size = vec2_sub(most, least);
    bool on_field = box_contains(FIELD, least) && box_contains(FIELD, most);
    if (count_circles(sketch) == 0 || (on_field && greater(size.x, size.y) > FIELD.width / 20)) {
        return FIELD;
    }
    // A few circles get room to spare, so that none of them fills the board.
    double spare = greater(size.x, size.y) * (0.04 + 2 / square(count_circles(sketch)));
    double grain = 1e-13 * greater(fabs(least.x), fabs(least.y)) + LEAST_EXTENT;
    return box_inset((Box){least.x, least.y, size.x, size.y}, -spare / 2 - grain);
}
