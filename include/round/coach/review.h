// Goes through a recorded round and sets each stroke or jump beside the best that was open to the
// player. round/coach/coach.h drives it; each game has its own idea of what a move is.
#pragma once

#include "round/recording.h"

constexpr int MOVE_PATH_POINTS = 64;
constexpr int MOVE_MARKS = 12;
constexpr int COSTLIEST_MOVES = 3;
constexpr int MOST_GRADES = 4096;
constexpr int FLASHBACKS = 8;
constexpr int FLASHBACK_TICKS = 8;

typedef enum {
    MOVE_STROKE,
    MOVE_BOMB,
    MOVE_DROP,
    MOVE_JUMP,
    MOVE_CRASH,
    MOVE_ROCK,
    MOVE_CHASM,
    MOVE_KINDS
} MoveKind;

extern const char *const MOVE_NAMES[MOVE_KINDS + 1]; // ends with null

// In the simulation's units.
typedef struct {
    Vec2 points[MOVE_PATH_POINTS];
    int count;
} MovePath;

typedef struct {
    MoveKind kind;
    int from, to;              // the round's ticks
    int got, best;             // points
    int got_count, best_count; // fruit, or flips
    int harm;                  // what it did beyond the points missed, reckoned in points
    MovePath played;
    uint32_t fruit[MOVE_MARKS]; // the ids of the first few that it cut, or of the one dropped
    int fruit_count;

    MovePath ideal; // evenly spaced in time, between these two ticks
    double ideal_from, ideal_to;
    Vec2 marks[MOVE_MARKS]; // where the ideal move cuts each fruit, or lands
    int mark_count;
} Move;

typedef struct {
    // The replay
    int tick; // of `before`
    World before, now;
    Events events;
    World flashbacks[FLASHBACKS]; // a ring, with a world every FLASHBACK_TICKS
    int first_tick;
    int judgements; // asked of the solvers so far, which is most of the work

    bool moving; // `move` is under way
    Move move;
    World before_move;

    // The findings
    int64_t got, best;
    uint8_t grades[MOST_GRADES]; // each move's percentage of its best
    int grade_count;
    Move costliest[COSTLIEST_MOVES]; // the worst first
    int costliest_count;
} Review;

void review_start(Review *review, const Recording *recording);

// Replays one tick. False at the end of the recording.
bool review_step(Review *review, const Recording *recording);

// ---- For each game's part ----

// Looks at the tick just replayed. A stroke that is under way in the last one still counts.
void review_fruit_tick(Review *review, const Input *input, bool last);
void review_ski_tick(Review *review);

// The world from `count` flashbacks ago, or null if the recording does not reach so far.
const World *review_flashback(const Review *review, int count);

// Ranks a move by its cost. One that the player chose to make also counts toward their share.
void review_rank(Review *review, const Move *move);
void review_grade(Review *review, Move *move);

void move_path_add(MovePath *path, Vec2 point);
