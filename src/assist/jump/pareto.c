#include "assist/jump/pareto.h"

#include <assert.h>
#include <string.h>

const char *const JUMP_STYLE_NAMES[JUMP_STYLES + 1] = {"best", "far", "flashy", "safe", nullptr};

static const struct {
    double crossing_chance, crossing_tightness; // simulated binary crossover
    double mutation_chance, mutation_tightness; // polynomial mutation, of each gene
    // A last flip may need a hold right to a hundredth of a second, which chance seldom hits. So
    // some children are given the best hold for their angle, and pass it on.
    double coaching_chance;
} BREEDING = {0.9, 10, 0.5, 15, 0.5};

enum { DISTANCE, FLIPS, SOFTNESS, AIMS, POOL_SIZE = 2 * PARETO_SIZE };

// More is better in each.
static double aim_of(const ParetoMember *member, int aim) {
    return aim == DISTANCE ? member->distance : aim == FLIPS ? member->flips : -member->impact;
}

// Whether `a` is no worse in any aim. A jump that is not allowed is worse than any that is.
static bool covers(const ParetoMember *a, const ParetoMember *b) {
    if (a->allowed != b->allowed) {
        return a->allowed;
    }
    return a->distance >= b->distance && a->flips >= b->flips && a->impact <= b->impact;
}

// ---- Selection ----

typedef struct {
    const ParetoMember *member;
    int rank;    // 0 on the front, 1 on the front of what is left, ...
    double room; // how far it is from its neighbours of the same rank
    double key;
} Entrant;

// By rank, then by falling key. Stable; and unlike qsort, it never allocates.
static void sort_entrants(Entrant *entrants, int count) {
    for (int i = 1; i < count; i++) {
        Entrant moving = entrants[i];
        Entrant *place = &entrants[i];
        for (; place > entrants && (place[-1].rank > moving.rank ||
                                    (place[-1].rank == moving.rank && place[-1].key < moving.key));
             place--) {
            *place = place[-1];
        }
        *place = moving;
    }
}

static void sort_by_aim(Entrant *entrants, int count, int aim) {
    for (int i = 0; i < count; i++) {
        entrants[i].key = aim_of(entrants[i].member, aim);
    }
    sort_entrants(entrants, count);
}

// Sorted by all the aims in turn, an entrant comes after every one that covers it. So one pass
// finds the ranks, and of two twins only the first keeps its rank.
static void assign_ranks(Entrant *entrants, int count) {
    for (int aim = 0; aim < AIMS; aim++) {
        sort_by_aim(entrants, count, aim);
    }
    for (int i = 0; i < count; i++) {
        entrants[i].rank = entrants[i].member->allowed ? 0 : count;
        for (int j = 0; j < i; j++) {
            if (entrants[j].member->allowed == entrants[i].member->allowed &&
                entrants[j].rank >= entrants[i].rank &&
                covers(entrants[j].member, entrants[i].member)) {
                entrants[i].rank = entrants[j].rank + 1;
            }
        }
    }
}

static void add_room(Entrant *entrants, int count, int aim) {
    sort_by_aim(entrants, count, aim);
    for (int first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count && entrants[last + 1].rank == entrants[first].rank) {
            last++;
        }
        double span = entrants[first].key - entrants[last].key;
        entrants[first].room = entrants[last].room = INFINITY;
        for (int i = first + 1; i < last && span > 0; i++) {
            entrants[i].room += (entrants[i - 1].key - entrants[i + 1].key) / span;
        }
    }
}

static void keep_fittest(Pareto *pareto, const ParetoMember *pool, int count) {
    assert(count >= PARETO_SIZE);
    Entrant entrants[POOL_SIZE];
    for (int i = 0; i < count; i++) {
        entrants[i] = (Entrant){.member = &pool[i]};
    }
    assign_ranks(entrants, count);
    for (int aim = 0; aim < AIMS; aim++) {
        add_room(entrants, count, aim);
    }
    for (int i = 0; i < count; i++) {
        entrants[i].key = entrants[i].room;
    }
    sort_entrants(entrants, count);
    for (int i = 0; i < PARETO_SIZE; i++) {
        pareto->members[i] = *entrants[i].member;
    }
}

// ---- Breeding ----

// The members are in order of fitness, so of two drawn at random the earlier wins.
static const ParetoMember *tournament(Pareto *pareto) {
    int first = rng_below(&pareto->rng, PARETO_SIZE);
    return &pareto->members[lesser_int(first, rng_below(&pareto->rng, PARETO_SIZE))];
}

// A child's gene: near its mother's, by a distance that grows with the father's.
static double inherit(Rng *rng, double mother, double father, double least, double most) {
    double gene = mother;
    if (rng_chance(rng, BREEDING.crossing_chance)) {
        double draw = 2 * rng_unit(rng);
        double spread =
            pow(draw <= 1 ? draw : 1 / (2 - draw), 1 / (BREEDING.crossing_tightness + 1));
        gene = (mother + father + spread * (mother - father)) / 2;
    }
    if (rng_chance(rng, BREEDING.mutation_chance)) {
        double draw = rng_range(rng, -1, 1);
        double size = 1 - pow(fabs(draw), 1 / (BREEDING.mutation_tightness + 1));
        gene += copysign(size, draw) * (most - least);
    }
    return clamp(gene, least, most);
}

