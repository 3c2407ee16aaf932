// Frames from a round's last tick, through the opening of the results and the coach's analysis.
#include <stdlib.h>

#include "bench/report.h"
#include "bench/stagehand.h"

static void time_coach(RoundPlan plan) {
    App *app = puppet_open((AppOptions){WIDTH, HEIGHT});
    scenes_start(app, play_scene(app, (Kickoff){plan}));
    puppet_run(app, 1);
    puppet_play_round(app, 600);
    // The round was played unseen, so this frame meets its art and shaders for the first time.
    puppet_run(app, 1);
    app->stats.frames = app->stats.work = (Durations){};
    Bare bare = bare_start(app->window.renderer);
    for (int i = 0; i < 10 * TICKS_PER_SECOND; i++) {
        loop_frame(app, 1, 1);
        bare_frames(&bare, i % 6 == 0);
    }
    bare_report(&bare, app, GAME_NAMES[plan.game]);
    double longest = 1000 * durations_percentile(&app->stats.frames, 1);
    report_target("  the longest frame", "under 16.7 ms", longest < 16.7,
                  "%.1f ms; the most work of our own, %.1f ms", longest,
                  1000 * durations_percentile(&app->stats.work, 1));
    app_close(app);
}

int main() {
    setenv("SDL_VIDEODRIVER", "x11", 1);
    report_heading("Frames as the results open and the coach works");
    time_coach((RoundPlan){GAME_FRUIT, FRUIT_ARCADE, 2027});
    time_coach((RoundPlan){GAME_SKI, SKI_ENDLESS, 2027});
    return 0;
}
