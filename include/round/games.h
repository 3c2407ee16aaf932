// Both games behind one table, for code that does not care which is being played.
#pragma once

#include "assist/fruit/bot.h"
#include "assist/ski/bot.h"
#include "fruit/game.h"
#include "ski/game.h"

typedef enum { GAME_FRUIT, GAME_SKI, GAME_COUNT } GameKind;
typedef enum { BOT_IDLE, BOT_GREEDY, BOT_BEST, BOT_COUNT } BotKind;

// Both end with null.
extern const char *const GAME_NAMES[GAME_COUNT + 1];
extern const char *const BOT_NAMES[BOT_COUNT + 1];

constexpr int MODES_A_GAME = 3;

typedef union {
    FruitGame fruit;
    SkiGame ski;
} World;

typedef union {
    FruitInput fruit;
    SkiInput ski;
} Input;

typedef union {
    FruitEvents fruit;
    SkiEvents ski;
} Events;

typedef union {
    FruitBot fruit;
    SkiBot ski;
} Bot;

typedef struct {
    int ticks;
    int64_t score;
    bool over;
    const char *end; // "limit" while it is not over
} Standing;

typedef struct {
    const char *const *mode_names; // ends with null
    Input no_input;
    void (*start)(World *world, int mode, uint64_t seed);
    void (*step)(World *world, const Input *input, Events *events);
    Standing (*standing)(const World *world);
    void (*start_bot)(Bot *bot, BotKind kind, const World *world);
    Input (*play_bot)(Bot *bot, const World *world);
} Game;

extern const Game GAMES[GAME_COUNT];

// Lets the bot play until the round is over or has run for `last_tick` ticks.
Standing game_play_out(GameKind game, World *world, Bot *bot, int last_tick);
