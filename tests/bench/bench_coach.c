// Frames from a round's last tick, through the opening of the results and the coach's analysis.
#include <stdlib.h>

#include "bench/report.h"
#include "bench/stagehand.h"
#include "platform/pacer.h"

static void time_coach(RoundPlan plan) {
    App *app = puppet_open((AppOptions){WIDTH, HEIGHT});
    scenes_start(app, play_scene(app, (Kickoff){plan}));
    puppet_run(app, 1);
    puppet_play_round(app, 600);
    double longest = 0;
    for (int i = 0; i < 15 * TICKS_PER_SECOND; i++) {
        double begun = clock_seconds();
        loop_frame(app, 1, 1);
        longest = greater(longest, (clock_seconds() - begun) * 1000);
    }
    report_target(game_names[plan.game], "under 16.7 ms", longest < 16.7, "%.1f ms", longest);
    app_close(app);
}

int main(void) {
    setenv("SDL_VIDEODRIVER", "x11", 1);
    report_heading("The longest frame as the results open and the coach works");
    time_coach((RoundPlan){GAME_FRUIT, FRUIT_ARCADE, 2027});
    time_coach((RoundPlan){GAME_SKI, SKI_ENDLESS, 2027});
    return 0;
}
