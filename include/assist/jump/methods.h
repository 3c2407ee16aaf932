// Every way to search for a jump, by name and behind one signature. A new search is a file in this
// folder and a row in methods.c, which gives it to `carve solve jump` and its help.
#pragma once

#include "assist/jump/network.h"
#include "assist/jump/pareto.h"

// What some methods need besides the problem, and what they leave besides the answer.
typedef struct {
    const Network *network;
    JumpStyle style;
    Pareto pareto;
} JumpKit;

typedef struct {
    const char *name; // null in the row that ends the table
    JumpAnswer (*solve)(const JumpProblem *problem, JumpKit *kit);
    int usual_flights; // to tell beforehand how long a job will take
    bool uses_network; // and so knows only the game's mountains
    bool finds_front;  // in the kit's `pareto`, and picks from it by the kit's `style`
} JumpMethod;

constexpr int MOST_JUMP_METHODS = 15;

extern const JumpMethod JUMP_METHODS[MOST_JUMP_METHODS + 1]; // the first is the default
