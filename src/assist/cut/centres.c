// The textbook's search, with the same answers, but a line is counted only if an upper bound says
// that it may beat the best so far. That makes it about O(n²) rather than O(n³).
#include "assist/cut/ceiling.h"
#include "assist/cut/judge.h"
#include "assist/cut/methods.h"

// After this many fruitless counts round one centre, sorting its marks is the cheaper way on.
constexpr int MOST_MISSES = 16;

typedef struct {
    CutTable *table;
    CutScene scene;
    CutLine best;
    int most;
} Hunt;

static int count_met(const Circle *circles, int count, CutLine line, double scale) {
    int met = 0;
    for (int i = 0; i < count; i++) {
        met += cut_judge_meets(circles[i], cut_judge_distance(line, circles[i].centre), scale);
    }
    return met;
}

// The fruit on the line, or 0 if that is no better than the best so far or it touches a bomb.
static int count_if_better(const Hunt *hunt, CutLine line) {
    CutScene scene = hunt->scene;
    double scale = hunt->table->scale;
    int count = count_met(scene.fruit, scene.fruit_count, line, scale);
    bool better = count > hunt->most && count_met(scene.bombs, scene.bomb_count, line, scale) == 0;
    return better ? count : 0;
}

static bool try_line(Hunt *hunt, CutLine line) {
    int count = count_if_better(hunt, line);
    if (count > 0) {
        hunt->most = count;
        hunt->best = line;
    }
    return count > 0;
}

// The angle of whichever of the line's two normals is in the first half turn.
static double angle_across(Vec2 direction) {
    Vec2 normal = vec2_perpendicular(direction);
    return cut_pseudo_angle(signbit(normal.y) ? vec2_scale(normal, -1) : normal);
}

// Tries the lines from one centre to each later one, and leaves its ceilings in the bins.
static void try_pairs(Hunt *hunt, int pivot) {
    CutTable *table = hunt->table;
    Roll roll = {table->circles[pivot].centre, 0};
    int ceiling = cut_ceiling_fill(table, roll);
    Vec2 centre = hunt->scene.fruit[pivot].centre;
    int misses = 0;
    for (int i = pivot + 1; i < table->fruit_count && ceiling > hunt->most; i++) {
        Vec2 offset = vec2_sub(hunt->scene.fruit[i].centre, centre);
        if (vec2_dot(offset, offset) == 0) {
            continue;
        }
        double angle = angle_across(offset);
        if (cut_ceiling_at(table, angle) <= hunt->most ||
            (misses == MOST_MISSES && cut_marks_depth_at(&table->marks, angle) <= hunt->most)) {
            continue;
        }
        bool better = try_line(hunt, (CutLine){centre, vec2_unit(offset)});
        if (better || misses == MOST_MISSES) {
            continue;
        }
        if (++misses == MOST_MISSES) {
            cut_roll_mark(table, roll, 0, HALF_TURN);
            cut_marks_accumulate(&table->marks);
        }
    }
}

// A count that none of a centre's lines exceeds, just after its pairs were tried.
static int ceiling_after_pairs(const Hunt *hunt, Vec2 centre) {
    int ceiling = hunt->most;
    for (int turn = 0; turn < FIXED_DIRECTION_COUNT; turn++) {
        CutLine line = {centre, CUT_FIXED_DIRECTIONS[turn]};
        if (cut_ceiling_at(hunt->table, angle_across(line.direction)) > ceiling) {
            ceiling = greater_int(ceiling, count_if_better(hunt, line));
        }
    }
    return ceiling;
}

bool cut_choose_centres(CutTable *table, CutScene scene, CutLine *line) {
    // Larger fruit and smaller bombs than the judge's, so that the bounds are never too low.
    cut_table_load(table, scene, -2 * CUT_CLEARANCE);
    Hunt hunt = {.table = table, .scene = scene};
    int *ceilings = table->left_ceilings;
    for (int i = 0; i < scene.fruit_count; i++) {
        if (lesser_int(ceilings[i], scene.fruit_count) > hunt.most) {
            try_pairs(&hunt, i);
            ceilings[i] = ceiling_after_pairs(&hunt, scene.fruit[i].centre);
        }
    }
    for (int i = 0; i < scene.fruit_count && hunt.most < scene.fruit_count; i++) {
        for (int turn = 0; turn < FIXED_DIRECTION_COUNT && ceilings[i] > hunt.most; turn++) {
            try_line(&hunt, (CutLine){scene.fruit[i].centre, CUT_FIXED_DIRECTIONS[turn]});
        }
    }
    *line = hunt.best;
    return hunt.most > 0;
}
