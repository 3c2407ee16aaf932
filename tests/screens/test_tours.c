// Goes through the screens by mouse alone, by keyboard alone and by gamepad alone.
#include <string.h>

#include "scenes/menus/title.h"
#include "screens/puppet.h"
#include "support/check.h"

// A click; or else keys, of which `^ v < >` are the arrows, `!` confirms and `x` goes back.
typedef struct {
    Vec2 click;
    const char *keys;
    int wait; // ticks, afterwards
    const char *screen;
} Step;

static const Step TOUR[] = {
    {{560, 678}, "vv>!", 0, "journal"},    {{840, 100}, ">!", 0, "journal"},
    {{1020, 100}, "x", 0, "title"},        {{716, 678}, ">!", 0, "settings"},
    {{890, 386}, "vvvvv!", 0, "settings"}, // the shake
    {{900, 590}, "vvvv>", 0, "settings"},  // the auto-jump's style
    {{640, 654}, "v!", 0, "title"},        {{860, 520}, "^^!", 0, "play"},
    {{1238, 40}, "x", 0, "pause"},         {{340, 410}, "vv!", 0, "settings"},
    {{640, 654}, "x", 0, "pause"},         {{340, 262}, "^^!", 80 * TICKS_PER_SECOND, "results"},
    {{900, 450}, ">>>^^!", 0, "replay"},   {{984, 58}, "!", 0, "play"},
    {{1238, 40}, "x", 0, "pause"},         {{340, 484}, "vvv!", 0, "replay"},
    {{1180, 58}, ">!", 0, "results"},      {{250, 596}, "<<<!", 0, "play"},
    {{1238, 40}, "x", 0, "pause"},         {{340, 558}, "vvvv!", 0, "title"},
    {{410, 678}, "vv<<<!", 0, "lab"},
};

static void press_keys(App *app, SDL_Joystick *pad, const char *keys) {
    static const char names[] = "^v<>!x";
    static const SDL_Keycode letters[] = {SDLK_UP,    SDLK_DOWN,   SDLK_LEFT,
                                          SDLK_RIGHT, SDLK_RETURN, SDLK_ESCAPE};
    static const SDL_GameControllerButton buttons[] = {
        SDL_CONTROLLER_BUTTON_DPAD_UP,   SDL_CONTROLLER_BUTTON_DPAD_DOWN,
        SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_B};
    for (; *keys; keys++) {
        size_t which = strchr(names, *keys) - names;
        if (pad) {
            puppet_press_pad(app, pad, buttons[which]);
        } else {
            puppet_press(app, letters[which]);
        }
    }
}

static void take_tour(Device device) {
    App *app = puppet_open((AppOptions){});
    scenes_start(app, title_scene(app, GAME_FRUIT));
    SDL_Joystick *pad = device == DEVICE_PAD ? puppet_plug_pad(app) : nullptr;
    puppet_run(app, 2);
    for (int i = 0; i < COUNT_OF(TOUR); i++) {
        if (device == DEVICE_POINTER) {
            puppet_click(app, TOUR[i].click);
        } else {
            press_keys(app, pad, TOUR[i].keys);
        }
        puppet_skip(app, TOUR[i].wait);
        if (strcmp(puppet_screen(app), TOUR[i].screen) != 0) {
            fail_msg("step %d led to %s, not %s", i, puppet_screen(app), TOUR[i].screen);
        }
    }
    assert_false(store_settings(app->store)->shake);
    assert_int_equal(store_settings(app->store)->jump_style, JUMP_STYLE_FAR);
    assert_true(profile_best(store_profile(app->store), (RoundPlan){.game = GAME_SKI}, false) > 0);
    app_close(app);
}

TEST(by_mouse) {
    take_tour(DEVICE_POINTER);
}

TEST(by_keyboard) {
    take_tour(DEVICE_KEYBOARD);
}

TEST(by_gamepad) {
    take_tour(DEVICE_PAD);
}

TEST(a_key_ends_the_demo_and_does_nothing_else) {
    App *app = puppet_open((AppOptions){});
    scenes_start(app, title_scene(app, GAME_FRUIT));
    puppet_run(app, 45 * TICKS_PER_SECOND);
    puppet_press(app, SDLK_RETURN);
    assert_string_equal(puppet_screen(app), "title");
    puppet_press(app, SDLK_RETURN);
    assert_string_equal(puppet_screen(app), "play");
    app_close(app);
}

TEST(options_for_one_run_are_never_saved) {
    App *app = puppet_open((AppOptions){.mute = true, .language = LANGUAGE_ZH});
    Settings settings = app_settings(app);
    settings.music_volume = 10;
    app_change_settings(app, settings);
    const Settings *saved = store_settings(app->store);
    assert_int_equal(saved->music_volume, 10);
    assert_false(saved->muted);
    assert_int_equal(saved->language, LANGUAGE_AUTO);
    assert_true(app_settings(app).muted);

    settings.language = LANGUAGE_EN;
    app_change_settings(app, settings);
    assert_int_equal(saved->language, LANGUAGE_EN);
    assert_string_equal(app_text(app, "menu.done"), "Done");
    app_close(app);
}

TEST(autoplay_goes_on_to_a_new_round_and_sets_no_record) {
    RoundPlan plan = {GAME_FRUIT, FRUIT_ARCADE, 5, false};
    App *app = puppet_open_round((Kickoff){plan, .autoplay = true});
    puppet_run(app, 70 * TICKS_PER_SECOND);
    assert_int_equal(puppet_play(app)->show.round.plan.seed, 6);
    assert_int_equal(profile_best(store_profile(app->store), plan, false), 0);
    assert_int_equal(profile_missions_done(store_profile(app->store), GAME_FRUIT), 0);
    app_close(app);
}

TEST(the_first_round_teaches_once) {
    App *app = puppet_open_round((Kickoff){.plan = {GAME_FRUIT, FRUIT_ZEN, 5, false}});
    assert_true(puppet_play(app)->teaching);
    puppet_play_round(app, 40);
    puppet_press(app, SDLK_r);
    assert_int_not_equal(puppet_play(app)->show.round.plan.seed, 5);
    assert_false(puppet_play(app)->teaching);
    app_close(app);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_mouse),
        cmocka_unit_test(by_keyboard),
        cmocka_unit_test(by_gamepad),
        cmocka_unit_test(a_key_ends_the_demo_and_does_nothing_else),
        cmocka_unit_test(options_for_one_run_are_never_saved),
        cmocka_unit_test(autoplay_goes_on_to_a_new_round_and_sets_no_record),
        cmocka_unit_test(the_first_round_teaches_once),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
