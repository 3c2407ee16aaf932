#include "assist/fruit/planner.h"

static const struct {
    int work_per_tick; // in marks: a fruit or a bomb, met by one front
    int rehearsal_work;
    int thinking_ticks; // no swing starts sooner, since the plan may take this long
    int horizon, stride;
    int sequel_horizon, sequel_stride;
    double travel_step;  // units a tick between strokes
    double rescue_ticks; // for a stroke, with the way to it
    double ample_ticks;  // a fruit with so long left after a stroke is no worry
    double bomb_shadow;  // a fruit this near a bomb cannot be counted on
    double drop_cost;    // in points, as are the rest
    double worry, life_worry;
    double leftover_worth, sequel_share, loyalty, delay_cost;
} PLAN = {.work_per_tick = 2600,
          .rehearsal_work = 500,
          .thinking_ticks = 2,
          .horizon = 72,
          .stride = 4,
          .sequel_horizon = 48,
          .sequel_stride = 6,
          .travel_step = 40,
          .rescue_ticks = 20,
          .ample_ticks = 55,
          .bomb_shadow = 140,
          .drop_cost = 40,
          .worry = 15,
          .life_worry = 80,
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

static bool is_shadowed(const FruitOutlook *outlook, const FruitSighting *fruit, double tick) {
    double time = fruit_outlook_time(outlook, tick);
    Vec2 place = fruit_flight_position(&fruit->flight, time);
    for (int i = 0; i < outlook->bomb_count; i++) {
        Vec2 bomb = fruit_flight_position(&outlook->bombs[i].flight, time);
        if (vec2_distance(place, bomb) < PLAN.bomb_shadow) {
            return true;
        }
    }
    return false;
}

static double last_chance(const FruitOutlook *outlook, const FruitSighting *fruit) {
    double tick = lesser(fruit->deadline, outlook->tick + FRUIT_OUTLOOK_TICKS);
    while (tick > outlook->tick && is_shadowed(outlook, fruit, tick)) {
        tick -= PLAN.stride;
    }
    return tick;
}

// A stroke that is planned for later may not come off, so it is a risk to leave a fruit late.
static double worry(const FruitPlanner *planner, FruitSet taken, double tick) {
    double sum = 0;
    for (int i = 0; i < planner->outlook.fruit_count; i++) {
        if (!(taken & fruit_set_of(i))) {
            sum += square(progress(planner->last_chances[i] - tick, PLAN.ample_ticks, 0));
        }
    }
    return planner->worry * sum;
}

// What the fruit outside `taken` are likely to bring, or cost, to a blade that is free at `tick`.
static double leftovers(const FruitOutlook *outlook, FruitSet taken, double tick) {
    int left = outlook->fruit_count - __builtin_popcountll(taken);
    return PLAN.leftover_worth * left -
           PLAN.drop_cost * fruit_outlook_at_risk(outlook, taken, tick, PLAN.rescue_ticks);
}

static double promise(const FruitPlanner *planner, FruitSet taken, const FruitChain *chain) {
    const FruitOutlook *outlook = &planner->outlook;
    double free = chain->last.tick + FRUIT_RUN_UP_TICKS;
    return square(chain->count) + chain->poise - worry(planner, taken | chain->fruit, free) -
           PLAN.delay_cost * (chain->last.tick - outlook->tick) +
           leftovers(outlook, taken | chain->fruit, free);
}

// Returns the work done.
static int survey(const FruitPlanner *planner, FruitSet taken, FruitOrigin origin, int tick,
                  FruitShortlist *list) {
    const FruitOutlook *outlook = &planner->outlook;
    FruitChainTerms terms = {.origin = origin, .taken = taken, .wanted = ~taken};
    for (int direction = 0; direction < FRUIT_CHAIN_DIRECTIONS; direction++) {
        FruitChain chain = fruit_chain_find(outlook, &terms, tick, direction);
        if (chain.count > 0) {
            fruit_shortlist_offer(list, &chain, promise(planner, taken, &chain));
        }
    }
    return FRUIT_CHAIN_DIRECTIONS *
           (outlook->fruit_count - __builtin_popcountll(taken) + outlook->bomb_count);
}

static double best_sequel(const FruitPlanner *planner, FruitSet taken, const FruitSwing *swing,
                          int *work) {
    int left = planner->outlook.fruit_count - __builtin_popcountll(taken);
    int end = fruit_swing_end(swing);
    Vec2 last = swing->points[swing->count - 1];
    FruitOrigin origin = {vec2_lerp(swing->points[swing->count - 2], last, 3),
                          end + PLAN.thinking_ticks + 2, PLAN.travel_step};
    FruitShortlist list = {};
    for (int tick = end; left > 0 && tick <= end + PLAN.sequel_horizon;
         tick += PLAN.sequel_stride) {
        *work += survey(planner, taken, origin, tick, &list);
    }
    return list.count > 0 ? list.prospects[0].worth : -PLAN.drop_cost * left;
}

static double weigh(const FruitPlanner *planner, const FruitGame *game, const FruitSwing *swing,
                    int *work) {
    if (swing->count == 0 || swing->start < game->ticks) {
        return -INFINITY;
    }
    *work += PLAN.rehearsal_work;
    FruitRehearsal result = fruit_swing_rehearse(swing, game, &planner->outlook, FRUIT_SEE_FAIRLY);
    if (!result.safe || result.fruit == 0) {
        return -INFINITY;
    }
    double doubled = game->power_ticks[FRUIT_POWER_DOUBLE] > 0 ? 2 : 1;
    return result.points / doubled - worry(planner, result.fruit, fruit_swing_end(swing)) +
           PLAN.sequel_share * best_sequel(planner, result.fruit, swing, work);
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

void fruit_planner_begin(FruitPlanner *planner, const FruitOutlook *outlook, FruitGlide blade,
                         bool lives_at_stake) {
    planner->busy = true;
    planner->outlook = *outlook;
    for (int i = 0; i < outlook->fruit_count; i++) {
        planner->last_chances[i] = last_chance(outlook, &outlook->fruit[i]);
    }
    planner->worry = lives_at_stake ? PLAN.life_worry : PLAN.worry;
    int thinking = PLAN.thinking_ticks + outlook->fruit_count / 6;
    planner->origin = (FruitOrigin){vec2_along(blade.position, blade.velocity, 2),
                                    outlook->tick + thinking, PLAN.travel_step};
    planner->survey_tick = outlook->tick - PLAN.stride;
    planner->shortlist.count = 0;
    planner->weighed = 0;
}

void fruit_planner_work(FruitPlanner *planner, const FruitGame *game, FruitGlide blade,
                        FruitSwing *swing) {
    const FruitOutlook *outlook = &planner->outlook;
    for (int work = 0; planner->busy && work < PLAN.work_per_tick;) {
        int next = planner->weighed;
        if (planner->survey_tick <= outlook->tick + PLAN.horizon) {
            work += survey(planner, 0, planner->origin, planner->survey_tick, &planner->shortlist);
            planner->survey_tick += PLAN.stride;
        } else if (next < planner->shortlist.count) {
            const FruitChain *chain = &planner->shortlist.prospects[next].chain;
            planner->swings[next] = fruit_swing_shape(outlook, chain);
            planner->worths[next] = weigh(planner, game, &planner->swings[next], &work);
            planner->weighed++;
        } else {
            planner->swings[next] = *swing;
            planner->worths[next] = weigh(planner, game, swing, &work) + PLAN.loyalty;
            planner->weighed++;
            choose(planner, game, blade, swing);
        }
    }
}
