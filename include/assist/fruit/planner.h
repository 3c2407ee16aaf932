// Chooses the `best` bot's next swing. It surveys the coming moments for chains, rehearses the few
// most promising, and weighs each with the best stroke that could follow it and with the fruit
// that the two would leave to fall. The work is counted and spread over ticks.
#pragma once

#include "assist/fruit/glide.h"

constexpr int FRUIT_SHORTLIST = 5;

typedef struct {
    FruitChain chain;
    double worth;
} FruitProspect;

// The best few, best first, with no two alike.
typedef struct {
    int count;
    FruitProspect prospects[FRUIT_SHORTLIST];
} FruitShortlist;

void fruit_shortlist_offer(FruitShortlist *list, const FruitChain *chain, double worth);

typedef struct {
    bool busy;
    FruitOutlook outlook;
    double last_chances[FRUIT_SLOTS]; // for each fruit: its last tick in view and clear of bombs
    double worry;                     // in points, for leaving a fruit until then
    FruitOrigin origin;
    int survey_tick; // the next moment to survey
    FruitShortlist shortlist;
    int weighed;                            // how many of the shortlist have been
    FruitSwing swings[FRUIT_SHORTLIST + 1]; // the last is the swing that the bot already had
    double worths[FRUIT_SHORTLIST + 1];
} FruitPlanner;

// Where a drop costs a life, it gives up points to take fruit in good time.
void fruit_planner_begin(FruitPlanner *planner, const FruitOutlook *outlook, FruitGlide blade,
                         bool lives_at_stake);

// One tick's work. When that finishes the plan, `busy` clears and `swing` becomes the best one,
// which may be the same one, or none.
void fruit_planner_work(FruitPlanner *planner, const FruitGame *game, FruitGlide blade,
                        FruitSwing *swing);
