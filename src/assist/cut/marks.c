#include "assist/cut/marks.h"

#include <limits.h>
#include <string.h>

enum { FEW_MARKS = 24 };

// A plain insertion sort for the few marks that most buckets hold, and still quick for a crowd.
static void shell_sort(Mark *marks, int count) {
    int gap = 1;
    while (gap * FEW_MARKS < count) {
        gap = 3 * gap + 1;
    }
    for (; gap > 0; gap /= 3) {
        for (int i = gap; i < count; i++) {
            Mark moving = marks[i];
            int place = i;
            for (; place >= gap && marks[place - gap].at > moving.at; place -= gap) {
                marks[place] = marks[place - gap];
            }
            marks[place] = moving;
        }
    }
}

// Deals the marks into as many even buckets, and leaves in `buckets` where each one ends.
static void deal(Marks *marks) {
    int count = marks->count;
    double least = marks->to;
    double most = marks->from;
    for (int i = 0; i < count; i++) {
        least = lesser(least, marks->marks[i].at);
        most = greater(most, marks->marks[i].at);
    }
    double density = (count - 1) / greater(most - least, CUT_TOUCH);

    int *buckets = marks->buckets;
    memset(buckets, 0, (count + 1) * sizeof *buckets);
    for (int i = 0; i < count; i++) {
        buckets[(int)((marks->marks[i].at - least) * density) + 1]++;
    }
    for (int i = 0; i < count; i++) {
        buckets[i + 1] += buckets[i];
    }
    Mark *dealt = marks->spare;
    for (int i = 0; i < count; i++) {
        dealt[buckets[(int)((marks->marks[i].at - least) * density)]++] = marks->marks[i];
    }
    marks->spare = marks->marks;
    marks->marks = dealt;
}

static void sort(Marks *marks) {
    if (marks->count <= FEW_MARKS) {
        shell_sort(marks->marks, marks->count);
        return;
    }
    deal(marks);
    // Neighbouring buckets are sorted together, which saves a call for each.
    for (int bucket = 0, start = 0; start < marks->count; bucket++) {
        int end = marks->buckets[bucket];
        if (end - start >= FEW_MARKS / 2 || end == marks->count) {
            shell_sort(marks->marks + start, end - start);
            start = end;
        }
    }
}

Stretch marks_deepest(Marks *marks) {
    sort(marks);
    marks->marks[marks->count] = (Mark){marks->to, 0};
    Stretch deepest = {.depth = INT_MIN};
    Stretch here = {.to = marks->from, .depth = marks->depth};
    for (int i = 0; i <= marks->count; i++) {
        here.from = here.to;
        here.to = marks->marks[i].at;
        if (here.depth >= deepest.depth) {
            double width_to_beat = here.depth > deepest.depth ? 0 : deepest.to - deepest.from;
            deepest = here.to - here.from > width_to_beat ? here : deepest;
        }
        here.depth += marks->marks[i].change;
    }
    return deepest;
}

void marks_accumulate(Marks *marks) {
    sort(marks);
    for (int i = 0, depth = marks->depth; i < marks->count; i++) {
        depth += marks->marks[i].change;
        marks->marks[i].change = depth;
    }
}

int marks_depth_at(const Marks *marks, double at) {
    int passed = 0;
    for (int ahead = marks->count; passed < ahead;) {
        int middle = (passed + ahead) / 2;
        if (marks->marks[middle].at <= at) {
            passed = middle + 1;
        } else {
            ahead = middle;
        }
    }
    return passed > 0 ? marks->marks[passed - 1].change : marks->depth;
}
