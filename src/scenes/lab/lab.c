#include "scenes/lab/lab.h"

#include "core/memory.h"
#include "draw/theme.h"

constexpr Box BACK = {30, 30, 44, 44};
constexpr Box TABS = {82, 30, 220, 44};
constexpr Box CURSOR = {1148, 18, 116, 44};

static const char *const BENCH_NAMES[LAB_BENCH_COUNT] = {"cut", "jump"};

static void open_bench(Lab *lab, App *app, LabBench bench) {
    app->stack.curtain = bench != lab->bench ? 1 : app->stack.curtain;
    lab->bench = bench;
}

static void offer_header(Lab *lab, Console *console) {
    App *app = console->app;
    if (menu_button(&lab->menu, BACK, (Button){.icon = ICON_BACK}) ||
        app_heard_back(app, console->controls)) {
        errands_request(&lab->cut, app, ERRAND_LEAVE);
    }
    for (int bench = 0; bench < LAB_BENCH_COUNT; bench++) {
        if (console_button(console, console_column(TABS, bench, LAB_BENCH_COUNT),
                           BENCH_NAMES[bench], (Button){.primary = bench == (int)lab->bench})) {
            open_bench(lab, app, (LabBench)bench);
        }
    }
}

// A player with a mouse has no use for it. It comes last, so that it renumbers no other widget.
static void offer_cursor(Lab *lab, Console *console) {
    if (lab->device != DEVICE_POINTER &&
        console_button(console, CURSOR, "cursor",
                       (Button){.icon = ICON_ASSIST, .chosen = lab->cursor.out})) {
        lab->cursor = (Cursor){.out = !lab->cursor.out, .at = box_centre(console_picture_box(0))};
    }
}

static void tick(void *state, App *app, const Controls *controls) {
    Lab *lab = state;
    lab->device = controls->device;
    Controls heard = cursor_steer(&lab->cursor, controls);
    Console console = console_begin(app, &lab->menu, &heard);
    errands_tick(&lab->cut, app);
    if (heard.dropped) {
        open_bench(lab, app, LAB_CUT);
        lab->cut.errands.path = path_typed(heard.dropped);
        errands_request(&lab->cut, app, ERRAND_OPEN);
    }
    offer_header(lab, &console);
    if (lab->bench == LAB_CUT) {
        cut_bench_tick(&lab->cut, &console);
    } else {
        jump_bench_tick(&lab->jump, &console);
    }
    offer_cursor(lab, &console);
    app_sound_menu(app, &lab->menu);
    audio_music(app->audio, SONG_TITLE, 0.3);
}

void lab_read(const Lab *lab, const App *app, Readout *readout) {
    if (lab->bench == LAB_CUT) {
        cut_bench_read(&lab->cut, app, readout);
    } else {
        jump_bench_read(&lab->jump, app, readout);
    }
    bool pad = lab->device == DEVICE_PAD;
    if (lab->cursor.out) {
        readout->advice = console_text(app, pad ? "advice_pad" : "advice_keys");
    } else if (lab->device != DEVICE_POINTER) {
        readout->advice = console_text(app, "advice_cursor");
    }
}

static void draw(void *state, App *app, double blend) {
    const Lab *lab = state;
    Readout readout;
    lab_read(lab, app, &readout);
    if (lab->bench == LAB_CUT) {
        cut_bench_draw_picture(&lab->cut, app);
        console_draw(app->canvas, &readout, cut_bench_plot_height(&lab->cut));
        cut_bench_draw_plot(&lab->cut, app);
    } else {
        jump_bench_draw_picture(&lab->jump, app, blend);
        console_draw(app->canvas, &readout, JUMP_PLOT_HEIGHT);
        jump_bench_draw_plot(&lab->jump, app);
    }
    menu_draw(&lab->menu, app->canvas);
    cursor_draw(&lab->cursor, app->canvas);
}

static void leave(void *state, App *) {
    cut_bench_end(&((Lab *)state)->cut);
}

Scene lab_scene(App *app, LabBench bench, const SceneFile *file, const char *path) {
    static const SceneType type = {.name = "lab", .tick = tick, .draw = draw, .leave = leave};
    Lab *lab = allocate(1, sizeof *lab);
    lab->bench = bench;
    lab->menu.focus = 1 + (int)bench;
    cut_bench_start(&lab->cut, file, path);
    if (file) {
        errands_remark(app, file);
    }
    jump_bench_start(&lab->jump, app);
    return (Scene){.type = &type, .state = lab};
}
