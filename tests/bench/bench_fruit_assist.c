// The Fruit bots, hint and judge: how well they do, and what they cost in a tick.
#include <stdio.h>

#include "assist/fruit/judge.h"
#include "bench/report.h"
#include "fruit/stage.h"
#include "players/fruit_rounds.h"

constexpr int SEEDS = 200;
constexpr int STROKES = 5000;
constexpr int TIMED_TICKS = 5000;
constexpr int LIMIT_SECONDS = 600;

// Zen has no bombs: bench_fruit_balance.c shows that `best` cuts none in the modes that do.
static void best_against_greedy() {
    double best = 0, greedy = 0, seconds = 0;
    int dropped = 0, thrown = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        greedy += fruit_round_of_bot(FRUIT_BOT_GREEDY, FRUIT_ZEN, seed, LIMIT_SECONDS).score;
        double began = thread_seconds();
        FruitGame game = fruit_round_of_bot(FRUIT_BOT_BEST, FRUIT_ZEN, seed, LIMIT_SECONDS);
        seconds += thread_seconds() - began;
        best += game.score;
        dropped += game.tally.dropped;
        thrown += game.tally.thrown;
    }
    report_target("`best` against `greedy`, mean of 200 rounds of zen", "2x", best >= 2 * greedy,
                  "%.0f and %.0f: %.2fx", best / SEEDS, greedy / SEEDS, best / greedy);
    report_figure("  `best` drops", "%d of %d", dropped, thrown);
    report_figure("  a whole round by `best` takes", "%.0f ms", 1e3 * seconds / SEEDS);
}

static void add_promises(FruitPromises *sum, FruitPromises more) {
    sum->strokes += more.strokes;
    sum->kept += more.kept;
}

static void report_promises(const char *what, FruitPromises promises, double least) {
    char target[16];
    snprintf(target, sizeof target, "%.0f%%", least);
    double share = 100.0 * promises.kept / promises.strokes;
    report_target(what, target, share >= least, "%.1f%% of %d", share, promises.strokes);
}

static void following_the_hint(FruitMode mode) {
    FruitPromises all = {}, combos = {};
    int bombs = 0, dropped = 0, thrown = 0, withdrawn = 0, rounds = 0;
    double score = 0, seconds = 0;
    while (all.strokes < STROKES) {
        FruitGame game;
        FruitHint hint;
        fruit_start(&game, mode, ++rounds);
        fruit_hint_start(&hint, CUT_EXACT);
        FruitFollower follower = fruit_follower(&game);
        while (fruit_round_goes_on(&game, LIMIT_SECONDS)) {
            fruit_follower_step(&follower, &hint, &game);
        }
        add_promises(&all, follower.all);
        add_promises(&combos, follower.combos);
        withdrawn += follower.withdrawn;
        bombs += game.tally.bombs;
        dropped += game.tally.dropped;
        thrown += game.tally.thrown;
        score += game.score;
        seconds += game.ticks * TICK_SECONDS;
    }
    report_figure("a simulated hand follows the hint in",
                  "%s: %.0f points in %.0f s, %.1f%% dropped", FRUIT_MODE_NAMES[mode],
                  score / rounds, seconds / rounds, 100.0 * dropped / thrown);
    report_promises("  strokes that get the promised count", all, 95);
    report_promises("  those that promise three or more", combos, 90);
    if (FRUIT_MODES[mode].bombs.last > 0) {
        report_target("  bombs cut", "none in 5,000 strokes", bombs == 0, "%d", bombs);
    }
    report_figure("  bold cuts that changed before their moment", "%.1f%%",
                  100.0 * withdrawn / (withdrawn + all.strokes));
}

// The sky is topped up in every tick, so the bot and the hint always have something new to weigh.
static void cost_in_a_full_sky() {
    static double ticks[TIMED_TICKS];
    Rng rng = rng_seeded(1, 0);
    Stage stage = stage_empty(FRUIT_ZEN);
    FruitHint hint;
    FruitBot bot;
    fruit_hint_start(&hint, CUT_EXACT);
    fruit_bot_start(&bot, FRUIT_BOT_BEST, &stage.game);
    for (int i = 0; i < TIMED_TICKS; i++) {
        stage_fill(&stage, &rng, 20, 2);
        double began = thread_seconds();
        fruit_hint_update(&hint, &stage.game);
        FruitInput input = fruit_bot_play(&bot, &stage.game);
        ticks[i] = 1e3 * (thread_seconds() - began);
        stage_step(&stage, input);
    }
    double slow = percentile(ticks, TIMED_TICKS, 0.99);
    report_target("hint and `best` in one tick, with 20 fruit and 2 bombs", "p99 under 1 ms",
                  slow < 1 && stage.game.end == FRUIT_END_NONE, "median %.2f ms, p99 %.2f ms",
                  percentile(ticks, TIMED_TICKS, 0.5), slow);
}

// Plays on until a stroke has cut something and ended, or the round has. Returns how many it cut.
static int play_a_stroke(Stage *stage, FruitPlayer *player, FruitGame *before, uint32_t *ids) {
    int count = 0;
    while (stage->game.end == FRUIT_END_NONE && (count == 0 || stage->game.stroke.open)) {
        if (!stage->game.stroke.open) {
            *before = stage->game;
        }
        stage_step(stage, fruit_player_play(player, &stage->game));
        for (int i = 0; i < stage->last.count; i++) {
            if (stage->last.list[i].type == FRUIT_EVENT_CUT) {
                ids[count++] = stage->last.list[i].id;
            }
        }
    }
    return count;
}

static void cost_of_judging() {
    static double calls[STROKES];
    int count = 0, beaten = 0;
    for (int seed = 1; count < STROKES; seed++) {
        Stage stage = stage_round(FRUIT_ARCADE, seed);
        FruitPlayer player = fruit_player(&FRUIT_SKILLS[1], &stage.game);
        FruitGame before;
        uint32_t ids[FRUIT_SLOTS];
        int cut = 0;
        while (count < STROKES && (cut = play_a_stroke(&stage, &player, &before, ids)) > 0) {
            double began = thread_seconds();
            FruitVerdict verdict = fruit_judge(&before, ids, cut);
            calls[count++] = 1e3 * (thread_seconds() - began);
            beaten += stage.latest[FRUIT_EVENT_STROKE_END].points > verdict.points;
        }
    }
    double median = percentile(calls, count, 0.5);
    report_figure("judging a simulated regular's stroke in arcade",
                  "median %.2f ms, p99 %.2f ms; the player beats it in %.1f%%", median,
                  percentile(calls, count, 0.99), 100.0 * beaten / count);
}

int main() {
    report_heading("Fruit: the bots and the hint");
    best_against_greedy();
    for (FruitMode mode = 0; mode < FRUIT_MODE_COUNT; mode++) {
        following_the_hint(mode);
    }
    cost_in_a_full_sky();
    cost_of_judging();
}
