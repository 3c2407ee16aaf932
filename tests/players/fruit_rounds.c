#include "players/fruit_rounds.h"

bool fruit_round_goes_on(const FruitGame *game, int seconds) {
    return game->end == FRUIT_END_NONE && game->ticks < seconds * TICKS_PER_SECOND;
}

void fruit_round_step(FruitGame *game, FruitInput input) {
    FruitEvents events;
    fruit_step(game, &input, &events);
}

FruitGame fruit_round_of_bot(FruitBotKind kind, FruitMode mode, uint64_t seed, int seconds) {
    FruitGame game;
    FruitBot bot;
    fruit_start(&game, mode, seed);
    fruit_bot_start(&bot, kind, &game);
    while (fruit_round_goes_on(&game, seconds)) {
        fruit_round_step(&game, fruit_bot_play(&bot, &game));
    }
    return game;
}

FruitGame fruit_round_of_player(const FruitSkill *skill, FruitMode mode, uint64_t seed,
                                int seconds) {
    FruitGame game;
    fruit_start(&game, mode, seed);
    FruitPlayer player = fruit_player(skill, &game);
    while (fruit_round_goes_on(&game, seconds)) {
        fruit_round_step(&game, fruit_player_play(&player, &game));
    }
    return game;
}

FruitGame fruit_round_of_cheat(FruitTrick trick, FruitMode mode, uint64_t seed, int seconds) {
    FruitGame game;
    fruit_start(&game, mode, seed);
    FruitCheat cheat = fruit_cheat(trick, &game);
    while (fruit_round_goes_on(&game, seconds)) {
        fruit_round_step(&game, fruit_cheat_play(&cheat));
    }
    return game;
}
