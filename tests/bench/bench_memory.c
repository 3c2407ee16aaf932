// Whether the real window allocates as it plays, and how much it holds after an hour.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/report.h"
#include "bench/stagehand.h"
#include "support/shell.h"

// Ours, SDL's and libc's, on this thread.
static thread_local long allocations;

// NOLINTBEGIN(bugprone-reserved-identifier,readability-*): glibc's own entry points
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *old, size_t size);

void *malloc(size_t size) {
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *old, size_t size) {
    allocations++;
    return __libc_realloc(old, size);
}
// NOLINTEND(bugprone-reserved-identifier,readability-*)

static double resident_megabytes() {
    Outcome outcome = shell("awk '/^VmRSS/ {print $2}' /proc/%d/status", getpid());
    return strtod(outcome.out, nullptr) / 1024;
}

static double bare_megabytes() {
    setenv("SDL_VIDEODRIVER", "x11", 1);
    Window window;
    Problem problem;
    if (!window_open(&window, (WindowWish){"Bare", WIDTH, HEIGHT}, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        exit(1);
    }
    Bare frames = bare_start(window.renderer);
    bare_frames(&frames, TICKS_PER_SECOND);
    double megabytes = resident_megabytes();
    window_close(&window);
    return megabytes;
}

static void count_allocations(RoundPlan plan) {
    App *app = open_busy_round(plan);
    puppet_run(app, TICKS_PER_SECOND);
    int allocating = 0;
    int uploading = 0;
    for (int i = TICKS_PER_SECOND; i < 45 * TICKS_PER_SECOND; i++) {
        long allocated = allocations;
        long uploaded = app->canvas->uploads;
        loop_advance(app, 1);
        loop_build_frame(app, 1);
        allocating += allocations > allocated;
        uploading += app->canvas->uploads > uploaded;
        canvas_flush(app->canvas);
        SDL_RenderPresent(app->window.renderer);
    }
    report_target("frames in which our work allocates; uploads", "none",
                  allocating + uploading == 0, "%d; %d", allocating, uploading);
    app_close(app);
}

static double bare;

// Every tick is run, and one frame in 120 is drawn.
static void watch_memory(RoundPlan plan) {
    App *app = open_busy_round(plan);
    double megabytes[60];
    for (int minute = 0; minute < COUNT_OF(megabytes); minute++) {
        for (int i = 0; i < 30; i++) {
            puppet_run(app, 2 * TICKS_PER_SECOND);
        }
        megabytes[minute] = resident_megabytes() - bare;
    }
    double early = megabytes[14];
    double late = megabytes[59];
    double most = percentile(megabytes, COUNT_OF(megabytes), 1);
    report_target("memory beyond the bare frame's, at most", "under 100 MB", most < 100, "%.0f MB",
                  most);
    report_target("its growth from minute 15 to minute 60", "flat", late - early < 2, "%.1f MB",
                  late - early);
    app_close(app);
}

static void measure(RoundPlan plan) {
    count_allocations(plan);
    watch_memory(plan);
}

int main(int argc, char **argv) {
    bare = bare_megabytes();
    for_busy_rounds("Memory", argc > 1 ? argv[1] : nullptr, measure);
    return 0;
}
