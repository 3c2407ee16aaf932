// The table of commands, and the choice among them.
#pragma once

#include "cli/flags.h"

// Takes the program's own arguments.
Status commands_run(int argc, char **argv);
