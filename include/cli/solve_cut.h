// `carve solve cut`: the best cuts of scene files, as JSON.
#pragma once

#include "cli/flags.h"

// argv[0] is "cut".
Status solve_cut_command(int argc, char **argv);
