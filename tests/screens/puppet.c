#include "screens/puppet.h"

#include <stdio.h>
#include <stdlib.h>

#include "players/fruit_player.h"
#include "players/ski_player.h"
#include "support/check.h"

constexpr int SETTLE_TICKS = 30;

static void give_up(const Problem *problem) {
    fprintf(stderr, "%s\n", problem->text);
    abort();
}

static char folder[PATH_MAX];

const char *puppet_folder() {
    return folder;
}

App *puppet_open(AppOptions options) {
    const char *scratch = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/carve-XXXXXX", scratch ? scratch : "/tmp");
    assert_non_null(mkdtemp(folder));
    setenv("XDG_DATA_HOME", folder, 1);
    setenv("SDL_VIDEODRIVER", "dummy", 0);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    if (options.width == 0) {
        options.width = 320;
        options.height = 180;
    }
    Problem problem;
    App *app = app_open(options, &problem);
    if (!app) {
        give_up(&problem);
    }
    app->seeds = rng_seeded(1, 0);
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    return app;
}

App *puppet_open_round(Kickoff kickoff) {
    App *app = puppet_open((AppOptions){});
    scenes_start(app, play_scene(app, kickoff));
    return app;
}

void puppet_skip(App *app, int ticks) {
    for (int i = 0; i < ticks; i++) {
        loop_advance(app, 1);
    }
}

void puppet_run(App *app, int ticks) {
    puppet_skip(app, ticks - 1);
    loop_frame(app, 1, 1);
    if (app->canvas->fault.text[0]) {
        give_up(&app->canvas->fault);
    }
}

const char *puppet_screen(const App *app) {
    return scenes_top(app)->name;
}

Play *puppet_play(const App *app) {
    return app->stack.scenes[0].state;
}

static SDL_Point in_window(const App *app, Vec2 at) {
    Stage stage = window_stage(&app->window);
    return (SDL_Point){(int)lround((at.x - stage.visible.x) * stage.scale),
                       (int)lround((at.y - stage.visible.y) * stage.scale)};
}

void puppet_move(App *app, Vec2 to) {
    SDL_Point at = in_window(app, to);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
}

void puppet_button(App *app, Vec2 at, int button, bool down) {
    SDL_Point point = in_window(app, at);
    SDL_PushEvent(&(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = (Uint8)button,
                                          .x = point.x,
                                          .y = point.y}});
}

void puppet_key(SDL_Scancode place, SDL_Keycode letter, bool down) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = down ? SDL_PRESSED : SDL_RELEASED,
                                       .keysym = {.scancode = place, .sym = letter}}});
}

void puppet_window_event(SDL_WindowEventID what) {
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}});
}

void puppet_click(App *app, Vec2 at) {
    puppet_move(app, at);
    puppet_button(app, at, SDL_BUTTON_LEFT, true);
    puppet_skip(app, 2);
    puppet_button(app, at, SDL_BUTTON_LEFT, false);
    puppet_run(app, SETTLE_TICKS);
}

void puppet_press(App *app, SDL_Keycode letter) {
    puppet_key(SDL_GetScancodeFromKey(letter), letter, true);
    puppet_skip(app, 2);
    puppet_key(SDL_GetScancodeFromKey(letter), letter, false);
    puppet_run(app, SETTLE_TICKS);
}

void puppet_play_round(App *app, int seconds) {
    const Round *round = &puppet_play(app)->show.round;
    bool fruit = round->plan.game == GAME_FRUIT;
    FruitPlayer cutter =
        fruit ? fruit_player(&FRUIT_SKILLS[1], &round->now.fruit) : (FruitPlayer){};
    SkiPlayer skier = ski_player(SKI_SKILLS[1], round->plan.seed);
    Vec2 at = vec2(STAGE_WIDTH / 2, STAGE_HEIGHT / 2);
    bool down = false;
    for (int i = 0; i < seconds * TICKS_PER_SECOND && !round_standing(round).over; i++) {
        FruitInput swipe = fruit ? fruit_player_play(&cutter, &round->now.fruit) : (FruitInput){};
        bool held = fruit ? swipe.held : ski_player_play(&skier, &round->now.ski).button;
        if (held != down) {
            puppet_button(app, at, SDL_BUTTON_LEFT, held);
            down = held;
        }
        for (int point = 1; point < swipe.point_count; point++) {
            at = fruit_input_point(&swipe, point);
            at.y = STAGE_HEIGHT - at.y;
            puppet_move(app, at);
        }
        puppet_skip(app, 1);
    }
    puppet_button(app, at, SDL_BUTTON_LEFT, false);
}

SDL_Joystick *puppet_plug_pad(App *app) {
    devices_find_pads();
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    puppet_skip(app, 2);
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
}

void puppet_press_pad(App *app, SDL_Joystick *pad, SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    puppet_skip(app, 2);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    puppet_run(app, SETTLE_TICKS);
}

void puppet_picture(App *app, const char *path) {
    Problem problem;
    if (!loop_save_picture(app, path, &problem)) {
        give_up(&problem);
    }
}
