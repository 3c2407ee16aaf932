// The cut solvers' correctness and speed, on fresh random scenes, against the plain searches.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/report.h"
#include "core/memory.h"
#include "store/scene_file.h"
#include "support/plain_cuts.h"
#include "support/shell.h"

constexpr int MOST_FRUIT = 20;
constexpr int MOST_BOMBS = 5;
constexpr int ROUNDS = 10;

static void compare_with_brute_force(Rng *rng, SceneKind kind, int scenes) {
    int equal = 0;
    for (int i = 0; i < scenes; i++) {
        Circle circles[MOST_FRUIT + MOST_BOMBS];
        int fruit_count = 1 + rng_below(rng, MOST_FRUIT);
        int bomb_count = i % 2 == 0 ? 0 : 1 + rng_below(rng, MOST_BOMBS);
        CutScene scene = random_scene(rng, kind, circles, fruit_count, bomb_count);
        Cut cut = cut_best(scene, CUT_EXACT, nullptr);
        equal += cut.count == plain_best_count(scene) && cut.bombs == 0;
    }
    char what[80];
    snprintf(what, sizeof what, "exact = brute force, %s scenes", SCENE_KIND_NAMES[kind]);
    report_target(what, "all", equal == scenes, "%d of %d", equal, scenes);
}

static void count_misses(Rng *rng, int fruit_count) {
    const int scenes = 20000;
    int misses[CUT_METHOD_COUNT] = {};
    for (int i = 0; i < scenes; i++) {
        Circle fruit[MOST_FRUIT];
        CutScene scene = random_scene(rng, SCENE_TEXTBOOK, fruit, fruit_count, 0);
        int best = cut_best(scene, CUT_EXACT, nullptr).count;
        for (int method = CUT_CENTRES; method < CUT_METHOD_COUNT; method++) {
            misses[method] += cut_best(scene, method, nullptr).count < best;
        }
    }
    char what[80];
    snprintf(what, sizeof what, "scenes of %d fruit where the best is missed", fruit_count);
    report_figure(what, "centres %.0f%%, fixed %.0f%%", 100.0 * misses[CUT_CENTRES] / scenes,
                  100.0 * misses[CUT_FIXED] / scenes);
}

typedef struct {
    Circle *circles;
    CutScene *scenes;
    int count;
} Batch;

static Batch batch_toss(Rng *rng, int count, int fruit_count, int bomb_count) {
    size_t size = fruit_count + bomb_count;
    Batch batch = {allocate(count * size, sizeof(Circle)), allocate(count, sizeof(CutScene)),
                   count};
    for (int i = 0; i < count; i++) {
        batch.scenes[i] =
            random_scene(rng, SCENE_TEXTBOOK, batch.circles + i * size, fruit_count, bomb_count);
    }
    return batch;
}

static void batch_free(Batch batch) {
    free(batch.circles);
    free(batch.scenes);
}

// Each of these returns the seconds that one scene takes.

static double time_plain(Batch batch) {
    double start = thread_seconds();
    for (int i = 0; i < batch.count; i++) {
        CutLine line;
        plain_centres(batch.scenes[i], &line);
    }
    return (thread_seconds() - start) / batch.count;
}

static double time_method(Batch batch, CutMethod method) {
    double start = thread_seconds();
    for (int i = 0; i < batch.count; i++) {
        cut_best(batch.scenes[i], method, nullptr);
    }
    return (thread_seconds() - start) / batch.count;
}

// One command for the whole batch, with its start, its reading and its printing.
static double time_command(Batch batch) {
    char folder[256];
    const char *made = shell("mktemp -d").out;
    snprintf(folder, sizeof folder, "%.*s", (int)strcspn(made, "\n"), made);
    for (int i = 0; i < batch.count; i++) {
        char path[300];
        Problem problem;
        snprintf(path, sizeof path, "%s/%d.txt", folder, i);
        if (!scene_file_save(batch.scenes[i], path, &problem)) {
            fprintf(stderr, "%s\n", problem.text);
            exit(EXIT_FAILURE);
        }
    }
    double start = children_seconds();
    Outcome outcome = shell("$CARVE solve cut '%s'/*.txt", folder);
    double seconds = (children_seconds() - start) / batch.count;
    bool solved = outcome.status == 0 && count_lines(outcome.out) == batch.count;
    shell("rm -r '%s'", folder);
    return solved ? seconds : NAN;
}

// The contestants take turns, so that a busy spell of the machine falls on all of them.
static void race_in_process(Rng *rng, int fruit_count, int bomb_count, int scenes) {
    double plain = 0;
    double seconds[CUT_METHOD_COUNT] = {};
    for (int round = 0; round < ROUNDS; round++) {
        Batch batch = batch_toss(rng, scenes / ROUNDS, fruit_count, bomb_count);
        plain += time_plain(batch) / ROUNDS;
        for (int method = 0; method < CUT_METHOD_COUNT; method++) {
            seconds[method] += time_method(batch, method) / ROUNDS;
        }
        batch_free(batch);
    }
    char what[80];
    snprintf(what, sizeof what, "microseconds for %d fruit and %d bombs", fruit_count, bomb_count);
    report_figure(what, "exact %.1f, centres %.1f, fixed %.1f; plain centres %.1f",
                  seconds[CUT_EXACT] * 1e6, seconds[CUT_CENTRES] * 1e6, seconds[CUT_FIXED] * 1e6,
                  plain * 1e6);
    if (fruit_count == 20 && bomb_count == 0) {
        report_target("exact against plain centres, 20 fruit", "1x", seconds[CUT_EXACT] <= plain,
                      "%.2fx", plain / seconds[CUT_EXACT]);
    }
}

static void race_command(Rng *rng, int fruit_count, int scenes, int target_ratio) {
    Batch batch = batch_toss(rng, scenes, fruit_count, 0);
    double command = time_command(batch);
    double plain = time_plain(batch);
    batch_free(batch);
    char what[80];
    char target[16];
    snprintf(what, sizeof what, "solve cut against plain centres, %d files of %d", scenes,
             fruit_count);
    snprintf(target, sizeof target, "%dx", target_ratio);
    report_target(what, target, plain >= target_ratio * command, "%.1fx (%.2f against %.1f ms)",
                  plain / command, command * 1e3, plain * 1e3);
}

static void time_one_file(Rng *rng, int fruit_count) {
    Batch batch = batch_toss(rng, 1, fruit_count, 0);
    double seconds = time_command(batch);
    batch_free(batch);
    char what[80];
    snprintf(what, sizeof what, "solve cut, start to end, one file of %d", fruit_count);
    if (fruit_count == CUT_MOST_CIRCLES) {
        report_target(what, "seconds", seconds < 10, "%.2f s", seconds);
    } else {
        report_figure(what, "%.1f ms", seconds * 1e3);
    }
}

int main() {
    Rng rng = rng_seeded(fresh_seed(), 0);
    report_heading("The best cut");
    for (int kind = 0; kind < SCENE_KIND_COUNT; kind++) {
        compare_with_brute_force(&rng, kind, 100'000);
    }
    count_misses(&rng, 5);
    count_misses(&rng, 20);
    race_in_process(&rng, 5, 0, 100'000);
    race_in_process(&rng, 20, 0, 100'000);
    race_in_process(&rng, 20, 3, 100'000);
    race_in_process(&rng, 200, 0, 200);
    race_command(&rng, 200, 500, 10);
    race_command(&rng, 1000, 20, 60);
    time_one_file(&rng, 1);
    time_one_file(&rng, CUT_MOST_CIRCLES);
    return 0;
}
