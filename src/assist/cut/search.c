#include "assist/cut/search.h"

#include "assist/cut/ceiling.h"

// A sweep passes over every circle, so this many is the most that one pivot gets.
constexpr int MOST_SWEEPS = 8;

Search cut_search_begin(int *ceilings, int circle_count, int count_to_beat) {
    for (int i = 0; i < circle_count; i++) {
        ceilings[i] = CUT_MOST_CIRCLES;
    }
    return (Search){.ceilings = ceilings, .count = count_to_beat};
}

void cut_search_along(Search *search, CutTable *table, Vec2 normal) {
    const double past_every_rim = 3;
    Marks *marks = &table->marks;
    cut_marks_begin(marks, -past_every_rim, past_every_rim);
    for (int i = 0; i < table->count; i++) {
        double height = vec2_dot(table->circles[i].centre, normal);
        cut_marks_add(marks, height - table->circles[i].radius, table->weights[i]);
        cut_marks_add(marks, height + table->circles[i].radius, -table->weights[i]);
    }
    CutSpan deepest = cut_marks_deepest(marks);
    if (deepest.depth > search->count) {
        search->count = deepest.depth;
        search->level = (Level){normal, (deepest.from + deepest.to) / 2};
    }
}

// It stops a hair short of the rim, so that the pivot and any twin of it are never in doubt.
static Roll tangent_to(const CutTable *table, int pivot) {
    Circle circle = table->circles[pivot];
    double rim = pivot < table->fruit_count ? circle.radius : -circle.radius;
    return (Roll){circle.centre, rim - CUT_TOUCH / 4};
}

// Sweeps the angles whose bins are above both `floor` and the best so far.
static void sweep(Search *search, CutTable *table, Roll roll, int floor) {
    const int *bins = table->bins;
    for (int first = 0; first < table->bin_count; first++) {
        if (bins[first] <= floor) {
            continue;
        }
        int end = lesser_int(first + table->bin_count / MOST_SWEEPS + 1, table->bin_count);
        int last = end - 1;
        while (bins[last] <= floor) {
            last--;
        }
        cut_roll_mark(table, roll, cut_ceiling_bin_start(table, first),
                      cut_ceiling_bin_start(table, last + 1));
        CutSpan deepest = cut_marks_deepest(&table->marks);
        if (deepest.depth > search->count) {
            search->count = deepest.depth;
            search->level = cut_roll_level(roll, (deepest.from + deepest.to) / 2);
            floor = greater_int(floor, deepest.depth);
        }
        first = last;
    }
}

// Tries the search's pivot if it may still reach `hope`, and returns its new ceiling.
static int try_pivot(Search *search, CutTable *table, int hope, bool *swept_before) {
    Roll roll = tangent_to(table, search->pivot);
    int ceiling = cut_ceiling_fill(table, roll);
    if (ceiling < hope) {
        return ceiling;
    }
    // With no count to beat yet, every angle would pass: look first only at the very best.
    int floor = *swept_before ? search->count : hope - 1;
    *swept_before = true;
    sweep(search, table, roll, floor);
    return greater_int(floor, search->count);
}

bool cut_search_run(Search *search, CutTable *table) {
    int count_to_beat = search->count;
    bool swept_before = search->count > 0;
    for (int hope = table->fruit_count; hope > search->count;) {
        int next_hope = 0;
        for (int tried = 0; tried < table->count && hope > search->count; tried++) {
            int *ceiling = &search->ceilings[search->pivot];
            if (*ceiling >= hope) {
                *ceiling = try_pivot(search, table, hope, &swept_before);
            }
            next_hope = greater_int(next_hope, *ceiling);
            search->pivot = search->pivot + 1 < table->count ? search->pivot + 1 : 0;
        }
        hope = lesser_int(hope - 1, next_hope);
    }
    return search->count > count_to_beat;
}
