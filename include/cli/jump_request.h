// What a call of `carve solve jump` asks for, read from its flags and checked.
#pragma once

#include "assist/jump/pareto.h"
#include "cli/flags.h"

// The searches that --method names, then the two ways of flying with no search.
typedef enum {
    JUMP_BY_GLOBAL,
    JUMP_BY_GRADIENT,
    JUMP_BY_TWO_STAGE,
    JUMP_BY_PARETO,
    JUMP_BY_NEURAL,
    JUMP_BY_ANGLE,
    JUMP_BY_CURVE,
} JumpMethod;

enum { CURVE_INTERVALS = 600 };

typedef struct {
    JumpProblem problem; // at the first take-off
    double spacing;
    int takeoffs;
    JumpMethod method;
    const char *method_name;
    JumpStyle style;
    double angle, hold;
    bool hold_given, trace;
} JumpRequest;

Call jump_request_read(JumpRequest *request, int argc, char **argv);
