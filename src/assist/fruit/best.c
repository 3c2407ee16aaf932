#include "assist/fruit/bot.h"

#include <stddef.h>

constexpr int PATIENCE_TICKS = 52;  // it lets a wave rise until a fruit is this near falling
constexpr int COMMITTED_TICKS = 10; // a swing this near is made, whatever turns up

// A slowly turning figure of eight.
typedef struct {
    double size, rate; // units; radians a tick
    int lead_ticks;    // how far ahead on it the blade aims
} Flourish;

constexpr Flourish IDLING = {.size = 130, .rate = 0.045, .lead_ticks = 24};
constexpr Flourish HACKING = {.size = 170, .rate = 0.22, .lead_ticks = 7};

static Vec2 flourish_point(const Flourish *flourish, Vec2 centre, int age) {
    double phase = flourish->rate * age;
    Vec2 eight = {sin(phase), 0.35 * sin(2 * phase)};
    return vec2_add(centre, vec2_turn(eight, vec2_polar(phase / 5, flourish->size)));
}

static void follow_flourish(FruitBot *bot, const Flourish *flourish, Vec2 centre) {
    int age = bot->best.age + flourish->lead_ticks;
    Vec2 point = flourish_point(flourish, centre, age);
    FruitGlide goal = {point, vec2_sub(flourish_point(flourish, centre, age + 1), point)};
    fruit_glide_toward(&bot->blade, goal, flourish->lead_ticks);
}

// Sets `big` if the big fruit is up, and returns whether there is other fruit.
static bool look(const FruitGame *game, const Fruit **big) {
    bool others = false;
    for (const Fruit *fruit = game->fruit; fruit < game->fruit + FRUIT_SLOTS; fruit++) {
        if (fruit->flying && fruit->kind == FRUIT_POMEGRANATE) {
            *big = fruit;
        } else {
            others |= fruit->flying && fruit->kind != FRUIT_BOMB;
        }
    }
    return others;
}

static void think(FruitBot *bot, const FruitGame *game) {
    FruitBest *best = &bot->best;
    int news = game->tally.thrown + game->thrower.number;
    bool has_swing = best->swing.count > 0;
    if (has_swing && best->swing.start - game->ticks < COMMITTED_TICKS) {
        best->planner.busy = false;
        return;
    }
    if (!best->planner.busy && (!has_swing || news != best->news)) {
        FruitOutlook outlook;
        fruit_outlook_take(&outlook, game, FRUIT_SEE_FAIRLY);
        if (!fruit_outlook_can_wait(&outlook, PATIENCE_TICKS)) {
            fruit_planner_begin(&best->planner, &outlook, bot->blade, game->lives > 0);
            best->news = news;
        }
    }
    fruit_planner_work(&best->planner, game, bot->blade, &best->swing);
}

// The last guard: whatever the plan says, the button comes up rather than cut a bomb.
static bool cuts_bomb(const FruitGame *game, const FruitInput *input) {
    FruitGame trial = *game;
    FruitEvents events;
    fruit_step(&trial, input, &events);
    return trial.tally.bombs > game->tally.bombs;
}

FruitInput fruit_best_play(FruitBot *bot, const FruitGame *game) {
    FruitBest *best = &bot->best;
    bool playing = game->end == FRUIT_END_NONE;
    best->age++;
    if (!playing || game->ticks >= fruit_swing_end(&best->swing)) {
        best->swing.count = 0;
    }
    const Fruit *big = nullptr;
    if (playing && look(game, &big)) {
        think(bot, game);
    } else {
        best->planner.busy = false;
    }

    Vec2 from = bot->blade.position;
    bool held = false;
    if (best->swing.count > 0) {
        fruit_glide_swing(&bot->blade, &best->swing, game->ticks);
        held = game->ticks >= best->swing.start;
    } else if (big && !best->planner.busy && big->position.y > 2 * big->radius) {
        follow_flourish(bot, &HACKING, big->position);
        held = true;
    } else {
        follow_flourish(bot, &IDLING, vec2(FRUIT_FIELD_WIDTH / 2, 0.6 * FRUIT_FIELD_HEIGHT));
    }
    FruitInput input = fruit_input_swipe(from, bot->blade.position, held);
    input.held = held && !cuts_bomb(game, &input);
    return input;
}
