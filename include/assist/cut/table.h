// The solvers' work table: a scene scaled into the square ±1, where the tolerances are constants,
// and all the scratch memory that a search of it needs, which is O(n).
#pragma once

#include <stddef.h>

#include "assist/cut/marks.h"

constexpr int TABLE_BYTES_A_CIRCLE = 288;
constexpr int PADDING = 3;

// The points p with p · normal = offset, in the table's units.
typedef struct {
    Vec2 normal;
    double offset;
} Level;

typedef struct {
    double scale; // the scene's units in one of the table's

    // Set by `cut_table_load`. The fruit come first, then the bombs.
    int count, fruit_count;
    Circle *circles;
    int *weights;
    double *xs, *ys; // the circles again, for loops that take four at a time, with padding
    float *radii;
    int bin_count;

    float *centred_xs, *centred_ys; // the survey's
    int *bins;                      // a histogram, with room for twice `bin_count`
    Marks marks;                    // room for four from each circle

    // A place for each circle: the scene that is left in a sequence, and the part of it in one cut.
    Circle *left, *part;
    int *left_numbers, *left_ceilings, *part_ceilings;
    bool *met;

    // What `exact` has learnt, which stays true as fruit are taken away.
    bool worth_surveying;
    int least_cramped_count; // no line takes this many fruit with room to spare

    void *heap;
    alignas(max_align_t) unsigned char small[CUT_SMALL_SCENE * TABLE_BYTES_A_CIRCLE];
} CutTable;

// Makes room for `scene` or any part of it.
void cut_table_open(CutTable *table, CutScene scene);
void cut_table_close(CutTable *table);

// Lays out a scene with the tolerances applied, and then each fruit shrunk and each bomb grown by
// `inset`, in the table's units. A line that cuts those has that much margin in the scene.
void cut_table_load(CutTable *table, CutScene scene, double inset);

// Turns an even `count` of bins from changes into running totals that start from `depth`. Returns
// the highest, held to the number of fruit.
int cut_table_add_up_bins(const CutTable *table, int count, int depth);

// The same line in the scene's units.
CutLine cut_table_line(const CutTable *table, Level level);

// The hot loops take circles in batches, with one short loop for each step and a count that is
// plainly a multiple of four. That lets the compiler use vectors at -O2.
constexpr int BATCH = 64;

// How many fours there are in the batch that starts at circle `first`.
static inline int cut_table_quads(const CutTable *table, int first) {
    return (lesser_int(table->count - first, BATCH) + 3) / 4;
}
