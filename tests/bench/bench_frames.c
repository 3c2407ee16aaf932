// What a frame costs in the real window, against the barest frame that fills it.
#include <time.h>

#include "bench/report.h"
#include "bench/stagehand.h"
#include "platform/pacer.h"

enum { SECONDS = 60, BARE_A_SECOND = 10 };

static void report_spread(const FrameStats *stats) {
    double whole = durations_percentile(&stats->frames, 0.99) * 1000;
    double work = durations_percentile(&stats->work, 0.99) * 1000;
    report_target("p99 frame", "under 16.7 ms", whole < 16.7, "%.1f ms", whole);
    report_target("p99 of our own work", "under 2 ms", work < 2, "%.2f ms", work);
}

// Bare frames are timed in between, in the same window, so both meet the same machine.
static void time_frames(RoundPlan plan) {
    static double bare[SECONDS * BARE_A_SECOND];
    App *app = open_busy_round(plan);
    SDL_Texture *picture = bare_picture(app->window.renderer);
    clock_t ours_busy = 0;
    clock_t bare_busy = 0;
    for (int second = 0; second < SECONDS; second++) {
        clock_t before = clock();
        for (int i = 0; i < TICKS_PER_SECOND; i++) {
            loop_frame(app, 1, 1);
        }
        clock_t between = clock();
        for (int i = 0; i < BARE_A_SECOND; i++) {
            double begun = clock_seconds();
            bare_frame(app->window.renderer, picture);
            bare[second * BARE_A_SECOND + i] = clock_seconds() - begun;
        }
        ours_busy += between - before;
        bare_busy += clock() - between;
    }
    double ours = durations_percentile(&app->stats.frames, 0.5) * 1000;
    double least = percentile(bare, COUNT_OF(bare), 0.5) * 1000;
    report_target("median frame against a bare one", "4x at most", ours <= 4 * least,
                  "%.2fx: %.2f and %.2f ms, %s", ours / least, ours, least,
                  app->window.renderer_name);
    report_figure("the same in mean processor time, over all threads", "%.2fx",
                  (double)ours_busy / (double)bare_busy * BARE_A_SECOND / TICKS_PER_SECOND);
    report_spread(&app->stats);
    app_close(app);
}

int main(int argc, char **argv) {
    for_busy_rounds("Frames", argc > 1 ? argv[1] : NULL, time_frames);
    return 0;
}
