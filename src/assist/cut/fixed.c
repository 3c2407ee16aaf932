#include "assist/cut/methods.h"

const Vec2 fixed_directions[FIXED_DIRECTION_COUNT] = {
    {1, 0}, {M_SQRT1_2, M_SQRT1_2}, {0, 1}, {-M_SQRT1_2, M_SQRT1_2}};

static Stretch best_offsets(CutTable *table, Vec2 normal) {
    const double past_every_rim = 3;
    marks_begin(&table->marks, -past_every_rim, past_every_rim);
    for (int i = 0; i < table->count; i++) {
        double height = vec2_dot(table->circles[i].centre, normal);
        marks_add(&table->marks, height - table->circles[i].radius, table_weight(table, i));
        marks_add(&table->marks, height + table->circles[i].radius, -table_weight(table, i));
    }
    return marks_deepest(&table->marks);
}

bool choose_fixed(CutTable *table, CutScene scene, CutLine *line) {
    table_load(table, scene, 0);
    int most = 0;
    for (int i = 0; i < FIXED_DIRECTION_COUNT; i++) {
        Vec2 normal = vec2_perpendicular(fixed_directions[i]);
        Stretch offsets = best_offsets(table, normal);
        if (offsets.depth > most) {
            most = offsets.depth;
            *line = table_line(table, (Level){normal, (offsets.from + offsets.to) / 2});
        }
    }
    return most > 0;
}
