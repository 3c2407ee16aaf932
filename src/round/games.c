#include "round/games.h"

#include <stddef.h>

const char *const GAME_NAMES[] = {"fruit", "ski", nullptr};
const char *const BOT_NAMES[] = {"idle", "greedy", "best", nullptr};

static_assert(FRUIT_MODE_COUNT == MODES_A_GAME && SKI_MODES == MODES_A_GAME,
              "the menus and the records expect this many modes");

static void start_fruit(World *world, int mode, uint64_t seed) {
    fruit_start(&world->fruit, (FruitMode)mode, seed);
}

static void step_fruit(World *world, const Input *input, Events *events) {
    fruit_step(&world->fruit, &input->fruit, &events->fruit);
}

static Standing fruit_standing(const World *world) {
    const FruitGame *game = &world->fruit;
    return (Standing){game->ticks, game->score, game->end != FRUIT_END_NONE,
                      FRUIT_END_NAMES[game->end]};
}

static void start_fruit_bot(Bot *bot, BotKind kind, const World *world) {
    static const FruitBotKind kinds[] = {FRUIT_BOT_IDLE, FRUIT_BOT_GREEDY, FRUIT_BOT_BEST};
    fruit_bot_start(&bot->fruit, kinds[kind], &world->fruit);
}

static Input play_fruit_bot(Bot *bot, const World *world) {
    return (Input){.fruit = fruit_bot_play(&bot->fruit, &world->fruit)};
}

static void start_ski(World *world, int mode, uint64_t seed) {
    ski_start(&world->ski, (SkiMode)mode, seed);
}

static void step_ski(World *world, const Input *input, Events *events) {
    ski_step(&world->ski, &input->ski, &events->ski);
}

static Standing ski_standing(const World *world) {
    const SkiGame *game = &world->ski;
    return (Standing){game->ticks, game->score, game->end != SKI_PLAYING, SKI_END_NAMES[game->end]};
}

static void start_ski_bot(Bot *bot, BotKind kind, const World *) {
    static const SkiBotKind kinds[] = {SKI_BOT_IDLE, SKI_BOT_GREEDY, SKI_BOT_BEST};
    ski_bot_start(&bot->ski, kinds[kind]);
}

static Input play_ski_bot(Bot *bot, const World *world) {
    return (Input){.ski = ski_bot_play(&bot->ski, &world->ski)};
}

const Game GAMES[] = {
    [GAME_FRUIT] = {.mode_names = FRUIT_MODE_NAMES,
                    .start = start_fruit,
                    .step = step_fruit,
                    .standing = fruit_standing,
                    .start_bot = start_fruit_bot,
                    .play_bot = play_fruit_bot},
    [GAME_SKI] = {.mode_names = SKI_MODE_NAMES,
                  .no_input = {.ski = {.aim = SKI_DEFAULT_AIM}},
                  .start = start_ski,
                  .step = step_ski,
                  .standing = ski_standing,
                  .start_bot = start_ski_bot,
                  .play_bot = play_ski_bot},
};

Standing game_play_out(GameKind game, World *world, Bot *bot, int last_tick) {
    const Game *rules = &GAMES[game];
    Standing standing = rules->standing(world);
    while (!standing.over && standing.ticks < last_tick) {
        Events events;
        Input input = rules->play_bot(bot, world);
        rules->step(world, &input, &events);
        standing = rules->standing(world);
    }
    return standing;
}
