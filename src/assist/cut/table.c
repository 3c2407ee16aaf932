#include "assist/cut/table.h"

#include <assert.h>
#include <stdlib.h>

#include "assist/cut/judge.h"
#include "core/memory.h"

// Finer bins rule out more, and take longer to add up.
static int bins_for(int circle_count) {
    return 2 * circle_count + 48;
}

static void *take(unsigned char **memory, size_t count, size_t size) {
    void *taken = *memory;
    *memory += (count * size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    return taken;
}

void cut_table_open(CutTable *table, CutScene scene) {
    int count = scene.fruit_count + scene.bomb_count;
    assert(count <= CUT_MOST_CIRCLES);
    table->scale = cut_judge_scale(scene);
    table->worth_surveying = true;
    table->least_cramped_count = scene.fruit_count + 1;
    table->heap = count > CUT_SMALL_SCENE ? allocate(count, TABLE_BYTES_A_CIRCLE) : nullptr;

    unsigned char *start = table->heap ? table->heap : table->small;
    unsigned char *memory = start;
    table->circles = take(&memory, count, sizeof(Circle));
    table->weights = take(&memory, count + PADDING, sizeof(int));
    table->xs = take(&memory, count + PADDING, sizeof(double));
    table->ys = take(&memory, count + PADDING, sizeof(double));
    table->radii = take(&memory, count + PADDING, sizeof(float));
    table->centred_xs = take(&memory, count + PADDING, sizeof(float));
    table->centred_ys = take(&memory, count + PADDING, sizeof(float));
    table->bins = take(&memory, 2 * bins_for(count) + 2, sizeof(int));
    table->marks.marks = take(&memory, 4 * count + 1, sizeof(Mark));
    table->marks.spare = take(&memory, 4 * count + 1, sizeof(Mark));
    table->marks.buckets = take(&memory, 4 * count + 1, sizeof(int));
    table->left = take(&memory, count, sizeof(Circle));
    table->part = take(&memory, count, sizeof(Circle));
    table->left_numbers = take(&memory, count, sizeof(int));
    table->left_ceilings = take(&memory, count, sizeof(int));
    table->part_ceilings = take(&memory, count, sizeof(int));
    table->met = take(&memory, count, sizeof(bool));
    assert(memory - start <= greater_int(count, CUT_SMALL_SCENE) * TABLE_BYTES_A_CIRCLE);
}

void cut_table_close(CutTable *table) {
    free(table->heap);
}

static void place(CutTable *table, int index, Circle circle, int weight) {
    table->weights[index] = weight;
    table->xs[index] = circle.centre.x;
    table->ys[index] = circle.centre.y;
    table->radii[index] = (float)circle.radius;
}

static void lay_out(CutTable *table, const Circle *circles, int count, double growth, int weight) {
    double shrink = 1 / table->scale;
    for (int i = 0; i < count; i++) {
        Circle circle = {vec2_scale(circles[i].centre, shrink),
                         greater(circles[i].radius * shrink + growth, 0)};
        table->circles[table->count] = circle;
        place(table, table->count++, circle, weight);
    }
}

void cut_table_load(CutTable *table, CutScene scene, double inset) {
    int count = scene.fruit_count + scene.bomb_count;
    table->bin_count = bins_for(count);
    table->fruit_count = scene.fruit_count;
    table->count = 0;
    // Half the tolerance is for the search, and half for the rounding of its answer.
    lay_out(table, scene.fruit, scene.fruit_count, CUT_TOUCH / 2 - inset, FRUIT_WEIGHT);
    lay_out(table, scene.bombs, scene.bomb_count, CUT_CLEARANCE + inset, BOMB_WEIGHT);
    for (int i = 0; i < PADDING && count > 0; i++) {
        place(table, count + i, table->circles[0], 0);
    }
}

int cut_table_add_up_bins(const CutTable *table, int count, int depth) {
    int *bins = table->bins;
    int highest = 0;
    // In pairs, which halves the wait of each comparison for the one before.
    for (int i = 0; i < count; i += 2) {
        depth += bins[i];
        bins[i] = depth;
        depth += bins[i + 1];
        bins[i + 1] = depth;
        highest = greater_int(highest, greater_int(bins[i], bins[i + 1]));
    }
    // A bomb narrower than a bin goes off it before it comes on, and so counts less than none.
    if (highest >= -BOMB_WEIGHT) {
        highest = 0;
        for (int i = 0; i < count; i++) {
            bins[i] = lesser_int(bins[i], bins[i] & ~BOMB_WEIGHT);
            highest = greater_int(highest, bins[i]);
        }
    }
    return lesser_int(highest, table->fruit_count);
}

CutLine cut_table_line(const CutTable *table, Level level) {
    return (CutLine){vec2_scale(level.normal, level.offset * table->scale),
                     vec2(level.normal.y, -level.normal.x)};
}
