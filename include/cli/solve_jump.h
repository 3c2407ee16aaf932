// `carve solve jump`: searches for the best jump from each take-off, or flies given angles, and
// prints a line of JSON for each. docs/best-jump.md is its reference.
#pragma once

#include "cli/flags.h"

// argv[0] is "jump".
Status solve_jump_command(int argc, char **argv);
