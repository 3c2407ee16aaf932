#include "assist/fruit/hand.h"

#include <stddef.h>

static const struct {
    double aim, timing;           // a hand's errors at one deviation, in units and seconds
    double fruit_room, bomb_room; // in deviations
    double lowest;                // no fruit is promised lower than this
    double run_up;                // of the stroke, beyond its first and last centres
    double overshoot;             // of the hand, beyond the stroke
    double spare_ticks;           // kept in hand against the limits of a stroke's count
} HAND = {.aim = 10,
          .timing = 0.05,
          .fruit_room = 1.5,
          .bomb_room = 3,
          .lowest = 70,
          .run_up = 90,
          .overshoot = 40,
          .spare_ticks = 2.5};

// Of a sighting's place along `axis`, as a hand finds it.
static double deviation(const FruitOutlook *outlook, const FruitSighting *seen, double tick,
                        Vec2 axis) {
    double time = fruit_outlook_time(outlook, tick);
    double error = fruit_outlook_time(outlook, tick + HAND.timing * TICKS_PER_SECOND) - time;
    double speed = vec2_dot(fruit_flight_velocity(&seen->flight, time), axis);
    return sqrt(square(HAND.aim) + square(error * speed));
}

static double sure_reach(const FruitOutlook *outlook, const FruitFront *front,
                         const FruitMark *mark) {
    const FruitSighting *fruit = &outlook->fruit[mark->index];
    Vec2 across = vec2_perpendicular(front->direction);
    return mark->place.y < HAND.lowest
               ? 0
               : fruit->reach - HAND.fruit_room * deviation(outlook, fruit, mark->tick, across);
}

static Circle danger(const FruitOutlook *outlook, const FruitMark *mark, Vec2 axis) {
    const FruitSighting *bomb = &outlook->bombs[mark->index];
    return (Circle){mark->place, FRUIT_KINDS[FRUIT_BOMB].radius +
                                     HAND.bomb_room * deviation(outlook, bomb, mark->tick, axis)};
}

// Whether it is out of its slot, or might be if the hand is early or late.
static bool is_about(const FruitOutlook *outlook, const FruitMark *mark) {
    const FruitFlight *flight = &outlook->bombs[mark->index].flight;
    double doubt = HAND.bomb_room * HAND.timing;
    return mark->time > flight->start - doubt && mark->time < fruit_flight_end(flight) + doubt;
}

// Each bomb is an ellipse, since it is in more doubt along the way that it moves.
static bool is_safe(const FruitOutlook *outlook, const FruitFront *front, double length) {
    for (int i = 0; i < outlook->bomb_count; i++) {
        FruitMark mark = fruit_front_meet(front, outlook, outlook->bombs, i, false);
        double along = (mark.tick - front->tick) * front->step;
        double beyond = greater(fabs(along - length / 2) - length / 2 - HAND.overshoot, 0);
        if (is_about(outlook, &mark) && beyond < danger(outlook, &mark, front->direction).radius &&
            fabs(mark.across) <
                danger(outlook, &mark, vec2_perpendicular(front->direction)).radius) {
            return false;
        }
    }
    return true;
}

// The fruit that the line is sure of between two ticks, in order.
static int sure_marks(const FruitOutlook *outlook, FruitSet taken, const FruitFront *front,
                      double from, double to, FruitMark *marks) {
    int all = fruit_front_marks(front, outlook, taken, marks);
    int count = 0;
    for (int i = 0; i < all; i++) {
        FruitMark mark =
            count < FRUIT_TUNING.combo_size
                ? marks[i]
                : fruit_front_meet(front, outlook, outlook->fruit, marks[i].index, true);
        if (mark.tick >= from && mark.tick <= to &&
            fabs(mark.across) < sure_reach(outlook, front, &mark)) {
            marks[count++] = mark;
        }
    }
    return count;
}

// The most marks in a row that one count can hold. Sets `first`, and returns how many.
static int fullest_run(const FruitMark *marks, int count, int *first) {
    int most = 0;
    for (int start = 0, end = 0; end < count; end++) {
        if (end > 0 && marks[end].tick - marks[end - 1].tick >
                           FRUIT_TUNING.stroke_gap_ticks - HAND.spare_ticks) {
            start = end;
        }
        while (marks[end].tick - marks[start].tick > FRUIT_TUNING.stroke_ticks - HAND.spare_ticks) {
            start++;
        }
        if (end - start + 1 > most) {
            most = end - start + 1;
            *first = start;
        }
    }
    return lesser_int(most, FRUIT_HINT_TARGETS);
}

