// All that a player, auto-jump, a bot or a test can do in one tick of Ski.
#pragma once

typedef struct {
    bool button; // is down
    double aim;  // 0 along the slope, 1 as steep as is allowed
} SkiInput;

#define SKI_DEFAULT_AIM 0.4
#define SKI_NO_INPUT ((SkiInput){false, SKI_DEFAULT_AIM})
