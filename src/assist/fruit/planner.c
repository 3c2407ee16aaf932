#include "assist/fruit/planner.h"

static const struct {
    int work_per_tick; // in marks: a fruit or a bomb, met by one front
    int rehearsal_work;
    int thinking_ticks; // no swing starts sooner, since the plan may take this long
    int horizon, stride;
    int sequel_horizon, sequel_stride;
    double travel_step;  // units a tick between strokes
    double rescue_ticks; // for a stroke, with the way to it
    double drop_cost;    // in points, as are the rest
    double leftover_worth, sequel_share, loyalty, delay_cost;
} plan = {.work_per_tick = 2600,
          .rehearsal_work = 500,
          .thinking_ticks = 2,
          .horizon = 72,
          .stride = 4,
          .sequel_horizon = 48,
          .sequel_stride = 6,
          .travel_step = 40,
          .rescue_ticks = 20,
          .drop_cost = 40,
          .leftover_worth = 1.5,
          .sequel_share = 0.9,
          .loyalty = 1.5,
          .delay_cost = 0.01};

void fruit_shortlist_offer(FruitShortlist *list, const FruitChain *chain, double worth) {
    int at = 0;
    while (at < list->count && list->prospects[at].chain.fruit != chain->fruit) {
        at++;
    }
    at = lesser_int(at, FRUIT_SHORTLIST - 1); // the one to give way: its like, or else the worst
    if (chain->count == 0 || (at < list->count && list->prospects[at].worth >= worth)) {
        return;
    }
    list->count = greater_int(list->count, at + 1);
    for (; at > 0 && list->prospects[at - 1].worth < worth; at--) {
        list->prospects[at] = list->prospects[at - 1];
    }
    list->prospects[at] = (FruitProspect){*chain, worth};
}

// What the fruit outside `taken` are likely to bring, or cost, to a blade that is free at `tick`.
static double leftovers(const FruitOutlook *outlook, FruitSet taken, double tick) {
    int left = outlook->fruit_count - __builtin_popcountll(taken);
    return plan.leftover_worth * left -
           plan.drop_cost * fruit_outlook_at_risk(outlook, taken, tick, plan.rescue_ticks);
}

static double promise(const FruitOutlook *outlook, FruitSet taken, const FruitChain *chain) {
    return square(chain->count) + chain->poise -
           plan.delay_cost * (chain->last.tick - outlook->tick) +
           leftovers(outlook, taken | chain->fruit, chain->last.tick + FRUIT_SWING_RUN_UP);
}

// Returns the work done.
static int survey(const FruitOutlook *outlook, FruitSet taken, FruitOrigin origin, int tick,
                  FruitShortlist *list) {
    FruitChainTerms terms = {.origin = origin, .taken = taken, .wanted = ~taken};
    for (int direction = 0; direction < FRUIT_CHAIN_DIRECTIONS; direction++) {
        FruitChain chain = fruit_chain_find(outlook, &terms, tick, direction);
        if (chain.count > 0) {
            fruit_shortlist_offer(list, &chain, promise(outlook, taken, &chain));
        }
    }
    return FRUIT_CHAIN_DIRECTIONS *
           (outlook->fruit_count - __builtin_popcountll(taken) + outlook->bomb_count);
}

static double best_sequel(const FruitOutlook *outlook, FruitSet taken, const FruitSwing *swing,
                          int *work) {
    int left = outlook->fruit_count - __builtin_popcountll(taken);
    int end = fruit_swing_end(swing);
    Vec2 last = swing->points[swing->count - 1];
    FruitOrigin origin = {vec2_lerp(swing->points[swing->count - 2], last, 3),
                          end + plan.thinking_ticks + 2, plan.travel_step};
    FruitShortlist list = {0};
    for (int tick = end; left > 0 && tick <= end + plan.sequel_horizon;
         tick += plan.sequel_stride) {
        *work += survey(outlook, taken, origin, tick, &list);
    }
    return list.count > 0 ? list.prospects[0].worth : -plan.drop_cost * left;
}

static double weigh(const FruitPlanner *planner, const FruitGame *game, const FruitSwing *swing,
                    int *work) {
    if (swing->count == 0 || swing->start < game->ticks) {
        return -INFINITY;
    }
    *work += plan.rehearsal_work;
    FruitRehearsal result = fruit_swing_rehearse(swing, game, &planner->outlook, FRUIT_SEE_FAIRLY);
    if (!result.safe || result.fruit == 0) {
        return -INFINITY;
    }
    double doubled = game->power_ticks[FRUIT_POWER_DOUBLE] > 0 ? 2 : 1;
    return result.points / doubled +
           plan.sequel_share * best_sequel(&planner->outlook, result.fruit, swing, work);
}

static void choose(FruitPlanner *planner, const FruitGame *game, FruitGlide blade,
                   FruitSwing *swing) {
    double best = -INFINITY;
    swing->count = 0;
    for (int i = 0; i < planner->weighed; i++) {
        if (planner->worths[i] > best &&
            fruit_glide_arrives(blade, &planner->swings[i], game->ticks)) {
            best = planner->worths[i];
            *swing = planner->swings[i];
        }
    }
    planner->busy = false;
}

void fruit_planner_begin(FruitPlanner *planner, const FruitOutlook *outlook, FruitGlide blade) {
    planner->busy = true;
    planner->outlook = *outlook;
    int thinking = plan.thinking_ticks + outlook->fruit_count / 6;
    planner->origin = (FruitOrigin){vec2_along(blade.position, blade.velocity, 2),
                                    outlook->tick + thinking, plan.travel_step};
    planner->survey_tick = outlook->tick - plan.stride;
    planner->shortlist.count = 0;
    planner->weighed = 0;
}

void fruit_planner_work(FruitPlanner *planner, const FruitGame *game, FruitGlide blade,
                        FruitSwing *swing) {
    const FruitOutlook *outlook = &planner->outlook;
    for (int work = 0; planner->busy && work < plan.work_per_tick;) {
        int next = planner->weighed;
        if (planner->survey_tick <= outlook->tick + plan.horizon) {
            work += survey(outlook, 0, planner->origin, planner->survey_tick, &planner->shortlist);
            planner->survey_tick += plan.stride;
        } else if (next < planner->shortlist.count) {
            const FruitChain *chain = &planner->shortlist.prospects[next].chain;
            planner->swings[next] = fruit_swing_shape(outlook, chain);
            planner->worths[next] = weigh(planner, game, &planner->swings[next], &work);
            planner->weighed++;
        } else {
            planner->swings[next] = *swing;
            planner->worths[next] = weigh(planner, game, swing, &work) + plan.loyalty;
            planner->weighed++;
            choose(planner, game, blade, swing);
        }
    }
}
