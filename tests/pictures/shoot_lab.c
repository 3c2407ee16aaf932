// Takes a picture of each bench of the Lab, in the folder given. A second argument of "zh" takes
// them in Chinese.
#include <string.h>

#include "lab/visit.h"

static void shoot(const Visit *visit, const char *folder, const char *name, int ticks) {
    puppet_run(visit->app, ticks);
    puppet_picture(visit->app, readout_words("%s/%s.png", folder, name).text);
}

int main(int argc, char **argv) {
    const char *folder = argc > 1 ? argv[1] : ".";
    bool chinese = argc > 2 && strcmp(argv[2], "zh") == 0;
    AppOptions options = {1280, 720, .language = chinese ? LANGUAGE_ZH : LANGUAGE_EN};
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", false); // for OpenGL's smooth edges
    Visit visit = visit_begin(options, DEVICE_POINTER, LAB_CUT, nullptr);
    shoot(&visit, folder, "lab-cut", 60);
    visit_press(&visit, "jump");
    shoot(&visit, folder, "lab-jump", 40);
    app_close(visit.app);
    return 0;
}
