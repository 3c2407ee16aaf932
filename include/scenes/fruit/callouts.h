// The words and numbers that pop up where something has happened: points, combos, power-ups.
// Events come in stage units. Zeroed, there are none.
#pragma once

#include "draw/canvas.h"
#include "fruit/game.h"
#include "store/language.h"

constexpr int MOST_CALLOUTS = 24;

typedef enum { CALLOUT_POINTS, CALLOUT_PRIZE, CALLOUT_BANNER, CALLOUT_RANKS } CalloutRank;

typedef struct {
    CalloutRank rank;
    Vec2 at;
    Colour colour;
    int points;       // shown if not 0
    const char *word; // a key of the language, or null
    int count;        // for the word's {0}
    int streak;       // shown if 2 or more
    double age;
} Callout;

typedef struct {
    Callout all[MOST_CALLOUTS];
    int count;
} Callouts;

void callouts_prepare(Canvas *canvas, const Language *language);
void callouts_tick(Callouts *callouts);
void callouts_react(Callouts *callouts, const FruitEvent *event, const FruitGame *game);
void callouts_draw(const Callouts *callouts, Canvas *canvas, const Language *language,
                   double seconds_ago);

// The key of the language for this many hits on the big fruit.
const char *callouts_hits_word(int hits);
