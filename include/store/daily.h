// The daily challenge: each game's first mode, on a seed that is the local date.
#pragma once

#include <time.h>

#include "round/round.h"

constexpr int LAST_DATE = 99991231;

// YYYYMMDD, in the player's time zone.
int daily_date(time_t moment);

RoundPlan daily_plan(GameKind game, int date);
