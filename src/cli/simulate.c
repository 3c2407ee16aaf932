#include "cli/simulate.h"

#include <stdio.h>

static void write_fruit_tally(Json *json, const FruitTally *tally) {
    json_count(json, "thrown", tally->thrown);
    json_count(json, "cut", tally->cut);
    json_count(json, "dropped", tally->dropped);
    json_count(json, "bombs", tally->bombs);
    json_count(json, "strokes", tally->strokes);
}

static void write_ski_tally(Json *json, const SkiTally *tally) {
    json_number(json, "distance", tally->distance);
    json_count(json, "jumps", tally->jumps);
    json_count(json, "flips", tally->flips);
    json_count(json, "crashes", tally->crashes);
}

void simulate_write_round(Json *json, RoundPlan plan, const char *player, const World *world) {
    Standing standing = GAMES[plan.game].standing(world);
    json_text(json, "game", GAME_NAMES[plan.game]);
    json_text(json, "mode", GAMES[plan.game].mode_names[plan.mode]);
    json_count(json, "seed", plan.seed);
    json_text(json, "bot", player);
    json_count(json, "score", standing.score);
    json_text(json, "end", standing.end);
    if (plan.game == GAME_FRUIT) {
        write_fruit_tally(json, &world->fruit.tally);
    } else {
        write_ski_tally(json, &world->ski.tally);
    }
}

static void simulate(RoundPlan plan, BotKind player, int last_tick) {
    World world;
    Bot bot;
    GAMES[plan.game].start(&world, plan.mode, plan.seed);
    GAMES[plan.game].start_bot(&bot, player, &world);
    Standing standing = game_play_out(plan.game, &world, &bot, last_tick);

    Json json = json_begin();
    simulate_write_round(&json, plan, BOT_NAMES[player], &world);
    json_count(&json, "ticks", standing.ticks);
    json_end(&json);
}

static Status simulate_command(GameKind game, const char *usage, int argc, char **argv) {
    RoundPlan plan = {.game = game, .seed = 1};
    int runs = 1;
    int player = BOT_BEST;
    double seconds = 600;
    const Flag flags[] = {
        {"mode", .help = "the first by default", .choice = &plan.mode,
         .choices = GAMES[game].mode_names},
        {"seed", "N", "the first round's seed; 1 by default", .seed = &plan.seed},
        {"runs", "N", "how many rounds, on seeds N, N+1, ...", .whole = &runs, .least = 1,
         .most = 1e6},
        {"bot", .help = "who plays; best by default", .choice = &player, .choices = BOT_NAMES},
        {"seconds", "S", "stop a round after this much game time; 600 by default",
         .number = &seconds, .least = 0.01, .most = 1e6},
    };
    Syntax syntax = {usage,
                     "Plays whole rounds with no window, as fast as it can, and prints a line of\n"
                     "JSON for each. The same flags always print the same lines.",
                     flags, COUNT_OF(flags), 0};
    Call call = flags_read(&syntax, argc, argv);
    for (int run = 0; call.proceed && run < runs && !ferror(stdout); run++, plan.seed++) {
        simulate(plan, (BotKind)player, (int)lround(seconds * TICKS_PER_SECOND));
    }
    return call.status;
}

Status simulate_fruit_command(int argc, char **argv) {
    return simulate_command(GAME_FRUIT, "carve simulate fruit [options]", argc, argv);
}

Status simulate_ski_command(int argc, char **argv) {
    return simulate_command(GAME_SKI, "carve simulate ski [options]", argc, argv);
}
