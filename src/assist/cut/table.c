#include "assist/cut/table.h"

#include <assert.h>
#include <stdlib.h>

#include "assist/cut/judge.h"
#include "core/memory.h"

// Finer bins rule out more, and take longer to add up.
static int bins_for(int circle_count) {
    return 2 * circle_count + 16;
}

static void *take(unsigned char **memory, size_t count, size_t size) {
    void *taken = *memory;
    *memory += (count * size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    return taken;
}

void table_open(CutTable *table, CutScene scene) {
    int count = scene.fruit_count + scene.bomb_count;
    assert(count <= CUT_MOST_CIRCLES);
    table->scale = judge_scale(scene);
    table->heap = count > CUT_SMALL_SCENE ? allocate(count, TABLE_BYTES_A_CIRCLE) : NULL;

    unsigned char *start = table->heap ? table->heap : table->small;
    unsigned char *memory = start;
    table->circles = take(&memory, count, sizeof(Circle));
    table->blocks = take(&memory, count / LANES + 1, sizeof(CircleBlock));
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

void table_close(CutTable *table) {
    free(table->heap);
}

static void lay_out(CutTable *table, const Circle *circles, int count, double growth, int weight) {
    double shrink = 1 / table->scale;
    for (int i = 0; i < count; i++, table->count++) {
        Vec2 centre = vec2_scale(circles[i].centre, shrink);
        double radius = greater(circles[i].radius * shrink + growth, 0);
        table->circles[table->count] = (Circle){centre, radius};

        CircleBlock *block = &table->blocks[table->count / LANES];
        int lane = table->count % LANES;
        block->x[lane] = centre.x;
        block->y[lane] = centre.y;
        block->radius[lane] = (float)(weight == BOMB_WEIGHT ? -radius : radius);
        block->weight[lane] = weight;
    }
}

void table_load(CutTable *table, CutScene scene, double inset) {
    int count = scene.fruit_count + scene.bomb_count;
    table->blocks[count / LANES] = (CircleBlock){0};
    table->bin_count = bins_for(count);
    table->fruit_count = scene.fruit_count;
    table->count = 0;
    // Half the tolerance is for the search, and half for the rounding of its answer.
    lay_out(table, scene.fruit, scene.fruit_count, CUT_TOUCH / 2 - inset, FRUIT_WEIGHT);
    lay_out(table, scene.bombs, scene.bomb_count, CUT_CLEARANCE + inset, BOMB_WEIGHT);
}

CutLine table_line(const CutTable *table, Level level) {
    return (CutLine){vec2_scale(level.normal, level.offset * table->scale),
                     vec2(level.normal.y, -level.normal.x)};
}
