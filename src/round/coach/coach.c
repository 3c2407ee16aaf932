#include "round/coach/coach.h"

// In microseconds, roughly.
constexpr int BUDGET = 2000;
constexpr int STEP_COST = 4;
constexpr int JUDGEMENT_COST = 300;
constexpr int RIVAL_STEP_COST = 20;

void coach_start(Coach *coach, const Recording *recording) {
    coach->stage = COACH_REVIEWING;
    review_start(&coach->review, recording);
}

static int lead_in_tick(const Move *move, const Recording *recording) {
    return greater_int(move->from - COACH_LEAD_TICKS, recording->first_tick);
}

static int review_a_tick(Coach *coach, const Recording *recording) {
    Review *review = &coach->review;
    int judgements = review->judgements;
    if (!review_step(review, recording)) {
        coach->stage = COACH_REWINDING;
        coach->world = recording->snapshot;
        coach->last_tick = recording->first_tick;
        for (int i = 0; i < review->costliest_count; i++) {
            coach->last_tick =
                greater_int(coach->last_tick, lead_in_tick(&review->costliest[i], recording));
        }
    }
    return STEP_COST + JUDGEMENT_COST * (review->judgements - judgements);
}

static void start_rival(Coach *coach, const Recording *recording) {
    RoundPlan plan = recording->plan;
    GAMES[plan.game].start(&coach->world, plan.mode, plan.seed);
    GAMES[plan.game].start_bot(&coach->rival, BOT_BEST, &coach->world);
    // A race is scored at the line, so a rival that is behind is given the time to reach it.
    bool raced = plan.game == GAME_SKI && coach->review.now.ski.end == SKI_END_FINISH;
    coach->last_tick = recording->end_tick * (raced ? 2 : 1);
    coach->stage = COACH_RIVALLING;
}

static int rewind_a_tick(Coach *coach, const Recording *recording) {
    const Game *game = &GAMES[recording->plan.game];
    int tick = game->standing(&coach->world).ticks;
    for (int i = 0; i < coach->review.costliest_count; i++) {
        if (tick == lead_in_tick(&coach->review.costliest[i], recording)) {
            coach->lead_ins[i] = coach->world;
        }
    }
    if (tick < coach->last_tick) {
        Events events;
        game->step(&coach->world, recording_input(recording, tick), &events);
    } else {
        start_rival(coach, recording);
    }
    return STEP_COST;
}

static int rival_a_tick(Coach *coach, const Recording *recording) {
    GameKind game = recording->plan.game;
    int next = lesser_int(GAMES[game].standing(&coach->world).ticks + 1, coach->last_tick);
    Standing standing = game_play_out(game, &coach->world, &coach->rival, next);
    if (standing.over || standing.ticks == coach->last_tick) {
        coach->rival_score = standing.score;
        coach->stage = COACH_DONE;
    }
    return RIVAL_STEP_COST;
}

void coach_work(Coach *coach, const Recording *recording) {
    static int (*const stages[])(Coach *, const Recording *) = {
        [COACH_REVIEWING] = review_a_tick,
        [COACH_REWINDING] = rewind_a_tick,
        [COACH_RIVALLING] = rival_a_tick,
    };
    for (int spent = 0; spent < BUDGET && coach->stage != COACH_DONE;) {
        spent += stages[coach->stage](coach, recording);
    }
}

double coach_progress(const Coach *coach, const Recording *recording) {
    return progress(coach->review.tick, recording->first_tick - 1, recording->end_tick);
}
