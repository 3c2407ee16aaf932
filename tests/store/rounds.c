#include "store/rounds.h"

Round *round_scoring(RoundPlan plan, int score) {
    static Round round;
    round_start(&round, plan);
    if (plan.game == GAME_FRUIT) {
        round.now.fruit.score = score;
    } else {
        round.now.ski.score = score;
    }
    return &round;
}
