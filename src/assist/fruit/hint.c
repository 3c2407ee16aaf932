#include "assist/fruit/hint.h"

#include "assist/fruit/hand.h"

// In ticks, unless they say otherwise.
static const struct {
    int work_per_tick; // a moment costs the square of the number of things in the air
    int rest;          // between searches
    int patience;      // it lets a wave rise until a fruit is this near falling
    int horizon, stride;
    double notice;   // the least between a cut's appearing and its moment; it is fixed from then on
    double reaction; // before a hand sets out for a new cut
    double turn;     // before it sets out from one cut for the next
    double grace;    // a cut stays this long after it should have been made
    double rescue;   // what a hand needs for a stroke, with the way to it
    double drop_cost, life_cost, delay_cost; // in points
    double better_by, better_share; // a clearly better cut gains this many points, and this share
} STEADY = {.work_per_tick = 900,
            .rest = 5,
            .patience = 62,
            .horizon = 66,
            .stride = 3,
            .notice = 24,
            .reaction = 18,
            .turn = 7,
            .grace = 8,
            .rescue = 26,
            .drop_cost = 4,
            .life_cost = 16,
            .delay_cost = 0.03,
            .better_by = 3,
            .better_share = 0.5};

static double start_tick(const FruitOutlook *outlook, const FruitHintCut *cut) {
    return fruit_outlook_tick(outlook, cut->moment);
}

static double travel_ticks(Vec2 from, Vec2 to) {
    return vec2_distance(from, to) / (FRUIT_HINT_SPEED * TICK_SECONDS);
}

static double end_tick(const FruitOutlook *outlook, const FruitHintCut *cut) {
    return start_tick(outlook, cut) + travel_ticks(cut->stroke.from, cut->stroke.to);
}

static bool is_fixed(const FruitOutlook *outlook, const FruitHintCut *cut) {
    return start_tick(outlook, cut) < outlook->tick + STEADY.notice;
}

static FruitSet targets_of(const FruitOutlook *outlook, const FruitHintCut *cuts, int count) {
    FruitSet set = 0;
    for (const FruitHintCut *cut = cuts; cut < cuts + count; cut++) {
        for (int target = 0; target < cut->count; target++) {
            set |= fruit_outlook_find(outlook, cut->targets[target].id);
        }
    }
    return set;
}

// ---- Keeping the cuts that it has ----

static void forget_gone_targets(FruitHintCut *cut, const FruitGame *game) {
    int kept = 0;
    for (int i = 0; i < cut->count; i++) {
        if (game->fruit[cut->targets[i].slot].id == cut->targets[i].id) {
            cut->targets[kept++] = cut->targets[i];
        }
    }
    cut->count = kept;
}

static void keep_up(FruitHint *hint, const FruitOutlook *outlook, const FruitGame *game) {
    int kept = 0;
    for (int i = 0; i < hint->count; i++) {
        FruitHintCut cut = hint->cuts[i];
        cut.seconds_shown += TICK_SECONDS;
        if (cut.seconds_left > STEADY.grace * TICK_SECONDS) {
            fruit_hand_review(outlook, targets_of(outlook, hint->cuts, kept), &cut);
        } else {
            cut.seconds_left -= TICK_SECONDS;
            forget_gone_targets(&cut, game);
        }
        double ticks_over =
            -cut.seconds_left * TICKS_PER_SECOND - travel_ticks(cut.stroke.from, cut.stroke.to);
        if (cut.count > 0 && ticks_over < STEADY.grace && game->end == FRUIT_END_NONE) {
            hint->cuts[kept++] = cut;
        }
    }
    if (kept < hint->count) {
        hint->search = (FruitHintSearch){.rank = FRUIT_HINT_CUTS, .rested = STEADY.rest};
    }
    hint->count = kept;
}

// ---- Looking for better ones ----

// What the search for one rank goes by, in this tick.
typedef struct {
    const FruitOutlook *outlook;
    FruitSet taken; // by the cuts before it
    Vec2 hand;      // where the hand will be free,
    double free;    // and when
    double drop_cost;
} Setting;

static Setting setting_of(const FruitHint *hint, const FruitOutlook *outlook,
                          const FruitGame *game) {
    int rank = hint->search.rank;
    Setting setting = {outlook, targets_of(outlook, hint->cuts, rank), game->blade.position,
                       outlook->tick + STEADY.reaction,
                       game->lives > 0 ? STEADY.life_cost : STEADY.drop_cost};
    if (rank > 0) {
        const FruitHintCut *before = &hint->cuts[rank - 1];
        setting.hand = before->stroke.to;
        setting.free = greater(setting.free, end_tick(outlook, before) + STEADY.turn);
    }
    return setting;
}

// `spare` is how much longer it has to be possible for.
static bool is_possible(const Setting *setting, const FruitHintCut *cut, double spare) {
    double start = start_tick(setting->outlook, cut) - spare;
    return cut->count > 0 && start >= setting->outlook->tick + STEADY.notice &&
           start >= setting->free + travel_ticks(setting->hand, cut->stroke.from);
}

static double worth_of(const Setting *setting, const FruitHintCut *cut) {
    const FruitOutlook *outlook = setting->outlook;
    double end = end_tick(outlook, cut);
    FruitSet taken = setting->taken | targets_of(outlook, cut, 1);
    return square(cut->count) - STEADY.delay_cost * end -
           setting->drop_cost * fruit_outlook_at_risk(outlook, taken, end, STEADY.rescue);
}

