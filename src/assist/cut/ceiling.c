#include "assist/cut/ceiling.h"

#include <string.h>

// Fruit are grown and bombs shrunk by this share of the lengths involved: some 80 roundings' worth.
static const float slack_share = 1e-5F;
static const float least_slack = 1e-14F;
static const float tiny = 1e-36F; // keeps 0 / 0 away when centres coincide

// The arcs of normals along which each centre reaches `reach` or farther from the pivot.
typedef struct {
    float reach[BATCH];
    int inclusive[BATCH]; // 1 where being on the arc raises the count, so its end bins are on it
    float across[BATCH];
    int start[BATCH], end[BATCH];
    int wraps[BATCH]; // 1 if the turn starts on the arc
} Arcs;

// A circle is met where its centre reaches past `near` but not past `far`.
typedef struct {
    float x[BATCH], y[BATCH];
    Arcs near, far;
} Batch;

static void measure(Batch *restrict batch, const CutTable *table, int first, int quads, Roll roll) {
    const int *weights = table->weights + first;
    float reach = (float)roll.reach;
    for (int i = 0; i < quads * 4; i++) {
        float x = batch->x[i] = (float)(table->xs[first + i] - roll.pivot.x);
        float y = batch->y[i] = (float)(table->ys[first + i] - roll.pivot.y);
        float radius = table->radii[first + i];
        int is_bomb = weights[i] < 0;
        float slack = (fabsf(x) + fabsf(y) + fabsf(reach) + radius) * slack_share + least_slack;
        radius += copysignf(slack, (float)weights[i]);
        batch->near.reach[i] = reach - radius;
        batch->far.reach[i] = reach + radius;
        batch->near.inclusive[i] = 1 - is_bomb;
        batch->far.inclusive[i] = is_bomb;
    }
}

static inline float angle_of(float x, float y) {
    return (float)HALF_TURN - copysignf(1 + x / (fabsf(x) + fabsf(y) + tiny), y);
}

static void find_arcs(Arcs *restrict arcs, const float *xs, const float *ys, int quads,
                      float density) {
    for (int i = 0; i < quads * 4; i++) {
        float across_squared = xs[i] * xs[i] + ys[i] * ys[i] - arcs->reach[i] * arcs->reach[i];
        arcs->across[i] = sqrtf((across_squared + fabsf(across_squared)) / 2);
    }
    for (int i = 0; i < quads * 4; i++) {
        float x = xs[i];
        float y = ys[i];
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
        int quads = table_quads(table, first);
        Batch batch;
        measure(&batch, table, first, quads, roll);
        find_arcs(&batch.near, batch.x, batch.y, quads, density);
        find_arcs(&batch.far, batch.x, batch.y, quads, density);
        const int *weights = table->weights + first;
        for (int i = 0; i < quads * 4; i++) {
            int weight = weights[i];
            depth += (batch.near.wraps[i] - batch.far.wraps[i]) * weight;
            changes[batch.near.start[i]] += weight;
            changes[batch.near.end[i]] -= weight;
            changes[batch.far.start[i]] -= weight;
            changes[batch.far.end[i]] += weight;
        }
    }
    return depth;
}

int ceiling_fill(CutTable *table, Roll roll) {
    return table_add_up_bins(table, table->bin_count, count_changes(table, roll));
}
