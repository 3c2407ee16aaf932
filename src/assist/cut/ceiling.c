#include "assist/cut/ceiling.h"

#include <string.h>

// Fruit are grown and bombs shrunk by this share of the lengths involved: some 80 roundings' worth.
static const float slack_share = 1e-5F;
static const float least_slack = 1e-14F;
static const float tiny = 1e-36F; // keeps 0 / 0 away when centres coincide

// For each circle of a block: where its weight comes on, where it goes off, and whether it is on
// when the turn starts.
typedef struct {
    int start[LANES], end[LANES], wraps[LANES];
} Arcs;

typedef struct {
    float x[LANES], y[LANES];
} Offsets;

static inline float angle_of(float x, float y) {
    return (float)HALF_TURN - copysignf(1 + x / (fabsf(x) + fabsf(y) + tiny), y);
}

// The arcs of normals along which each offset reaches `reach` or farther. `gains` is 1 where being
// on the arc raises the count: then the arc takes in the bins of its ends, and otherwise not.
static inline void find_arcs(Arcs *restrict arcs, const Offsets *offsets, const float *reaches,
                             const int *gains, float density) {
    for (int lane = 0; lane < LANES; lane++) {
        float x = offsets->x[lane];
        float y = offsets->y[lane];
        float reach = reaches[lane];
        float across_squared = x * x + y * y - reach * reach;
        float across = sqrtf((across_squared + fabsf(across_squared)) / 2);
        float start = angle_of(x * reach + y * across, y * reach - x * across);
        float end = angle_of(x * reach - y * across, y * reach + x * across);

        int has_ends = across_squared > 0;
        int start_bin = (int)(start * density) + 1 - gains[lane];
        int end_bin = (int)(end * density) + gains[lane];
        arcs->start[lane] = start_bin;
        arcs->end[lane] = has_ends ? end_bin : start_bin;
        arcs->wraps[lane] = (has_ends & (start > end)) | (!has_ends & (reach < 0));
    }
}

// Leaves in each bin the change from the one before, and returns the count before the first.
static int count_changes(CutTable *table, Roll roll) {
    int *changes = table->bins;
    memset(changes, 0, (2 * table->bin_count + 2) * sizeof *changes);
    float density = (float)(table->bin_count / HALF_TURN);
    float reach = (float)roll.reach;
    int depth = 0;
    const CircleBlock *end = table->blocks + (table->count + LANES - 1) / LANES;
    for (const CircleBlock *block = table->blocks; block < end; block++) {
        Offsets offsets;
        float near[LANES], far[LANES];
        int is_fruit[LANES], is_bomb[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            float x = offsets.x[lane] = (float)(block->x[lane] - roll.pivot.x);
            float y = offsets.y[lane] = (float)(block->y[lane] - roll.pivot.y);
            float lengths = fabsf(x) + fabsf(y) + fabsf(reach) + fabsf(block->radius[lane]);
            float leant = block->radius[lane] + (lengths * slack_share + least_slack);
            is_bomb[lane] = block->weight[lane] < 0;
            is_fruit[lane] = 1 - is_bomb[lane];
            float radius = leant * (float)(is_fruit[lane] - is_bomb[lane]);
            near[lane] = reach - radius;
            far[lane] = reach + radius;
        }
        // A circle is met where its centre reaches past `near` but not past `far`.
        Arcs reached, passed;
        find_arcs(&reached, &offsets, near, is_fruit, density);
        find_arcs(&passed, &offsets, far, is_bomb, density);
        for (int lane = 0; lane < LANES; lane++) {
            int weight = block->weight[lane];
            depth += (reached.wraps[lane] - passed.wraps[lane]) * weight;
            changes[reached.start[lane]] += weight;
            changes[reached.end[lane]] -= weight;
            changes[passed.start[lane]] -= weight;
            changes[passed.end[lane]] += weight;
        }
    }
    return depth;
}

int ceiling_fill(CutTable *table, Roll roll) {
    int depth = count_changes(table, roll);
    int highest = 0;
    int *end = table->bins + table->bin_count;
    for (int *bin = table->bins; bin < end; bin++) {
        depth += *bin;
        *bin = depth;
        highest = greater_int(highest, depth);
    }
    return lesser_int(highest, table->fruit_count);
}
