// What a frame costs in the real window, against the barest frame that fills it.
#include "bench/report.h"
#include "bench/stagehand.h"
#include "scenes/menus/title.h"

constexpr int ROUND_SECONDS = 60;
constexpr int TITLE_SECONDS = 10;
constexpr int BARE_A_SECOND = 10;

static Bare run_frames(App *app, int seconds) {
    Bare bare = bare_start(app->window.renderer);
    for (int second = 0; second < seconds; second++) {
        for (int i = 0; i < TICKS_PER_SECOND; i++) {
            loop_frame(app, 1, 1);
        }
        bare_frames(&bare, BARE_A_SECOND);
    }
    return bare;
}

static void time_round(RoundPlan plan) {
    App *app = open_busy_round(plan);
    Bare bare = run_frames(app, ROUND_SECONDS);
    double ratio =
        durations_percentile(&app->stats.frames, 0.5) / durations_percentile(&bare.times, 0.5);
    report_target("median frame against a bare one", "4x at most", ratio <= 4, "%.2fx, %s", ratio,
                  app->window.renderer_name);
    bare_report(&bare, app, "frames");
    double work = durations_percentile(&app->stats.work, 0.99) * 1000;
    report_target("p99 of our own work", "under 2 ms", work < 2, "%.2f ms", work);
    app_close(app);
}

static void time_title(GameKind behind) {
    App *app = puppet_open((AppOptions){WIDTH, HEIGHT});
    scenes_start(app, title_scene(app, behind));
    Bare bare = run_frames(app, TITLE_SECONDS);
    bare_report(&bare, app, GAME_NAMES[behind]);
    app_close(app);
}

int main(int argc, char **argv) {
    for_busy_rounds("Frames", argc > 1 ? argv[1] : nullptr, time_round);
    report_heading("Frames: the title screen, over each game");
    time_title(GAME_FRUIT);
    time_title(GAME_SKI);
    return 0;
}