static JumpAttempt try_genes(Rng *rng, const JumpProblem *problem, double angle, double share) {
    if (rng_chance(rng, BREEDING.coaching_chance)) {
        return jump_try(problem, angle);
    }
    Arc arc;
    jump_arc(problem, angle, &arc);
    return jump_try_arc(problem, &arc, share * arc.flight.now.time);
}

static ParetoMember fly(Pareto *pareto, const JumpProblem *problem, double angle, double share) {
    JumpAttempt tried = try_genes(&pareto->rng, problem, angle, share);
    ParetoMember member = {
        .angle = angle,
        .hold = tried.jump.hold,
        .held_share = tried.jump.hold / tried.jump.airtime,
        .distance = tried.jump.distance,
        .impact = tried.jump.impact,
        .worth = tried.worth,
        .flips = tried.sure_flips,
        .allowed = tried.allowed,
        .unbeaten = tried.allowed && (problem->conditions.physics.always_spins ||
                                      tried.sure_flips >= jump_flips_within(problem, tried.reach)),
    };
    pareto->flights++;
    ParetoMember *shelf = &pareto->shelves[(int)(angle / STEEPEST_TAKEOFF * (PARETO_SHELVES - 1))];
    if (member.unbeaten && (!shelf->allowed || member.flips > shelf->flips)) {
        *shelf = member;
    }
    return member;
}

void pareto_begin(Pareto *pareto, const JumpProblem *problem, uint64_t seed) {
    *pareto = (Pareto){.rng = rng_seeded(seed, 0)};
    ParetoMember pool[PARETO_SIZE];
    for (int i = 0; i < PARETO_SIZE; i++) {
        double angle = lerp(problem->least_angle, problem->most_angle, i / (PARETO_SIZE - 1.0));
        pool[i] = fly(pareto, problem, angle, rng_unit(&pareto->rng));
    }
    keep_fittest(pareto, pool, PARETO_SIZE);
}

bool pareto_step(Pareto *pareto, const JumpProblem *problem) {
    if (pareto->generation == PARETO_GENERATIONS) {
        return true;
    }
    ParetoMember pool[POOL_SIZE];
    memcpy(pool, pareto->members, sizeof pareto->members);
    for (int i = PARETO_SIZE; i < POOL_SIZE; i++) {
        const ParetoMember *mother = tournament(pareto);
        const ParetoMember *father = tournament(pareto);
        double angle = inherit(&pareto->rng, mother->angle, father->angle, problem->least_angle,
                               problem->most_angle);
        double share = inherit(&pareto->rng, mother->held_share, father->held_share, 0, 1);
        pool[i] = fly(pareto, problem, angle, share);
    }
    keep_fittest(pareto, pool, POOL_SIZE);
    return ++pareto->generation == PARETO_GENERATIONS;
}

void pareto_evolve(Pareto *pareto, const JumpProblem *problem, uint64_t seed) {
    pareto_begin(pareto, problem, seed);
    while (!pareto_step(pareto, problem)) {
    }
}

// ---- The front ----

static const ParetoMember *kept(const Pareto *pareto, int index) {
    return index < PARETO_SIZE ? &pareto->members[index] : &pareto->shelves[index - PARETO_SIZE];
}

int pareto_front(const Pareto *pareto, ParetoMember front[PARETO_FRONT_MOST]) {
    Entrant entrants[PARETO_FRONT_MOST];
    for (int i = 0; i < PARETO_FRONT_MOST; i++) {
        entrants[i] = (Entrant){.member = kept(pareto, i)};
    }
    assign_ranks(entrants, PARETO_FRONT_MOST);
    int count = 0;
    for (int i = 0; i < PARETO_FRONT_MOST; i++) {
        if (entrants[i].rank == 0 && entrants[i].member->unbeaten) {
            entrants[count++] = (Entrant){entrants[i].member, .key = -entrants[i].member->angle};
        }
    }
    sort_entrants(entrants, count);
    for (int i = 0; i < count; i++) {
        front[i] = *entrants[i].member;
    }
    return count;
}

static bool suits_better(const ParetoMember *a, const ParetoMember *b, JumpStyle style) {
    static const int priorities[JUMP_STYLES][AIMS] = {
        [JUMP_STYLE_FAR] = {DISTANCE, FLIPS, SOFTNESS},
        [JUMP_STYLE_FLASHY] = {FLIPS, SOFTNESS, DISTANCE},
        [JUMP_STYLE_SAFE] = {SOFTNESS, FLIPS, DISTANCE},
    };
    if (style == JUMP_STYLE_BEST) {
        return a->worth > b->worth;
    }
    for (int i = 0; i < AIMS; i++) {
        double lead = aim_of(a, priorities[style][i]) - aim_of(b, priorities[style][i]);
        if (lead != 0) {
            return lead > 0;
        }
    }
    return false;
}

JumpAnswer pareto_pick(const Pareto *pareto, const JumpProblem *problem, JumpStyle style) {
    const ParetoMember *pick = kept(pareto, 0);
    for (int i = 1; i < PARETO_FRONT_MOST; i++) {
        if (kept(pareto, i)->allowed && suits_better(kept(pareto, i), pick, style)) {
            pick = kept(pareto, i);
        }
    }
    JumpAttempt tried = jump_try(problem, pick->angle);
    return (JumpAnswer){tried.jump, tried.allowed, pareto->flights + 1};
}
