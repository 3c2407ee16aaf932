// Ways in which input goes wrong in games like this, tried on the real app.
#include <string.h>

#include "screens/puppet.h"
#include "support/check.h"

static const Kickoff ZEN = {.plan = {GAME_FRUIT, FRUIT_ZEN, 3, false}};
static const Kickoff SKI = {.plan = {GAME_SKI, SKI_ENDLESS, 3, false}};

static const FruitGame *fruit_of(const App *app) {
    return &puppet_play(app)->show.round.now.fruit;
}

static const SkiGame *ski_of(const App *app) {
    return &puppet_play(app)->show.round.now.ski;
}

// Waits for a fruit to be well up, and says where it is on the stage.
static Vec2 await_fruit(App *app) {
    for (;; puppet_skip(app, 1)) {
        for (int i = 0; i < FRUIT_SLOTS; i++) {
            const Fruit *fruit = &fruit_of(app)->fruit[i];
            if (fruit->flying && fruit->position.y > 250) {
                return vec2(fruit->position.x, STAGE_HEIGHT - fruit->position.y);
            }
        }
    }
}

// Within one tick.
static void flick_through(App *app, Vec2 at) {
    puppet_button(app, vec2(at.x - 300, at.y), SDL_BUTTON_LEFT, true);
    puppet_move(app, vec2(at.x + 300, at.y));
    puppet_button(app, vec2(at.x + 300, at.y), SDL_BUTTON_LEFT, false);
}

TEST(a_swipe_in_one_motion_event_cuts_in_a_window_of_any_shape) {
    const SDL_Point sizes[] = {{320, 180}, {1600, 500}, {600, 900}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        App *app = puppet_open_round(ZEN);
        SDL_SetWindowSize(app->window.handle, sizes[i].x, sizes[i].y);
        puppet_run(app, 1);
        assert_int_equal(app->canvas->stage.pixel_width, sizes[i].x);
        flick_through(app, await_fruit(app));
        puppet_run(app, 2);
        assert_true(fruit_of(app)->tally.cut > 0);

        puppet_move(app, vec2(1180, 700));
        puppet_run(app, 1);
        assert_near(vec2_distance(fruit_of(app)->blade.position, vec2(1180, 20)), 0, 3);
        app_close(app);
    }
}

TEST(the_way_to_a_press_and_on_from_a_release_cuts_nothing) {
    App *app = puppet_open_round(ZEN);
    Vec2 at = await_fruit(app);
    puppet_move(app, vec2(at.x - 300, at.y));
    puppet_move(app, vec2(at.x + 300, at.y));
    puppet_button(app, vec2(at.x + 300, at.y), SDL_BUTTON_LEFT, true);
    puppet_button(app, vec2(at.x + 300, at.y), SDL_BUTTON_LEFT, false);
    puppet_move(app, vec2(at.x - 300, at.y));
    puppet_run(app, 3);
    assert_int_equal(fruit_of(app)->tally.cut, 0);
    app_close(app);
}

TEST(a_slow_frame_shares_the_path_among_its_ticks) {
    App *app = puppet_open_round(ZEN);
    puppet_button(app, vec2(400, 100), SDL_BUTTON_LEFT, true);
    puppet_move(app, vec2(440, 100));
    puppet_move(app, vec2(520, 100));
    loop_frame(app, 3, 1);
    assert_true(fruit_of(app)->blade.live);
    assert_near(fruit_of(app)->blade.speed, 40 * TICKS_PER_SECOND, 20);
    app_close(app);
}

TEST(the_trail_gets_the_pointer_in_a_frame_with_no_tick) {
    App *app = puppet_open_round(ZEN);
    SDL_SetWindowSize(app->window.handle, (int)STAGE_WIDTH, (int)STAGE_HEIGHT);
    puppet_run(app, 40); // until the picture has faded in
    puppet_button(app, vec2(200, 100), SDL_BUTTON_LEFT, true);
    puppet_move(app, vec2(600, 100));
    loop_frame(app, 0, 0.5);
    uint32_t pixel = 0;
    SDL_RenderReadPixels(app->window.renderer, &(SDL_Rect){590, 100, 1, 1}, SDL_PIXELFORMAT_RGB888,
                         &pixel, sizeof pixel);
    assert_true((pixel & 0xff) > 150); // the board has next to no blue
    app_close(app);
}

TEST(another_button_does_not_keep_a_stroke_alive) {
    App *app = puppet_open_round(ZEN);
    puppet_button(app, vec2(100, 100), SDL_BUTTON_LEFT, true);
    puppet_button(app, vec2(100, 100), SDL_BUTTON_RIGHT, true);
    puppet_button(app, vec2(-50, 100), SDL_BUTTON_LEFT, false);
    puppet_run(app, 2);
    assert_false(puppet_play(app)->show.round.input.fruit.held);
    app_close(app);
}

TEST(losing_focus_ends_the_stroke_and_pauses_every_timer) {
    App *app = puppet_open_round((Kickoff){.plan = {GAME_FRUIT, FRUIT_ARCADE, 3, false}});
    puppet_play_round(app, 12);
    puppet_button(app, vec2(100, 100), SDL_BUTTON_LEFT, true);
    puppet_run(app, 1);
    static FruitGame before;
    memcpy(&before, fruit_of(app), sizeof before);

    puppet_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    puppet_run(app, 300);
    assert_string_equal(puppet_screen(app), "pause");
    assert_memory_equal(&before, fruit_of(app), sizeof before);

    puppet_press(app, SDLK_ESCAPE);
    assert_string_equal(puppet_screen(app), "play");
    assert_false(puppet_play(app)->show.round.input.fruit.held);
    app_close(app);
}

