#include "lab/visit.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "support/check.h"

constexpr int SETTLE_TICKS = 40;
constexpr int MOST_STEERING_TICKS = 2000;

static const struct {
    SDL_Keycode letter;
    SDL_GameControllerButton button;
} INPUTS[ACTION_COUNT] = {
    [ACTION_UP] = {SDLK_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
    [ACTION_DOWN] = {SDLK_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    [ACTION_LEFT] = {SDLK_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    [ACTION_RIGHT] = {SDLK_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    [ACTION_CONFIRM] = {SDLK_RETURN, SDL_CONTROLLER_BUTTON_A},
    [ACTION_BACK] = {SDLK_ESCAPE, SDL_CONTROLLER_BUTTON_B},
    [ACTION_ERASE] = {SDLK_BACKSPACE, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
};

Visit visit_begin(AppOptions options, Device device, LabBench bench, const char *path) {
    App *app = puppet_open(options);
    SceneFile *file = path ? allocate(1, sizeof *file) : nullptr;
    Problem problem;
    if (path && !scene_file_load(file, path, &problem)) {
        fail_msg("%s", problem.text);
    }
    scenes_start(app, lab_scene(app, bench, file, path));
    free(file);
    Visit visit = {app, app->stack.scenes[0].state, device,
                   device == DEVICE_PAD ? puppet_plug_pad(app) : nullptr};
    puppet_run(app, 1);
    return visit;
}

// ---- Keys and buttons ----

static void hold(const Visit *visit, Action action, bool down) {
    if (visit->pad) {
        SDL_JoystickSetVirtualButton(visit->pad, INPUTS[action].button, down);
    } else {
        puppet_key(SDL_GetScancodeFromKey(INPUTS[action].letter), INPUTS[action].letter, down);
    }
}

static void hold_for_a_tick(const Visit *visit, Action action, bool down) {
    hold(visit, action, down);
    puppet_skip(visit->app, 1);
}

void visit_act(const Visit *visit, Action action) {
    hold_for_a_tick(visit, action, true);
    hold_for_a_tick(visit, action, false);
}

// ---- Widgets ----

static int find_widget(const Visit *visit, const char *name) {
    const Menu *menu = &visit->lab->menu;
    for (int i = 0; i < menu->count; i++) {
        if (strcmp(menu->widgets[i].label, console_text(visit->app, name)) == 0) {
            return i;
        }
    }
    fail_msg("there is no control called %s", name);
    return 0;
}

static int after_arrow(Menu menu, int focus, Action arrow) {
    Controls controls = {};
    controls.pressed[arrow] = true;
    menu.focus = focus;
    menu_begin(&menu, &controls);
    return menu.focus;
}

// By arrows alone, so that a control which they cannot reach fails the test.
static void walk_to(const Visit *visit, const char *name) {
    const Menu *menu = &visit->lab->menu;
    if (visit->lab->device != visit->device) {
        visit_act(visit, ACTION_UP);
    }
    int goal = find_widget(visit, name);
    int presses[MOST_WIDGETS] = {}; // one more than it takes from there; 0 if unknown
    Action ways[MOST_WIDGETS] = {};
    presses[goal] = 1;
    for (int known = 1; known < menu->count && !presses[menu->focus]; known++) {
        for (int from = 0; from < menu->count; from++) {
            for (Action arrow = ACTION_UP; arrow <= ACTION_RIGHT && !presses[from]; arrow++) {
                presses[from] = presses[after_arrow(*menu, from, arrow)] == known ? known + 1 : 0;
                ways[from] = arrow;
            }
        }
    }
    for (int left = presses[menu->focus]; left > 1; left--) {
        visit_act(visit, ways[menu->focus]);
    }
    if (menu->focus != goal) {
        fail_msg("the arrows do not reach %s", name);
    }
}

void visit_press(const Visit *visit, const char *name) {
    if (visit->device == DEVICE_POINTER) {
        puppet_click(visit->app,
                     box_centre(visit->lab->menu.widgets[find_widget(visit, name)].box));
    } else {
        walk_to(visit, name);
        visit_act(visit, ACTION_CONFIRM);
    }
    puppet_skip(visit->app, SETTLE_TICKS);
}

void visit_nudge(const Visit *visit, const char *name, int steps) {
    walk_to(visit, name);
    for (int i = 0; i < abs(steps); i++) {
        visit_act(visit, steps > 0 ? ACTION_RIGHT : ACTION_LEFT);
    }
    puppet_skip(visit->app, SETTLE_TICKS);
}

// ---- Pointing ----

// One axis at a time, easing off so as not to overshoot.
static void steer_to(const Visit *visit, Vec2 goal) {
    const Cursor *cursor = &visit->lab->cursor;
    for (int i = 0; i < MOST_STEERING_TICKS && vec2_distance(cursor->at, goal) > 1; i++) {
        Vec2 gap = vec2_sub(goal, cursor->at);
        Action arrow = fabs(gap.x) > 0.6 ? (gap.x > 0 ? ACTION_RIGHT : ACTION_LEFT)
                                         : (gap.y > 0 ? ACTION_DOWN : ACTION_UP);
        double distance = fabs(gap.x) > 0.6 ? fabs(gap.x) : fabs(gap.y);
        hold(visit, arrow, true);
        puppet_skip(visit->app, 1 + (int)(distance / 10));
        hold_for_a_tick(visit, arrow, false);
    }
    assert_between(vec2_distance(cursor->at, goal), 0, 1);
}

void visit_drag(const Visit *visit, Vec2 from, Vec2 to) {
    App *app = visit->app;
    if (visit->device == DEVICE_POINTER) {
        puppet_move(app, from);
        puppet_button(app, from, SDL_BUTTON_LEFT, true);
        puppet_skip(app, 1);
        puppet_move(app, to);
        puppet_skip(app, 1);
        puppet_button(app, to, SDL_BUTTON_LEFT, false);
    } else {
        visit_press(visit, "cursor");
        steer_to(visit, from);
        hold_for_a_tick(visit, ACTION_CONFIRM, true);
        steer_to(visit, to);
        hold_for_a_tick(visit, ACTION_CONFIRM, false);
        visit_act(visit, ACTION_BACK);
    }
    puppet_run(app, SETTLE_TICKS);
}

void visit_erase(const Visit *visit, Vec2 at) {
    if (visit->device == DEVICE_POINTER) {
        puppet_move(visit->app, at);
        puppet_button(visit->app, at, SDL_BUTTON_RIGHT, true);
        puppet_button(visit->app, at, SDL_BUTTON_RIGHT, false);
    } else {
        visit_press(visit, "cursor");
        steer_to(visit, at);
        visit_act(visit, ACTION_ERASE);
        visit_act(visit, ACTION_BACK);
    }
    puppet_skip(visit->app, 2);
}

// ---- Dialogs ----

void visit_enter(const Visit *visit, const char *text) {
    assert_string_equal(puppet_screen(visit->app), "lab path");
    while (*text) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        text += SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        SDL_PushEvent(&event);
        puppet_skip(visit->app, 1);
    }
    puppet_press(visit->app, SDLK_RETURN);
}

void visit_agree(const Visit *visit) {
    assert_string_equal(puppet_screen(visit->app), "lab question");
    if (visit->device == DEVICE_POINTER) {
        puppet_click(visit->app, vec2(740, 398));
    } else {
        visit_act(visit, ACTION_RIGHT);
        visit_act(visit, ACTION_CONFIRM);
        puppet_skip(visit->app, SETTLE_TICKS);
    }
}

// ---- Looking ----

Vec2 visit_fruit(const Visit *visit, int index) {
    const CutBench *bench = &visit->lab->cut;
    return lens_point(&bench->lens, bench->sketch.circles.fruit[index].centre);
}

Readout visit_read(const Visit *visit) {
    Readout readout;
    lab_read(visit->lab, visit->app, &readout);
    return readout;
}
