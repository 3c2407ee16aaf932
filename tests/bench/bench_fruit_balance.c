// Whether Fruit is a good game: skill pays, no cheap trick wins, and the waves are fair.
#include <stdio.h>

#include "bench/report.h"
#include "players/fruit_rounds.h"

constexpr int PLAYER_SEEDS = 100;
constexpr int CHEAT_SEEDS = 40;
constexpr int FAIRNESS_SEEDS = 1000;
constexpr int LIMIT_SECONDS = 600;

typedef struct {
    char text[96];
} Label;

static Label label(FruitMode mode, const char *what) {
    Label made;
    snprintf(made.text, sizeof made.text, "%s: %s", FRUIT_MODE_NAMES[mode], what);
    return made;
}

static void skill_pays(FruitMode mode) {
    double scores[FRUIT_SKILL_COUNT] = {};
    double seconds[FRUIT_SKILL_COUNT] = {};
    for (int skill = 0; skill < FRUIT_SKILL_COUNT; skill++) {
        for (int seed = 1; seed <= PLAYER_SEEDS; seed++) {
            FruitGame game = fruit_round_of_player(&FRUIT_SKILLS[skill], mode, seed, LIMIT_SECONDS);
            scores[skill] += game.score / (double)PLAYER_SEEDS;
            seconds[skill] += game.ticks * TICK_SECONDS / PLAYER_SEEDS;
        }
    }
    double steps[] = {scores[1] / scores[0], scores[2] / scores[1]};
    report_target(label(mode, "novice, regular and expert score").text, "1.5x each",
                  lesser(steps[0], steps[1]) >= 1.5, "%.0f, %.0f, %.0f: %.2fx, %.2fx", scores[0],
                  scores[1], scores[2], steps[0], steps[1]);
    if (FRUIT_MODES[mode].ticks == 0) {
        report_target(label(mode, "they last").text, "30-90 s; any; several minutes",
                      seconds[0] >= 30 && seconds[0] <= 90 && seconds[2] >= 180,
                      "%.0f s, %.0f s, %.0f s", seconds[0], seconds[1], seconds[2]);
    }
}

// The mean score of the best-paid trick that keeps to a band of this height.
static double best_trick(FruitMode mode, double band) {
    double best = 0;
    for (int speed = 3; speed <= 12; speed += 3) {
        for (int tenth = 1; tenth / 10.0 + band < 0.95; tenth++) {
            FruitTrick trick = {speed, tenth / 10.0, tenth / 10.0 + band};
            double score = 0;
            for (int seed = 1; seed <= CHEAT_SEEDS; seed++) {
                score += fruit_round_of_cheat(trick, mode, seed, LIMIT_SECONDS).score;
            }
            best = greater(best, score / CHEAT_SEEDS);
        }
    }
    return best;
}

static void no_trick_wins(FruitMode mode) {
    double bot = 0;
    for (int seed = 1; seed <= CHEAT_SEEDS; seed++) {
        bot += fruit_round_of_bot(FRUIT_BOT_BEST, mode, seed, LIMIT_SECONDS).score;
    }
    bot /= CHEAT_SEEDS;
    double sawing = best_trick(mode, 0);
    double scrubbing = greater(best_trick(mode, 0.4), best_trick(mode, 0.8));
    report_target(label(mode, "sawing and scrubbing, against `best`").text, "under 50%",
                  greater(sawing, scrubbing) < bot / 2, "%.0f%% and %.0f%% of %.0f",
                  100 * sawing / bot, 100 * scrubbing / bot, bot);
}

static void waves_are_fair(FruitMode mode) {
    int bombs = 0, dropped = 0, thrown = 0;
    for (int seed = 1; seed <= FAIRNESS_SEEDS; seed++) {
        FruitTally tally = fruit_round_of_bot(FRUIT_BOT_BEST, mode, seed, 120).tally;
        bombs += tally.bombs;
        dropped += tally.dropped;
        thrown += tally.thrown;
    }
    bool drops_matter = FRUIT_MODES[mode].lives > 0;
    report_target(label(mode, "`best` over 1,000 seeds, for up to 120 s").text,
                  drops_matter ? "no bomb, no drop" : "no bomb",
                  bombs == 0 && (dropped == 0 || !drops_matter), "%d bombs, %d of %d dropped",
                  bombs, dropped, thrown);
}

int main() {
    report_heading("Fruit: balance, with simulated players");
    for (FruitMode mode = 0; mode < FRUIT_MODE_COUNT; mode++) {
        skill_pays(mode);
    }
    no_trick_wins(FRUIT_ZEN);
    no_trick_wins(FRUIT_ARCADE);
    waves_are_fair(FRUIT_CLASSIC);
    waves_are_fair(FRUIT_ARCADE);
}
