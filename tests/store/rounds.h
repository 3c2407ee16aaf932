// Made-up rounds, for handing to a profile.
#pragma once

#include "round/round.h"

// A round that a player has brought to this score, with nothing in its tally. It lasts until the
// next call, and may be changed.
Round *round_scoring(RoundPlan plan, int score);

constexpr RoundPlan CLASSIC = {.game = GAME_FRUIT, .mode = FRUIT_CLASSIC};
constexpr RoundPlan ARCADE = {.game = GAME_FRUIT, .mode = FRUIT_ARCADE};
constexpr RoundPlan ENDLESS = {.game = GAME_SKI, .mode = SKI_ENDLESS};
