#include "assist/cut/cut.h"

#include <string.h>

#include "assist/cut/judge.h"
#include "assist/cut/methods.h"

const char *const CUT_METHOD_NAMES[CUT_METHOD_COUNT + 1] = {
    [CUT_EXACT] = "exact", [CUT_CENTRES] = "centres", [CUT_FIXED] = "fixed"};

static ChooseLine *const CHOOSERS[CUT_METHOD_COUNT] = {[CUT_EXACT] = cut_choose_exact,
                                                       [CUT_CENTRES] = cut_choose_centres,
                                                       [CUT_FIXED] = cut_choose_fixed};

static void start(CutTable *table, CutScene scene) {
    cut_table_open(table, scene);
    for (int i = 0; i < scene.fruit_count + scene.bomb_count; i++) {
        table->left_ceilings[i] = scene.fruit_count;
    }
}

static Cut next_cut(CutTable *table, CutScene scene, CutMethod method, bool *taken) {
    CutLine line;
    if (CHOOSERS[method](table, scene, &line)) {
        return cut_judge_at_scale(scene, table->scale, line, taken);
    }
    for (int i = 0; taken && i < scene.fruit_count; i++) {
        taken[i] = false;
    }
    return (Cut){.line.direction = {1, 0}};
}

Cut cut_best(CutScene scene, CutMethod method, bool *taken) {
    CutTable table;
    start(&table, scene);
    Cut cut = next_cut(&table, scene, method, taken);
    cut_table_close(&table);
    return cut;
}

// Clears away the fruit that cut number `cut` has met.
static CutScene take_fruit(CutTable *table, CutScene scene, int cut, int *taken_by) {
    int kept = 0;
    for (int i = 0; i < scene.fruit_count; i++) {
        if (!table->met[i]) {
            table->left[kept] = scene.fruit[i];
            table->left_numbers[kept] = table->left_numbers[i];
            table->left_ceilings[kept++] = table->left_ceilings[i];
        } else if (taken_by) {
            taken_by[table->left_numbers[i]] = cut;
        }
    }
    memmove(table->left_ceilings + kept, table->left_ceilings + scene.fruit_count,
            scene.bomb_count * sizeof(int));
    return (CutScene){table->left, kept, scene.bombs, scene.bomb_count};
}

int cut_sequence(CutScene scene, CutMethod method, Cut *cuts, int most, int *taken_by) {
    CutTable table;
    start(&table, scene);
    for (int i = 0; i < scene.fruit_count; i++) {
        table.left_numbers[i] = i;
        if (taken_by) {
            taken_by[i] = -1;
        }
    }
    int count = 0;
    for (; count < most; count++) {
        Cut cut = next_cut(&table, scene, method, table.met);
        if (cut.count == 0) {
            break;
        }
        cuts[count] = cut;
        scene = take_fruit(&table, scene, count, taken_by);
    }
    cut_table_close(&table);
    return count;
}
