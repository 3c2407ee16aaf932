#include "assist/cut/ceiling.h"

#include <string.h>

// Fruit are grown and bombs shrunk by this share of the lengths involved: some 80 roundings' worth.
constexpr float SLACK_SHARE = 1e-5F;
constexpr float LEAST_SLACK = 1e-14F;
constexpr float TINY = 1e-36F; // keeps 0 / 0 away when centres coincide

// The arcs of normals along which each centre reaches `reach` or farther from the pivot.
typedef struct {
    float reach[BATCH];
    int inclusive[BATCH]; // 1 where being on the arc raises the count, so its end bins are on it
    float across[BATCH];
    int start[BATCH], end[BATCH];
    int wraps[BATCH]; // 1 if the turn starts on the arc
} Arcs;

// From the pivot to each centre.
typedef struct {
    float x[BATCH], y[BATCH];
} Offsets;

// A circle is met where its centre reaches past `near` but not past `far`.
static void measure(const CutTable *table, int first, Roll roll, Offsets *restrict offsets,
                    Arcs *restrict near, Arcs *restrict far) {
    int quads = cut_table_quads(table, first);
    const int *weights = table->weights + first;
    float reach = (float)roll.reach;
    for (int i = 0; i < quads * 4; i++) {
        float x = offsets->x[i] = (float)(table->xs[first + i] - roll.pivot.x);
        float y = offsets->y[i] = (float)(table->ys[first + i] - roll.pivot.y);
        float radius = table->radii[first + i];
        int is_bomb = weights[i] < 0;
        float slack = (fabsf(x) + fabsf(y) + fabsf(reach) + radius) * SLACK_SHARE + LEAST_SLACK;
        radius += copysignf(slack, (float)weights[i]);
        near->reach[i] = reach - radius;
        far->reach[i] = reach + radius;
        near->inclusive[i] = 1 - is_bomb;
        far->inclusive[i] = is_bomb;
    }
}

static inline float angle_of(float x, float y) {
    return (float)HALF_TURN - copysignf(1 + x / (fabsf(x) + fabsf(y) + TINY), y);
}

static void find_arcs(Arcs *restrict arcs, const Offsets *offsets, int quads, float density) {
    for (int i = 0; i < quads * 4; i++) {
        float x = offsets->x[i];
        float y = offsets->y[i];
        float across_squared = x * x + y * y - arcs->reach[i] * arcs->reach[i];
        arcs->across[i] = sqrtf((across_squared + fabsf(across_squared)) / 2);
    }
    for (int i = 0; i < quads * 4; i++) {
        float x = offsets->x[i];
        float y = offsets->y[i];
        float reach = arcs->reach[i];
        float across = arcs->across[i];
        float start = angle_of(x * reach + y * across, y * reach - x * across);
        float end = angle_of(x * reach - y * across, y * reach + x * across);

        int has_ends = across > 0;
        int start_bin = (int)(start * density) + 1 - arcs->inclusive[i];
        int end_bin = (int)(end * density) + arcs->inclusive[i];
        arcs->start[i] = start_bin;
        arcs->end[i] = start_bin + ((end_bin - start_bin) & -has_ends);
        arcs->wraps[i] = (start > end) | (!has_ends & (reach < 0));
    }
}

// Leaves in each bin the change from the one before, and returns the count before the first.
static int count_changes(CutTable *table, Roll roll) {
    int *changes = table->bins;
    memset(changes, 0, (2 * table->bin_count + 2) * sizeof *changes);
    float density = (float)(table->bin_count / HALF_TURN);
    int depth = 0;
    for (int first = 0; first < table->count; first += BATCH) {
        int quads = cut_table_quads(table, first);
        Offsets offsets;
        Arcs near, far;
        measure(table, first, roll, &offsets, &near, &far);
        find_arcs(&near, &offsets, quads, density);
        find_arcs(&far, &offsets, quads, density);
        const int *weights = table->weights + first;
        for (int i = 0; i < quads * 4; i++) {
            int weight = weights[i];
            depth += (near.wraps[i] - far.wraps[i]) * weight;
            changes[near.start[i]] += weight;
            changes[near.end[i]] -= weight;
            changes[far.start[i]] -= weight;
            changes[far.end[i]] += weight;
        }
    }
    return depth;
}

int cut_ceiling_fill(CutTable *table, Roll roll) {
    return cut_table_add_up_bins(table, table->bin_count, count_changes(table, roll));
}
