#include "scenes/lab/lab.h"

#include "core/memory.h"
#include "scenes/fruit/board.h"
#include "scenes/menus/title.h"

static void tick(void *state, App *app, const Controls *controls) {
    audio_music(app->audio, SONG_TITLE, 0.3);
    if (app_heard_back(app, controls)) {
        bool cutting = *(LabBench *)state == LAB_CUT;
        scenes_replace_all(app, title_scene(app, cutting ? GAME_FRUIT : GAME_SKI));
    }
}

static void draw(void *state, App *app, double blend) {
    (void)state, (void)blend;
    board_draw(app->canvas, WHITE, vec2(0, 0));
}

Scene lab_scene(App *app, LabBench bench, const SceneFile *file, const char *path) {
    static const SceneType type = {.name = "lab", .tick = tick, .draw = draw};
    (void)app, (void)file, (void)path;
    LabBench *state = allocate(1, sizeof *state);
    *state = bench;
    return (Scene){.type = &type, .state = state};
}