static void consider(FruitHintSearch *search, const Setting *setting, FruitFront front,
                     double spare) {
    FruitHintCut cut = fruit_hand_stroke(setting->outlook, setting->taken, front);
    if (is_possible(setting, &cut, spare)) {
        double worth = worth_of(setting, &cut);
        if (search->best.count == 0 || worth > search->worth) {
            search->best = cut;
            search->worth = worth;
        }
    }
}

// A fruit that is falling fast is sure only along its own path, which no solver looks for.
static void consider_rescue(FruitHintSearch *search, const Setting *setting, double spare) {
    const FruitOutlook *outlook = setting->outlook;
    for (int i = 0; i < outlook->fruit_count; i++) {
        const FruitSighting *fruit = &outlook->fruit[i];
        if (!(setting->taken & fruit_set_of(i)) && fruit->deadline > search->tick) {
            double time = fruit_outlook_time(outlook, search->tick);
            Vec2 place = fruit_flight_position(&fruit->flight, time);
            Vec2 course = vec2_unit(fruit_flight_velocity(&fruit->flight, time));
            consider(search, setting, fruit_hand_front(place, course, search->tick), spare);
            return;
        }
    }
}

// How much a fruit must be shrunk depends on the line, and the line on the shrinking. So each
// start is aimed twice; the starts are level and upright, and go each way by turns.
static void try_moment(FruitHint *hint, const Setting *setting, double spare) {
    FruitHintSearch *search = &hint->search;
    double way = search->tick / STEADY.stride % 2 ? 1 : -1;
    const Vec2 starts[] = {{way, 0}, {0, way}};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        FruitFront front = fruit_hand_front(vec2(FRUIT_FIELD_WIDTH / 2, FRUIT_FIELD_HEIGHT / 2),
                                            starts[i], search->tick);
        for (int aims = 0; aims < 2; aims++) {
            front = fruit_hand_aim(setting->outlook, setting->taken, front, hint->method);
            consider(search, setting, front, spare);
        }
    }
    consider_rescue(search, setting, spare);
}

static bool is_clearly_better(const Setting *setting, const FruitHintCut *found,
                              const FruitHintCut *held) {
    double gain = worth_of(setting, found) - worth_of(setting, held);
    return !is_fixed(setting->outlook, held) && found->count > held->count &&
           gain > STEADY.better_by + STEADY.better_share * square(held->count);
}

static void adopt_if_better(FruitHint *hint, const Setting *setting) {
    FruitHintCut *found = &hint->search.best;
    int rank = hint->search.rank;
    if (found->count == 0) {
        return;
    }
    fruit_hand_review(setting->outlook, setting->taken, found);
    if (is_possible(setting, found, 0) &&
        (rank == hint->count || is_clearly_better(setting, found, &hint->cuts[rank]))) {
        found->id = ++hint->last_id;
        hint->cuts[rank] = *found;
        hint->count = rank + 1;
    }
}

// Passes over the ranks that are past changing, and stops at one with no cut before it.
static void search_from(FruitHint *hint, const FruitOutlook *outlook, int rank) {
    while (rank < hint->count && is_fixed(outlook, &hint->cuts[rank])) {
        rank++;
    }
    hint->search = (FruitHintSearch){.rank = rank <= hint->count ? rank : FRUIT_HINT_CUTS};
}

static void search_on(FruitHint *hint, const FruitOutlook *outlook, const FruitGame *game) {
    FruitHintSearch *search = &hint->search;
    for (int work = 0; work < STEADY.work_per_tick && search->rank < FRUIT_HINT_CUTS;) {
        Setting setting = setting_of(hint, outlook, game);
        int left = outlook->fruit_count - __builtin_popcountll(setting.taken);
        int cost = (left + outlook->bomb_count) * (left + outlook->bomb_count) + 40;
        int last = (int)setting.free + STEADY.horizon;
        search->tick = greater_int(search->tick, (int)setting.free + STEADY.stride);
        if (left == 0 || search->tick > last) {
            adopt_if_better(hint, &setting);
            search_from(hint, outlook, search->rank + 1);
            continue;
        }
        double moments_left = (last - search->tick) / (double)STEADY.stride;
        try_moment(hint, &setting, ceil(moments_left * cost / STEADY.work_per_tick));
        search->tick += STEADY.stride;
        work += cost;
    }
}

void fruit_hint_start(FruitHint *hint, CutMethod method) {
    *hint =
        (FruitHint){.method = method, .search = {.rank = FRUIT_HINT_CUTS, .rested = STEADY.rest}};
}

void fruit_hint_update(FruitHint *hint, const FruitGame *game) {
    FruitOutlook outlook;
    fruit_outlook_take(&outlook, game, FRUIT_SEE_FAIRLY);
    keep_up(hint, &outlook, game);
    if (hint->search.rank == FRUIT_HINT_CUTS && hint->search.rested++ >= STEADY.rest &&
        !fruit_outlook_can_wait(&outlook, STEADY.patience)) {
        search_from(hint, &outlook, 0);
    }
    search_on(hint, &outlook, game);
}
