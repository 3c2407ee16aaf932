#include "assist/fruit/judge.h"

#include "assist/fruit/planner.h"

constexpr int WINDOW_TICKS = 30; // in which the stroke may start
constexpr int MOST_MARKS = 2000; // the moments are spread wider in a fuller sky

static FruitShortlist survey(const FruitOutlook *outlook, FruitSet wanted) {
    const int before = 8; // a front can pass the middle before its stroke starts,
    const int after = 16; // or after
    int span = before + WINDOW_TICKS + after;
    int marks = FRUIT_CHAIN_DIRECTIONS * (outlook->fruit_count + outlook->bomb_count);
    int stride = greater_int(3, span * marks / MOST_MARKS + 1);
    FruitChainTerms terms = {.origin = {.tick = outlook->tick - 1, .step = INFINITY},
                             .wanted = wanted};
    FruitShortlist list = {};
    for (int ahead = -before; ahead <= WINDOW_TICKS + after; ahead += stride) {
        for (int direction = 0; direction < FRUIT_CHAIN_DIRECTIONS; direction++) {
            FruitChain chain = fruit_chain_find(outlook, &terms, outlook->tick + ahead, direction);
            if (chain.first.tick <= outlook->tick + WINDOW_TICKS) {
                fruit_shortlist_offer(&list, &chain, square(chain.count) + chain.poise);
            }
        }
    }
    return list;
}

static FruitVerdict verdict_of(const FruitOutlook *outlook, const FruitSwing *swing,
                               const FruitRehearsal *result) {
    FruitVerdict verdict = {.swing = *swing, .points = result->points};
    for (int i = 0; i < outlook->fruit_count; i++) {
        const FruitSighting *fruit = &outlook->fruit[i];
        if (result->fruit & fruit_set_of(i)) {
            verdict.cuts[verdict.count++] =
                (FruitVerdictCut){fruit->id, fruit->kind, result->places[i]};
        }
    }
    return verdict;
}

FruitVerdict fruit_judge(const FruitGame *game, const uint32_t *ids, int count) {
    FruitOutlook outlook;
    fruit_outlook_take(&outlook, game, FRUIT_SEE_HINDSIGHT);
    FruitSet wanted = count > 0 ? 0 : UINT64_MAX;
    for (int i = 0; i < count; i++) {
        wanted |= fruit_outlook_find(&outlook, ids[i]);
    }
    FruitShortlist list = survey(&outlook, wanted);
    FruitVerdict best = {};
    for (int i = 0; i < list.count; i++) {
        FruitSwing swing = fruit_swing_shape(&outlook, &list.prospects[i].chain);
        FruitRehearsal result = fruit_swing_rehearse(&swing, game, &outlook, FRUIT_SEE_HINDSIGHT);
        if (result.safe && (result.fruit & wanted) && result.points > best.points) {
            best = verdict_of(&outlook, &swing, &result);
        }
    }
    return best;
}
