// What auto-jump, the bots and the coach's judge cost in a tick, and how true their arcs are.
#include <stdio.h>

#include "assist/ski/auto_jump.h"
#include "assist/ski/bot.h"
#include "assist/ski/judge.h"
#include "bench/report.h"
#include "players/ski_player.h"

enum { FIRST_SEED = 100000, SEEDS = 25, TICKS = 120 * TICKS_PER_SECOND };

typedef struct {
    int count;
    double microseconds[SEEDS * TICKS];
} Times;

static void note_since(Times *times, double start) {
    times->microseconds[times->count++] = (thread_seconds() - start) * 1e6;
}

static void report_times(const char *what, const char *name, Times *times) {
    char label[80];
    snprintf(label, sizeof label, "%s %s", what, name);
    double p99 = percentile(times->microseconds, times->count, 0.99);
    report_target(label, "under 1 ms at p99", p99 < 1000, "p99 %.0f us, p99.9 %.0f us", p99,
                  percentile(times->microseconds, times->count, 0.999));
    times->count = 0;
}

static void time_bot(SkiBotKind kind, Times *times) {
    for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
        SkiGame game;
        SkiBot bot;
        ski_start(&game, SKI_ZEN, seed);
        ski_bot_start(&bot, kind);
        while (game.ticks < TICKS) {
            double start = thread_seconds();
            SkiInput input = ski_bot_play(&bot, &game);
            note_since(times, start);
            SkiEvents events;
            ski_step(&game, &input, &events);
        }
    }
}

typedef struct {
    int ramps, as_drawn, flips;
    double worst_miss, distance, impact;
} Landings;

static void note_landing(Landings *landings, const Jump *drawn, const SkiEvents *events) {
    for (int i = 0; i < events->count; i++) {
        const SkiEvent *event = &events->list[i];
        if (event->kind == SKI_EVENT_LANDING && event->launch == LAUNCH_RAMP) {
            double miss = vec2_distance(event->jump.landing, drawn->landing);
            landings->ramps++;
            landings->as_drawn +=
                event->jump.flips == drawn->flips && event->jump.grade <= LANDING_CLEAN;
            landings->worst_miss = greater(landings->worst_miss, miss);
            landings->flips += event->jump.flips;
            landings->distance += event->jump.distance;
            landings->impact += event->jump.impact;
        }
    }
}

// A simulated player hops and flips on open snow, and keeps off the button at ramps.
static Landings time_auto_jump(JumpStyle style, Times *times) {
    Landings landings = {0};
    for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
        SkiGame game;
        AutoJump assist = {0};
        SkiPlayer player = ski_player(ski_skills[1], seed);
        ski_start(&game, SKI_ZEN, seed);
        while (game.ticks < TICKS) {
            SkiInput input = ski_player_play(&player, &game);
            input.button = input.button && !auto_jump_is_in_charge(&game);
            double start = thread_seconds();
            input = auto_jump_play(&assist, &game, style, input);
            note_since(times, start);
            SkiEvents events;
            ski_step(&game, &input, &events);
            note_landing(&landings, &assist.plan.jump, &events);
        }
    }
    return landings;
}

static void time_judge(Times *times) {
    for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
        SkiGame game;
        SkiPlayer player = ski_player(ski_skills[1], seed);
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

int main(void) {
    static Times times;
    report_heading("Ski: auto-jump and bots");
    for (JumpStyle style = 0; style < JUMP_STYLES; style++) {
        Landings landings = time_auto_jump(style, &times);
        double ramps = landings.ramps;
        report_times("a tick of auto-jump,", jump_style_names[style], &times);
        report_target("  real landing from the drawn one, at worst", "10 cm",
                      landings.worst_miss < 0.1, "%.1f mm", landings.worst_miss * 1000);
        report_figure("  landed cleanly with the flips shown", "%d of %d", landings.as_drawn,
                      landings.ramps);
        report_figure("  a mean jump", "%.0f m, %.1f flips, impact %.1f m/s",
                      landings.distance / ramps, landings.flips / ramps, landings.impact / ramps);
    }
    time_bot(SKI_BOT_GREEDY, &times);
    report_times("a tick of the bot", "greedy", &times);
    time_bot(SKI_BOT_BEST, &times);
    report_times("a tick of the bot", "best", &times);
    time_judge(&times);
    report_times("judging a jump", "for the coach", &times);
    return 0;
}