TEST(losing_focus_does_not_pause_the_bot) {
    App *app = puppet_open_round((Kickoff){SKI.plan, .autoplay = true});
    puppet_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    puppet_run(app, 5);
    assert_string_equal(puppet_screen(app), "play");
    app_close(app);
}

TEST(swiping_on_after_the_end_changes_no_score) {
    App *app = puppet_open_round((Kickoff){.plan = {GAME_FRUIT, FRUIT_CLASSIC, 3, false}});
    flick_through(app, await_fruit(app));
    while (!puppet_play(app)->finished) {
        puppet_skip(app, 1);
    }
    int score = fruit_of(app)->score;
    for (int i = 0; i < 80; i++) {
        flick_through(app, vec2(640, 100 + 7 * i));
        puppet_skip(app, 1);
    }
    assert_true(score > 0);
    assert_int_equal(fruit_of(app)->score, score);
    assert_int_equal(
        profile_best(store_profile(app->store), puppet_play(app)->show.round.plan, false), score);
    app_close(app);
}

TEST(a_tap_on_a_touch_screen_is_one_action) {
    App *app = puppet_open_round(SKI);
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = SDL_FINGERDOWN, .x = 0.05F, .y = 0.95F}});
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = SDL_FINGERUP, .x = 0.05F, .y = 0.95F}});
    puppet_click(app, vec2(64, 684)); // as SDL also reports it
    assert_true(puppet_play(app)->show.round.assist);
    assert_int_equal(ski_of(app)->tally.jumps, 0);
    app_close(app);
}

TEST(keys_work_on_french_and_russian_layouts) {
    App *app = puppet_open_round(SKI);
    const Round *round = &puppet_play(app)->show.round;
    puppet_key(SDL_SCANCODE_A, SDLK_q, true);
    puppet_run(app, 1);
    assert_false(round->autoplay);
    puppet_key(SDL_SCANCODE_Q, SDLK_a, true);
    puppet_key(SDL_SCANCODE_H, 0x440, true);
    puppet_run(app, 1);
    assert_true(round->autoplay);
    assert_true(round->assist);
    assert_false(SDL_IsTextInputActive()); // or an input method would swallow them
    app_close(app);
}

TEST(the_key_that_resumes_does_not_jump) {
    App *app = puppet_open_round(SKI);
    puppet_press(app, SDLK_p);
    puppet_press(app, SDLK_SPACE);
    assert_string_equal(puppet_screen(app), "play");
    assert_int_equal(ski_of(app)->tally.jumps, 0);
    puppet_press(app, SDLK_SPACE);
    assert_int_equal(ski_of(app)->tally.jumps, 1);
    app_close(app);
}

TEST(a_worn_stick_does_not_drift_and_an_unplugged_pad_lets_go) {
    App *app = puppet_open_round(SKI);
    const Round *round = &puppet_play(app)->show.round;
    SDL_Joystick *pad = puppet_plug_pad(app);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -32767 * 15 / 100);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    puppet_run(app, 20);
    assert_true(round->input.ski.button);
    assert_near(round->input.ski.aim, SKI_DEFAULT_AIM, 0);

    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    puppet_run(app, 5);
    assert_string_equal(puppet_screen(app), "pause");
    pad = puppet_plug_pad(app);
    puppet_press_pad(app, pad, SDL_CONTROLLER_BUTTON_START);
    assert_string_equal(puppet_screen(app), "play");
    assert_false(round->input.ski.button);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -32767);
    puppet_run(app, 30);
    assert_near(round->input.ski.aim, 1, 0);
    app_close(app);
}

TEST(the_stick_moves_the_blade_and_a_cuts) {
    App *app = puppet_open_round(ZEN);
    SDL_Joystick *pad = puppet_plug_pad(app);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    for (int sweep = 0; sweep < 10; sweep++) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, sweep % 2 ? 32767 : -32767);
        puppet_skip(app, 40);
    }
    assert_true(fruit_of(app)->tally.cut > 0);
    app_close(app);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swipe_in_one_motion_event_cuts_in_a_window_of_any_shape),
        cmocka_unit_test(the_way_to_a_press_and_on_from_a_release_cuts_nothing),
        cmocka_unit_test(a_slow_frame_shares_the_path_among_its_ticks),
        cmocka_unit_test(the_trail_gets_the_pointer_in_a_frame_with_no_tick),
        cmocka_unit_test(another_button_does_not_keep_a_stroke_alive),
        cmocka_unit_test(losing_focus_ends_the_stroke_and_pauses_every_timer),
        cmocka_unit_test(losing_focus_does_not_pause_the_bot),
        cmocka_unit_test(swiping_on_after_the_end_changes_no_score),
        cmocka_unit_test(a_tap_on_a_touch_screen_is_one_action),
        cmocka_unit_test(keys_work_on_french_and_russian_layouts),
        cmocka_unit_test(the_key_that_resumes_does_not_jump),
        cmocka_unit_test(a_worn_stick_does_not_drift_and_an_unplugged_pad_lets_go),
        cmocka_unit_test(the_stick_moves_the_blade_and_a_cuts),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
