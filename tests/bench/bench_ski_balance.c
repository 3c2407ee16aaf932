// Whether Ski is fair and rewards skill: bots, simulated players and cheap tricks in `endless`.
#include <stdio.h>

#include "assist/ski/bot.h"
#include "bench/report.h"
#include "players/ski_player.h"
#include "ski/motion.h"

// The game was tuned on seeds below this.
constexpr int FIRST_SEED = 100'000;
constexpr int SEEDS = 200;
constexpr int FAIRNESS_SEEDS = 1000;
constexpr double SHORT_ROUND = 120;
constexpr double NO_LIMIT = 3600;

typedef struct {
    int rounds, crashes, caught, outlasted;
    double total_score;
    double seconds[FAIRNESS_SEEDS];
} Record;

static void note(Record *record, SkiGame game) {
    record->seconds[record->rounds++] = game.ticks * TICK_SECONDS;
    record->total_score += (double)game.score;
    record->crashes += game.tally.crashes + game.tally.chasm_falls;
    record->caught += game.end == SKI_END_AVALANCHE;
    record->outlasted += game.end == SKI_PLAYING;
}

static double mean_score(const Record *record) {
    return record->total_score / record->rounds;
}

static double lasted(Record *record, double share) {
    return percentile(record->seconds, record->rounds, share);
}

static Record bot_record(SkiBotKind kind, int seeds, double seconds) {
    Record record = {};
    for (int i = 0; i < seeds; i++) {
        SkiBot bot;
        ski_bot_start(&bot, kind);
        note(&record, ski_play_endless(FIRST_SEED + i, seconds, ski_drive_bot, &bot));
    }
    return record;
}

// Returns `best`'s mean score in a short round.
static double measure_bots() {
    Record best = bot_record(SKI_BOT_BEST, SEEDS, SHORT_ROUND);
    Record greedy = bot_record(SKI_BOT_GREEDY, SEEDS, SHORT_ROUND);
    double ratio = mean_score(&best) / mean_score(&greedy);
    report_target("best against greedy, 200 seeds of 120 s", "1.5x", ratio >= 1.5,
                  "%.2fx (%.0f against %.0f)", ratio, mean_score(&best), mean_score(&greedy));
    report_target("best's crashes and falls in those", "none", best.crashes == 0, "%d (greedy: %d)",
                  best.crashes, greedy.crashes);

    Record lasting = bot_record(SKI_BOT_BEST, FAIRNESS_SEEDS, 180);
    report_target("best outlasts three minutes, 1,000 seeds", "99%", lasting.outlasted >= 990,
                  "%.1f%%, with %d crashes and falls", lasting.outlasted / 10.0, lasting.crashes);
    Record whole = bot_record(SKI_BOT_BEST, 20, NO_LIMIT);
    report_figure("best with no limit, 20 seeds", "caught after %.0f s at the median",
                  lasted(&whole, 0.5));

    Record idle = bot_record(SKI_BOT_IDLE, FAIRNESS_SEEDS, NO_LIMIT);
    bool in_time = idle.caught == idle.rounds && lasted(&idle, 0) >= 15 && lasted(&idle, 1) <= 60;
    report_target("an idle rider is caught, 1,000 seeds", "all, in 15-60 s", in_time,
                  "%d, in %.0f-%.0f s", idle.caught, lasted(&idle, 0), lasted(&idle, 1));
    return mean_score(&best);
}

static void measure_players() {
    double below = 0;
    for (int level = 0; level < SKI_SKILL_COUNT; level++) {
        Record record = {};
        for (int i = 0; i < SEEDS; i++) {
            SkiPlayer player = ski_player(SKI_SKILLS[level], FIRST_SEED + i);
            note(&record, ski_play_endless(FIRST_SEED + i, NO_LIMIT, ski_drive_player, &player));
        }
        char what[80];
        double median = lasted(&record, 0.5), score = mean_score(&record);
        snprintf(what, sizeof what, "simulated %s, 200 seeds", SKI_SKILLS[level].name);
        report_figure(what, "scores %.0f; lasts %.0f s, 80%% of runs %.0f-%.0f s", score, median,
                      lasted(&record, 0.1), lasted(&record, 0.9));
        if (level == 0) {
            report_target("  the weakest lasts, at the median", "30-90 s",
                          median >= 30 && median <= 90, "%.0f s", median);
        } else {
            report_target("  score against the level below", "1.5x", score >= 1.5 * below, "%.1fx",
                          score / below);
        }
        if (level == SKI_SKILL_COUNT - 1) {
            report_target("  the strongest lasts, at the median", "several minutes", median >= 180,
                          "%.0f s", median);
        }
        below = score;
    }
}

