// All that a player, auto-jump, a bot or a test can do in one tick of Ski.
#pragma once

typedef struct {
    bool button; // is down
    double aim;  // 0 along the slope, 1 as steep as is allowed
} SkiInput;

constexpr double SKI_DEFAULT_AIM = 0.4;
constexpr SkiInput SKI_NO_INPUT = {false, SKI_DEFAULT_AIM};
