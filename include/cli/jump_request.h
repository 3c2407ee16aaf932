// What a call of `carve solve jump` asks for, read from its flags and checked.
#pragma once

#include "assist/jump/methods.h"
#include "cli/flags.h"

typedef struct {
    JumpProblem problem; // at the first take-off
    double spacing;
    int takeoffs;
    const char *method_name;
    const JumpMethod *search; // or null, to fly the angles below
    JumpStyle style;
    double first_angle, angle_spacing;
    int lines; // for each take-off: one for a search, or one for each angle
    double hold;
    bool hold_given, trace;
} JumpRequest;

Call jump_request_read(JumpRequest *request, int argc, char **argv);
