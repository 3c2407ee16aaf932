// `carve simulate`: whole rounds, played by a bot with no window.
#pragma once

#include "cli/flags.h"
#include "cli/json.h"
#include "round/round.h"

Status simulate_fruit_command(int argc, char **argv);
Status simulate_ski_command(int argc, char **argv);

// The fields that describe a round, apart from `ticks`. `--stats` prints them too.
void simulate_write_round(Json *json, RoundPlan plan, const char *player, const World *world);