// The best of every rhythm and aim plays to its end, against only 120 s of the bot.
static void measure_tricks(double best_score) {
    const int downs[] = {1, 4, 10, 30, 60, 75, 90, 120, 150, 1'000'000}, ups[] = {1, 4, 10, 30, 60};
    const double aims[] = {0, SKI_DEFAULT_AIM, 1};
    SkiRhythm winner = {};
    double most = 0;
    for (int i = 0; i < COUNT_OF(downs) * COUNT_OF(ups) * COUNT_OF(aims); i++) {
        SkiRhythm rhythm = {downs[i % COUNT_OF(downs)], ups[i / COUNT_OF(downs) % COUNT_OF(ups)],
                            aims[i / COUNT_OF(downs) / COUNT_OF(ups)]};
        Record record = {};
        for (int seed = FIRST_SEED; seed < FIRST_SEED + 40; seed++) {
            note(&record, ski_play_endless(seed, NO_LIMIT, ski_drive_rhythm, &rhythm));
        }
        if (mean_score(&record) > most) {
            most = mean_score(&record);
            winner = rhythm;
        }
    }
    report_target("holding or mashing, best of 150 rhythms, against best", "under 33%",
                  most < best_score / 3, "%.1f%% (%d ticks down, %d up, aim %.1f)",
                  100 * most / best_score, winner.down, winner.up, winner.aim);
}

// Watches over a driver. The rider has moved on whenever it has gained another 5 m.
typedef struct {
    SkiDriver *driver;
    void *state;
    double deepest, mark;
    int marked_at, longest_wait; // ticks
} Watch;

static SkiInput drive_watched(void *state, const SkiGame *game) {
    Watch *watch = state;
    watch->deepest = greater(-motion_height(game), watch->deepest);
    if (game->ticks == 0 || game->rider.position.x > watch->mark + 5) {
        watch->mark = game->rider.position.x;
        watch->marked_at = game->ticks;
    }
    watch->longest_wait = greater_int(watch->longest_wait, game->ticks - watch->marked_at);
    return watch->driver(watch->state, game);
}

static void play_watched(Watch *watch, int seed, SkiDriver *driver, void *state) {
    watch->driver = driver;
    watch->state = state;
    ski_play_endless(seed, SHORT_ROUND, drive_watched, watch);
}

static void measure_footing() {
    Watch watch = {};
    for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
        for (SkiBotKind kind = 0; kind < SKI_BOT_KINDS; kind++) {
            SkiBot bot;
            ski_bot_start(&bot, kind);
            play_watched(&watch, seed, ski_drive_bot, &bot);
        }
        SkiPlayer novice = ski_player(SKI_SKILLS[0], seed);
        play_watched(&watch, seed, ski_drive_player, &novice);
        play_watched(&watch, seed, ski_drive_rhythm, &(SkiRhythm){45, 5, seed % 5 / 4.0});
    }
    report_target("under the snow, 200 seeds of bots, a novice and mashing", "never",
                  watch.deepest < 1e-6, "%.6f m at the deepest", watch.deepest);
    report_target("stuck, in those", "moves on within 5 s",
                  watch.longest_wait < 5 * TICKS_PER_SECOND, "%.1f s for 5 m at the slowest",
                  watch.longest_wait * TICK_SECONDS);
}

// Rides all the way, and keeps its own count from the events.
static void measure_long_ride() {
    SkiGame game;
    SkiBot bot;
    ski_start(&game, SKI_ZEN, FIRST_SEED);
    ski_bot_start(&bot, SKI_BOT_BEST);
    int64_t score = 0;
    int flips = 0, coins = 0;
    while (game.tally.distance < 1e6) {
        SkiInput input = ski_bot_play(&bot, &game);
        SkiEvents events;
        ski_step(&game, &input, &events);
        for (int i = 0; i < events.count; i++) {
            score += events.list[i].points;
            flips += events.list[i].jump.flips;
            coins += events.list[i].kind == SKI_EVENT_COIN;
        }
    }
    const SkiTally *tally = &game.tally;
    report_target("best rides 1,000 km of zen", "the counters are right",
                  score == game.score && flips == tally->flips && coins == tally->coins,
                  "%.1f hours, %d flips, %d crashes and falls", game.ticks * TICK_SECONDS / 3600,
                  tally->flips, tally->crashes + tally->chasm_falls);
}

int main() {
    report_heading("Ski: balance");
    double best_score = measure_bots();
    measure_players();
    measure_tricks(best_score);
    measure_footing();
    measure_long_ride();
    return 0;
}
