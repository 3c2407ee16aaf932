// Takes the pictures of the menus and the coach, in the folder given. A second argument of "zh"
// takes them in Chinese.
#include <stdio.h>
#include <string.h>

#include "scenes/menus/title.h"
#include "screens/puppet.h"

static void shoot(App *app, const char *folder, const char *name) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.png", folder, name);
    puppet_picture(app, path);
}

static void shoot_coach(App *app, const char *folder, RoundPlan plan, int replay_ticks) {
    char name[32];
    scenes_replace_all(app, play_scene(app, (Kickoff){.plan = plan}));
    puppet_run(app, 1);
    puppet_play_round(app, 600);
    puppet_run(app, 25 * TICKS_PER_SECOND);
    snprintf(name, sizeof name, "results-%s", GAME_NAMES[plan.game]);
    shoot(app, folder, name);

    puppet_click(app, vec2(900, 450));
    puppet_run(app, replay_ticks);
    snprintf(name, sizeof name, "replay-%s", GAME_NAMES[plan.game]);
    shoot(app, folder, name);
}

int main(int argc, char **argv) {
    const char *folder = argc > 1 ? argv[1] : ".";
    bool chinese = argc > 2 && strcmp(argv[2], "zh") == 0;
    App *app =
        puppet_open((AppOptions){1280, 720, .language = chinese ? LANGUAGE_ZH : LANGUAGE_EN});
    scenes_start(app, title_scene(app, GAME_SKI));
    puppet_run(app, 400);
    shoot(app, folder, "title");

    shoot_coach(app, folder, (RoundPlan){GAME_FRUIT, FRUIT_ARCADE, 11, false}, 150);
    shoot_coach(app, folder, (RoundPlan){GAME_SKI, SKI_ENDLESS, 11, false}, 150);

    scenes_replace_all(app, play_scene(app, (Kickoff){.plan = {.game = GAME_SKI, .seed = 4}}));
    puppet_run(app, 200);
    puppet_press(app, SDLK_ESCAPE);
    shoot(app, folder, "pause");
    puppet_click(app, vec2(340, 410));
    shoot(app, folder, "settings");

    scenes_replace_all(app, title_scene(app, GAME_FRUIT));
    puppet_run(app, 60);
    puppet_click(app, vec2(560, 678));
    shoot(app, folder, "journal");
    app_close(app);
    return 0;
}
