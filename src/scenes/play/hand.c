#include "scenes/play/hand.h"

#include "draw/ease.h"
#include "platform/stage.h"

constexpr double STICK_BLADE_SPEED = 2.4 * STAGE_HEIGHT;
constexpr double STICK_TRAVEL_SHARE =
    0.6; // with the button up the blade is slower, so that it can be placed
constexpr double STICK_AIM_RATE = 1.4; // of the whole range, a second
constexpr int AIM_MARGIN = 90; // the pointer need not reach the window's edge for a full aim

Hand hand_start() {
    return (Hand){.blade = {STAGE_WIDTH / 2, STAGE_HEIGHT / 2}, .aim = SKI_DEFAULT_AIM};
}

static Vec2 on_field(Vec2 on_stage) {
    return vec2(on_stage.x, STAGE_HEIGHT - on_stage.y);
}

static FruitInput steer_blade(Hand *hand, Vec2 stick, bool held) {
    Vec2 wanted = vec2_scale(stick, STICK_BLADE_SPEED * (held ? 1 : STICK_TRAVEL_SHARE));
    hand->blade_velocity = vec2(ease_follow(hand->blade_velocity.x, wanted.x, 0.04),
                                ease_follow(hand->blade_velocity.y, wanted.y, 0.04));
    Vec2 from = hand->blade;
    Vec2 to = vec2_along(from, hand->blade_velocity, TICK_SECONDS);
    hand->blade = vec2(clamp(to.x, 0, STAGE_WIDTH), clamp(to.y, 0, STAGE_HEIGHT));
    return fruit_input_swipe(on_field(from), on_field(hand->blade), held);
}

static FruitInput follow_pointer(const Pointer *pointer, bool held, bool buttonless) {
    Vec2 path[POINTER_PATH_MOST];
    for (int i = 0; i < pointer->path_count; i++) {
        path[i] = on_field(pointer->path[i]);
    }
    FruitInput input = fruit_input_path(path, pointer->path_count, held);
    input.buttonless = buttonless;
    return input;
}

static SkiInput aim_and_press(Hand *hand, const Controls *controls, bool held) {
    if (controls->pointer.moved) {
        hand->aim = progress(controls->pointer.at.y, STAGE_HEIGHT - AIM_MARGIN, AIM_MARGIN);
    }
    hand->aim = clamp(hand->aim - controls->stick.y * STICK_AIM_RATE * TICK_SECONDS, 0, 1);
    return (SkiInput){held, hand->aim};
}

Input hand_input(Hand *hand, GameKind game, const Controls *controls, bool buttonless) {
    const Pointer *pointer = &controls->pointer;
    bool held = pointer->held || controls->held[ACTION_PLAY];
    hand->armed |= !held || pointer->pressed || controls->pressed[ACTION_PLAY];
    held &= hand->armed;
    if (game == GAME_SKI) {
        return (Input){.ski = aim_and_press(hand, controls, held)};
    }
    hand->steering =
        !pointer->moved && !pointer->held && (hand->steering || vec2_length(controls->stick) > 0);
    return (Input){.fruit = hand->steering ? steer_blade(hand, controls->stick, held)
                                           : follow_pointer(pointer, held, buttonless)};
}
