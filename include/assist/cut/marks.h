// Stabbing intervals on one axis, which is what a cut comes down to once its direction or a tangent
// circle is chosen. A circle leaves a mark where it starts to be met and another where it stops.
#pragma once

#include "assist/cut/cut.h"

// One bomb outweighs all the fruit there can be, and its weight leaves the bits of their count
// alone.
constexpr int FRUIT_WEIGHT = 1;
constexpr int BOMB_WEIGHT = -(1 << 16);

typedef struct {
    double at;
    int change;
} Mark;

typedef struct {
    double from, to;
    int depth; // the weight met at `from`, before any mark
    Mark *marks;
    int count;
    Mark *spare;  // room to sort in, as long as `marks`
    int *buckets; // likewise, and one more
} Marks;

typedef struct {
    double from, to;
    int depth;
} CutSpan;

static inline void cut_marks_begin(Marks *marks, double from, double to) {
    marks->from = from;
    marks->to = to;
    marks->depth = marks->count = 0;
}

// Marks come in no order that a processor could predict, hence no branches.
static inline void cut_marks_add(Marks *marks, double at, int change) {
    marks->marks[marks->count] = (Mark){at, change};
    marks->count += (at > marks->from) & (at < marks->to);
    marks->depth += (at <= marks->from) * change;
}

// The widest of the deepest spans between marks. Sorts them.
CutSpan cut_marks_deepest(Marks *marks);

// Sorts the marks and turns each change into the depth after it, for `cut_marks_depth_at`.
void cut_marks_accumulate(Marks *marks);
int cut_marks_depth_at(const Marks *marks, double at);
