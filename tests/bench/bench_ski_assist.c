// Whether auto-jump and the bots fly what they draw, and what they cost in a tick.
#include <stdio.h>

#include "assist/ski/judge.h"
#include "bench/report.h"
#include "players/ski_player.h"
#include "scenes/ski/guides.h"
#include "store/network_file.h"

// The game was tuned on seeds below the first.
constexpr int FIRST_SEED = 100'000;
constexpr int SEEDS = 200;
constexpr int TIMED_SEEDS = 25;
constexpr int TICKS = 120 * TICKS_PER_SECOND;

// ---- Times ----

typedef struct {
    int count;
    double microseconds[TIMED_SEEDS * TICKS];
} Times;

static void note_since(Times *times, double start) {
    times->microseconds[times->count++] = (thread_seconds() - start) * 1e6;
}

static void report_times(const char *what, Times *times) {
    double p99 = percentile(times->microseconds, times->count, 0.99);
    report_target(what, "under 1 ms at p99", p99 < 1000, "p99 %.0f us, p99.9 %.0f us", p99,
                  percentile(times->microseconds, times->count, 0.999));
    times->count = 0;
}

// ---- Jumps ----

// A jump that a rock or a chasm cuts short is begun but never landed as drawn.
typedef struct {
    bool under_way;
    Jump drawn; // as it stood at the take-off
    int begun, as_drawn, flips, hard;
    double worst_miss, distance, impact;
} Jumps;

static void note_landing(Jumps *jumps, const Jump *landed) {
    jumps->as_drawn += landed->flips == jumps->drawn.flips && landed->grade <= LANDING_CLEAN;
    jumps->worst_miss =
        greater(jumps->worst_miss, vec2_distance(landed->landing, jumps->drawn.landing));
    jumps->flips += landed->flips;
    jumps->hard += landed->risky;
    jumps->distance += landed->distance;
    jumps->impact += landed->impact;
}

static void note_jumps(Jumps *jumps, const Round *round) {
    const SkiEvents *events = &round->events.ski;
    for (int i = 0; i < events->count; i++) {
        const SkiEvent *event = &events->list[i];
        if (event->kind == SKI_EVENT_TAKEOFF) {
            const SkiPlan *plan = round_jump_plan(round);
            jumps->under_way = round->autoplay || event->launch == LAUNCH_RAMP;
            jumps->drawn = plan ? plan->jump : (Jump){};
            jumps->begun += jumps->under_way;
        } else if (event->kind == SKI_EVENT_LANDING && jumps->under_way) {
            note_landing(jumps, &event->jump);
            jumps->under_way = false;
        }
    }
}

static void report_jumps(const Jumps *jumps) {
    double count = jumps->begun;
    report_target("  real landing from the drawn one, at worst", "10 cm", jumps->worst_miss < 0.1,
                  "%.1f mm", jumps->worst_miss * 1000);
    report_target("  lands its flips: cleanly, and as many as shown", "all",
                  jumps->as_drawn == jumps->begun, "%d of %d jumps", jumps->as_drawn, jumps->begun);
    report_figure("  a mean jump", "%.0f m, %.1f flips, impact %.1f m/s; %.0f%% land hard",
                  jumps->distance / count, jumps->flips / count, jumps->impact / count,
                  100 * jumps->hard / count);
}

// ---- Rounds ----

// A simulated player hops and flips on open snow, and keeps off the button at ramps.
static Input play_between_ramps(SkiPlayer *player, const SkiGame *game) {
    SkiInput input = ski_player_play(player, game);
    input.button = input.button && !auto_jump_is_in_charge(game);
    return (Input){.ski = input};
}

typedef struct {
    bool autoplay;
    JumpStyle style;
    const Network *network;
} Help;

static void start_helped(Round *round, SkiMode mode, int seed, Help help) {
    round_start(round, (RoundPlan){.game = GAME_SKI, .mode = (int)mode, .seed = seed});
    round->assist = true;
    round->autoplay = help.autoplay;
    round->jump_style = help.style;
    round->network = help.network;
}

static Jumps fly_helped(Help help) {
    static Round round;
    Jumps jumps = {};
    for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
        SkiPlayer player = ski_player(SKI_SKILLS[1], seed);
        start_helped(&round, SKI_ZEN, seed, help);
        while (round.now.ski.ticks < TICKS || round.now.ski.rider.state == RIDER_FLYING) {
            Input input = play_between_ramps(&player, &round.now.ski);
            round_step(&round, &input);
            note_jumps(&jumps, &round);
        }
    }
    return jumps;
}

// A race asks the most of a tick: the game, its helper, the ribbon, and the ghost with its bot.
static void time_helped(Help help, Times *times) {
    static Round round;
    for (int seed = FIRST_SEED; seed < FIRST_SEED + TIMED_SEEDS; seed++) {
        SkiPlayer player = ski_player(SKI_SKILLS[1], seed);
        Guides guides = {};
        start_helped(&round, SKI_RACE, seed, help);
        while (round.now.ski.ticks < TICKS && round.now.ski.end == SKI_PLAYING) {
            Input input = play_between_ramps(&player, &round.now.ski);
            double start = thread_seconds();
            round_step(&round, &input);
            guides_tick(&guides, &round);
            note_since(times, start);
        }
    }
}

static void measure_help(const char *name, Help help, Times *times) {
    report_figure(name, "200 seeds of 120 s");
    Jumps jumps = fly_helped(help);
    report_jumps(&jumps);
    time_helped(help, times);
    report_times("  a tick of a race, with the ribbon and the ghost's bot", times);
}

static void time_judge(Times *times) {
    for (int seed = FIRST_SEED; seed < FIRST_SEED + TIMED_SEEDS; seed++) {
        SkiGame game;
        SkiPlayer player = ski_player(SKI_SKILLS[1], seed);
        ski_start(&game, SKI_ZEN, seed);
        while (game.ticks < TICKS) {
            SkiGame before = game;
            SkiInput input = ski_player_play(&player, &game);
            SkiEvents events;
            ski_step(&game, &input, &events);
            if (game.tally.jumps > before.tally.jumps) {
                SkiPlan best;
                double start = thread_seconds();
                ski_judge(&before, &best);
                note_since(times, start);
            }
        }
    }
}

int main() {
    static Times times;
    static Network network;
    Problem problem;
    if (!network_load(&network, "assets/" NETWORK_ASSET, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return 1;
    }
    report_heading("Ski: auto-jump and autoplay");
    for (JumpStyle style = 0; style < JUMP_STYLES; style++) {
        char name[40];
        snprintf(name, sizeof name, "auto-jump, style %s", JUMP_STYLE_NAMES[style]);
        measure_help(name, (Help){.style = style, .network = &network}, &times);
    }
    measure_help("autoplay", (Help){.autoplay = true, .network = &network}, &times);
    time_judge(&times);
    report_times("judging a jump for the coach", &times);
    return 0;
}
