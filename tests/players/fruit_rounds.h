// Whole rounds of Fruit, played to their end or for `seconds` at most. Each returns the last state.
#pragma once

#include "assist/fruit/bot.h"
#include "players/fruit_cheat.h"
#include "players/fruit_follower.h"
#include "players/fruit_player.h"

FruitGame fruit_round_of_bot(FruitBotKind kind, FruitMode mode, uint64_t seed, int seconds);
FruitGame fruit_round_of_player(const FruitSkill *skill, FruitMode mode, uint64_t seed,
                                int seconds);
FruitGame fruit_round_of_cheat(FruitTrick trick, FruitMode mode, uint64_t seed, int seconds);

bool fruit_round_goes_on(const FruitGame *game, int seconds);

// A step whose events are of no interest.
void fruit_round_step(FruitGame *game, FruitInput input);
