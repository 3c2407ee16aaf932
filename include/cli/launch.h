// The commands that open the window, and the flags that they share.
#pragma once

#include "cli/flags.h"

Status launch_title_command(int argc, char **argv);
Status launch_fruit_command(int argc, char **argv);
Status launch_ski_command(int argc, char **argv);
Status launch_cut_bench_command(int argc, char **argv);
Status launch_jump_bench_command(int argc, char **argv);
