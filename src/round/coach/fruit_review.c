// In Fruit a move is a stroke that cut something. A dropped fruit is the lack of one.
#include "round/coach/review.h"

#include "assist/fruit/judge.h"

constexpr int WIND_UP_TICKS =
    20; // a blade that is live for longer before it cuts has not begun its stroke
constexpr int LIFE_HARM = 10;
constexpr int ENDING_HARM = 100;

// Only a stroke through some of the same fruit is a fair match for the move.
static void judge(Review *review, const FruitGame *game, Move *move) {
    review->judgements++;
    FruitVerdict verdict = fruit_judge(game, move->fruit, move->fruit_count);
    move->best = verdict.points;
    move->best_count = verdict.count;
    move->ideal.count = 0;
    for (int i = 0; i < verdict.swing.count; i++) {
        move_path_add(&move->ideal, verdict.swing.points[i]);
    }
    move->ideal_from = verdict.swing.start;
    move->ideal_to = fruit_swing_end(&verdict.swing);
    move->mark_count = lesser_int(verdict.count, MOVE_MARKS);
    for (int i = 0; i < move->mark_count; i++) {
        move->marks[i] = verdict.cuts[i].place;
    }
}

static void begin_stroke(Review *review) {
    review->moving = true;
    review->move = (Move){.kind = MOVE_STROKE, .from = review->tick};
    review->before_move = review->before;
}

static bool has_cut(const Move *move) {
    return move->to > 0;
}

static void end_stroke(Review *review) {
    if (review->moving && has_cut(&review->move)) {
        judge(review, &review->before_move.fruit, &review->move);
        review_grade(review, &review->move);
    }
    review->moving = false;
}

static void review_drop(Review *review, uint32_t id) {
    const FruitGame *now = &review->now.fruit;
    for (int ago = FLASHBACKS - 1; ago > 2; ago -= 2) {
        const World *then = review_flashback(review, ago);
        if (!then) {
            continue;
        }
        Move move = {.kind = MOVE_DROP,
                     .from = then->fruit.ticks,
                     .to = review->tick,
                     .fruit = {id},
                     .fruit_count = 1};
        judge(review, &then->fruit, &move);
        move.got = clamp_int(now->score - then->fruit.score, 0, move.best);
        move.harm = now->end == FRUIT_END_LIVES || now->lives > 0 ? LIFE_HARM : 1;
        if (move.best_count > 0) {
            review_rank(review, &move);
            return;
        }
    }
}

static void trace_blade(MovePath *path, const FruitInput *input) {
    for (int i = path->count > 0; i < input->point_count; i++) {
        move_path_add(path, fruit_input_point(input, i));
    }
}

static void note_cut(Move *move, const FruitEvent *cut) {
    move->got += cut->points;
    move->got_count++;
    if (move->fruit_count < MOVE_MARKS) {
        move->fruit[move->fruit_count++] = cut->id;
    }
}

static bool bomb_follows(const FruitEvents *events, const FruitEvent *event) {
    return event + 1 < events->list + events->count && event[1].type == FRUIT_EVENT_BOMB;
}

void review_fruit_tick(Review *review, const Input *input, bool last) {
    Move *move = &review->move;
    if (review->moving && !has_cut(move) && review->tick - move->from >= WIND_UP_TICKS) {
        begin_stroke(review);
    }
    if (review->moving && review->now.fruit.blade.live) {
        trace_blade(&move->played, &input->fruit);
    }
    const FruitEvents *events = &review->events.fruit;
    for (const FruitEvent *event = events->list; event < events->list + events->count; event++) {
        if (event->type == FRUIT_EVENT_STROKE_START) {
            begin_stroke(review);
            trace_blade(&move->played, &input->fruit);
        } else if (event->type == FRUIT_EVENT_CUT) {
            note_cut(move, event);
            move->to = review->tick + 1;
        } else if (event->type == FRUIT_EVENT_BOMB) {
            move->kind = MOVE_BOMB;
            move->harm += review->now.fruit.end == FRUIT_END_BOMB
                              ? ENDING_HARM
                              : FRUIT_MODES[review->now.fruit.mode].bomb_cost;
            move->to = review->tick + 1;
            end_stroke(review);
        } else if (event->type == FRUIT_EVENT_STROKE_END && !bomb_follows(events, event)) {
            end_stroke(review);
        } else if (event->type == FRUIT_EVENT_DROP) {
            review_drop(review, event->id);
        }
    }
    if (last) {
        end_stroke(review);
    }
}
