#include "fruit/input.h"

#include "core/geometry.h"

constexpr double STEPS_PER_UNIT = 8;
constexpr double FARTHEST = 4000;

static int16_t pack(double coordinate) {
    return (int16_t)lround(clamp(coordinate, -FARTHEST, FARTHEST) * STEPS_PER_UNIT);
}

FruitInput fruit_input_path(Vec2 *points, int count, bool held) {
    FruitInput input = {.held = held};
    input.point_count = (uint8_t)path_thin(points, count, FRUIT_PATH_POINTS);
    for (int i = 0; i < input.point_count; i++) {
        input.path[i][0] = pack(points[i].x);
        input.path[i][1] = pack(points[i].y);
    }
    return input;
}

FruitInput fruit_input_swipe(Vec2 from, Vec2 to, bool held) {
    Vec2 ends[] = {from, to};
    return fruit_input_path(ends, COUNT_OF(ends), held);
}

Vec2 fruit_input_point(const FruitInput *input, int index) {
    return vec2(input->path[index][0] / STEPS_PER_UNIT, input->path[index][1] / STEPS_PER_UNIT);
}