// The tick at which the stroke has left this mark behind, or the field; `way` is 1 or -1.
static double clear_of(const FruitFront *front, const FruitMark *mark, double way) {
    const Box field = {0, 0, FRUIT_FIELD_WIDTH, FRUIT_FIELD_HEIGHT};
    const int parts = 6;
    for (int left = parts;; left--) {
        double tick = mark->tick + way * HAND.run_up / front->step * left / parts;
        if (left == 1 || box_contains(field, fruit_front_point(front, tick, 0))) {
            return tick;
        }
    }
}

FruitFront fruit_hand_front(Vec2 through, Vec2 direction, double tick) {
    return (FruitFront){through, direction, tick, FRUIT_HINT_SPEED * TICK_SECONDS};
}

FruitFront fruit_hand_aim(const FruitOutlook *outlook, FruitSet taken, FruitFront front,
                          CutMethod method) {
    FruitMark marks[FRUIT_SLOTS];
    Circle fruit[FRUIT_SLOTS];
    Circle bombs[FRUIT_OUTLOOK_BOMBS];
    CutScene scene = {.fruit = fruit, .bombs = bombs};
    int count = fruit_front_marks(&front, outlook, taken, marks);
    for (int i = 0; i < count; i++) {
        fruit[scene.fruit_count] = (Circle){marks[i].place, sure_reach(outlook, &front, &marks[i])};
        scene.fruit_count += fruit[scene.fruit_count].radius > 0;
    }
    for (int i = 0; i < outlook->bomb_count; i++) {
        FruitMark mark = fruit_front_meet(&front, outlook, outlook->bombs, i, false);
        bombs[scene.bomb_count] = danger(outlook, &mark, vec2_perpendicular(front.direction));
        scene.bomb_count += is_about(outlook, &mark);
    }
    Cut cut = cut_best(scene, method, nullptr);
    if (cut.count == 0) {
        return front;
    }
    Vec2 middle = vec2_lerp(cut.stroke.from, cut.stroke.to, 0.5);
    double way = copysign(1, vec2_dot(cut.line.direction, front.direction));
    double along = vec2_dot(vec2_sub(middle, front.through), front.direction);
    return fruit_hand_front(middle, vec2_scale(cut.line.direction, way),
                            front.tick + along / front.step);
}

FruitHintCut fruit_hand_stroke(const FruitOutlook *outlook, FruitSet taken, FruitFront front) {
    FruitMark marks[FRUIT_SLOTS];
    int first = 0;
    int count = sure_marks(outlook, taken, &front, -INFINITY, INFINITY, marks);
    count = fullest_run(marks, count, &first);
    if (count == 0) {
        return (FruitHintCut){};
    }
    double start = clear_of(&front, &marks[first], -1);
    double end = clear_of(&front, &marks[first + count - 1], 1);
    FruitHintCut cut = {
        .stroke = {fruit_front_point(&front, start, 0), fruit_front_point(&front, end, 0)},
        .direction = front.direction,
        .moment = fruit_outlook_time(outlook, start)};
    fruit_hand_review(outlook, taken, &cut);
    return cut;
}

void fruit_hand_review(const FruitOutlook *outlook, FruitSet taken, FruitHintCut *cut) {
    double start = fruit_outlook_tick(outlook, cut->moment);
    FruitFront front = fruit_hand_front(cut->stroke.from, cut->direction, start);
    double length = vec2_distance(cut->stroke.from, cut->stroke.to);
    FruitMark marks[FRUIT_SLOTS];
    int first = 0;
    int count = sure_marks(outlook, taken, &front, start, start + length / front.step, marks);
    cut->count = is_safe(outlook, &front, length) ? fullest_run(marks, count, &first) : 0;
    cut->seconds_left = (start - outlook->tick) * TICK_SECONDS;
    for (int i = 0; i < cut->count; i++) {
        const FruitMark *mark = &marks[first + i];
        const FruitSighting *fruit = &outlook->fruit[mark->index];
        cut->targets[i] = (FruitHintTarget){fruit->slot, fruit->id, mark->place, mark->time};
    }
}
