#include "assist/cut/marks.h"

#include <limits.h>
#include <string.h>

constexpr int FEW_MARKS = 24;
constexpr int MOST_CROWDS = 4 * CUT_MOST_CIRCLES / FEW_MARKS;

typedef struct {
    int start, count;
} Crowd;

// Deals a crowd into as many even buckets, and leaves in `buckets` where each one ends. False if
// its marks are all in one place.
static bool deal(const Marks *marks, Crowd crowd) {
    Mark *own = marks->marks + crowd.start;
    double least = own[0].at;
    double most = own[0].at;
    for (int i = 1; i < crowd.count; i++) {
        least = lesser(least, own[i].at);
        most = greater(most, own[i].at);
    }
    double density = (crowd.count - 1) / (most - least);
    if (isinf(density)) {
        return false;
    }
    int *buckets = marks->buckets;
    memset(buckets, 0, (crowd.count + 1) * sizeof *buckets);
    for (int i = 0; i < crowd.count; i++) {
        buckets[(int)((own[i].at - least) * density) + 1]++;
    }
    for (int i = 0; i < crowd.count; i++) {
        buckets[i + 1] += buckets[i];
    }
    for (int i = 0; i < crowd.count; i++) {
        marks->spare[buckets[(int)((own[i].at - least) * density)]++] = own[i];
    }
    memcpy(own, marks->spare, crowd.count * sizeof *own);
    return true;
}

static void insertion_sort(Mark *marks, int count) {
    for (int i = 1; i < count; i++) {
        Mark moving = marks[i];
        int place = i;
        for (; place > 0 && marks[place - 1].at > moving.at; place--) {
            marks[place] = marks[place - 1];
        }
        marks[place] = moving;
    }
}

// A bucket sort, where `qsort` would allocate and take several times as long. Crowded buckets are
// dealt again, until no mark is more than a few places from home.
static void sort(const Marks *marks) {
    Crowd crowds[MOST_CROWDS];
    crowds[0] = (Crowd){0, marks->count};
    for (int waiting = marks->count > FEW_MARKS; waiting > 0;) {
        Crowd crowd = crowds[--waiting];
        if (!deal(marks, crowd)) {
            continue;
        }
        for (int bucket = 0, start = 0; bucket < crowd.count; start = marks->buckets[bucket++]) {
            if (marks->buckets[bucket] - start > FEW_MARKS) {
                crowds[waiting++] = (Crowd){crowd.start + start, marks->buckets[bucket] - start};
            }
        }
    }
    insertion_sort(marks->marks, marks->count);
}

CutSpan cut_marks_deepest(Marks *marks) {
    sort(marks);
    marks->marks[marks->count] = (Mark){marks->to, 0};
    CutSpan deepest = {.depth = INT_MIN};
    CutSpan here = {.to = marks->from, .depth = marks->depth};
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

void cut_marks_accumulate(Marks *marks) {
    sort(marks);
    for (int i = 0, depth = marks->depth; i < marks->count; i++) {
        depth += marks->marks[i].change;
        marks->marks[i].change = depth;
    }
}

int cut_marks_depth_at(const Marks *marks, double at) {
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
