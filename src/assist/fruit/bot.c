#include "assist/fruit/bot.h"

static FruitInput idle_play(FruitBot *, const FruitGame *) {
    return (FruitInput){};
}

static FruitInput (*const PLAYS[FRUIT_BOT_COUNT])(FruitBot *, const FruitGame *) = {
    [FRUIT_BOT_IDLE] = idle_play,
    [FRUIT_BOT_GREEDY] = fruit_greedy_play,
    [FRUIT_BOT_BEST] = fruit_best_play,
};

void fruit_bot_start(FruitBot *bot, FruitBotKind kind, const FruitGame *game) {
    *bot = (FruitBot){.kind = kind, .blade.position = fruit_swing_confine(game->blade.position)};
}

FruitInput fruit_bot_play(FruitBot *bot, const FruitGame *game) {
    return PLAYS[bot->kind](bot, game);
}
