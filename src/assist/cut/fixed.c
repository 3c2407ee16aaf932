#include "assist/cut/methods.h"
#include "assist/cut/search.h"

const Vec2 CUT_FIXED_DIRECTIONS[FIXED_DIRECTION_COUNT] = {
    {1, 0}, {M_SQRT1_2, M_SQRT1_2}, {0, 1}, {-M_SQRT1_2, M_SQRT1_2}};

bool cut_choose_fixed(CutTable *table, CutScene scene, CutLine *line) {
    cut_table_load(table, scene, 0);
    Search search = {};
    for (int i = 0; i < FIXED_DIRECTION_COUNT; i++) {
        cut_search_along(&search, table, vec2_perpendicular(CUT_FIXED_DIRECTIONS[i]));
    }
    *line = cut_table_line(table, search.level);
    return search.count > 0;
}
