// In Ski a move is a hop or a jump from a ramp. Sliding into a rock or a chasm is the lack of one.
#include "round/coach/review.h"

#include "assist/ski/judge.h"

constexpr int CRASH_HARM = 200;
constexpr int CHASM_HARM = 600;

static bool judge(Review *review, const SkiGame *game, Move *move) {
    review->judgements++;
    SkiPlan plan;
    if (!ski_judge(game, &plan)) {
        return false;
    }
    move->best = (int)plan.jump.points;
    move->best_count = plan.jump.flips;
    move->ideal.count = MOVE_PATH_POINTS;
    for (int i = 0; i < MOVE_PATH_POINTS; i++) {
        double time = plan.jump.airtime * i / (MOVE_PATH_POINTS - 1);
        move->ideal.points[i] = arc_at(&plan.arc, time).position;
    }
    move->ideal_from = plan.tick;
    move->ideal_to = plan.tick + plan.jump.airtime * TICKS_PER_SECOND;
    move->marks[0] = plan.jump.landing;
    move->mark_count = 1;
    return true;
}

// Looks back for a hop that would have cleared what the rider slid into.
static void review_missed_hop(Review *review, Move move, Vec2 trouble) {
    move.to = review->tick;
    for (int ago = 2; ago < FLASHBACKS; ago++) {
        const World *then = review_flashback(review, ago);
        if (then && judge(review, &then->ski, &move) && move.marks[0].x > trouble.x) {
            move.from = then->ski.ticks;
            review_rank(review, &move);
            return;
        }
    }
}

static void note_trouble(Review *review, MoveKind kind, int harm, Vec2 at) {
    if (!review->moving) {
        review_missed_hop(review, (Move){.kind = kind, .harm = harm}, at);
    } else if (review->move.harm == 0) {
        review->move.kind = kind;
        review->move.harm = harm;
    }
}

void review_ski_tick(Review *review) {
    Move *move = &review->move;
    const SkiEvents *events = &review->events.ski;
    for (const SkiEvent *event = events->list; event < events->list + events->count; event++) {
        if (event->kind == SKI_EVENT_TAKEOFF) {
            review->moving = true;
            *move = (Move){.kind = MOVE_JUMP, .from = review->tick};
            judge(review, &review->before.ski, move);
            move_path_add(&move->played, event->at);
        } else if (event->kind == SKI_EVENT_LANDING && review->moving) {
            move->got = event->points > 0 ? (int)event->jump.points : 0;
            move->got_count = event->points > 0 ? event->jump.flips : 0;
        } else if (event->kind == SKI_EVENT_CRASH && review->moving) {
            note_trouble(review, MOVE_CRASH, CRASH_HARM, event->at);
        } else if (event->kind == SKI_EVENT_ROCK_HIT) {
            note_trouble(review, MOVE_ROCK, CRASH_HARM, event->at);
        } else if (event->kind == SKI_EVENT_CHASM_FALL) {
            note_trouble(review, MOVE_CHASM, CHASM_HARM, event->at);
        }
    }
    if (!review->moving) {
        return;
    }
    const Rider *rider = &review->now.ski.rider;
    move_path_add(&move->played, rider->position);
    review->moving = rider->state == RIDER_FLYING;
    if (!review->moving) {
        move->to = review->tick + 1;
        review_grade(review, move);
    }
}
