#include "assist/fruit/chain.h"

// In units and ticks. What the front leaves of the top speed is for moving from side to side.
static const struct {
    double step;
    double sideways, swerve; // the most speed and acceleration across
    double slack;            // a blade need not pass through centres
    double bomb_room;
    double spare_ticks;  // kept in hand against the limits of a stroke's count
    double urgent_ticks; // a fruit this near its deadline counts for more
} LIMITS = {.step = 44,
            .sideways = 32,
            .swerve = 8,
            .slack = 44,
            .bomb_room = 48,
            .spare_ticks = 2,
            .urgent_ticks = 24};

// The best chain that ends at a mark. One that has a wanted fruit beats any that has none.
typedef struct {
    double weight; // 0 if there is none
    bool wanted;
    int previous; // -1 at the start
    int first;
} Link;

typedef struct {
    const FruitOutlook *outlook;
    const FruitChainTerms *terms;
    FruitFront front;
    int count, bomb_count;
    FruitMark marks[FRUIT_SLOTS];
    Link links[FRUIT_SLOTS];
    Circle bombs[FRUIT_OUTLOOK_BOMBS]; // where the front meets them, grown
} Search;

static void place_bombs(Search *search) {
    const FruitOutlook *outlook = search->outlook;
    search->bomb_count = 0;
    for (int i = 0; i < outlook->bomb_count; i++) {
        Vec2 place = fruit_front_meet(&search->front, outlook, outlook->bombs, i, false).place;
        if (place.y > -LIMITS.bomb_room) {
            search->bombs[search->bomb_count++] =
                (Circle){place, outlook->bombs[i].reach + LIMITS.bomb_room};
        }
    }
}

static bool is_clear(const Search *search, Vec2 from, Vec2 to) {
    for (int i = 0; i < search->bomb_count; i++) {
        if (segment_meets_circle((Segment){from, to}, search->bombs[i])) {
            return false;
        }
    }
    return true;
}

static bool within_reach(const FruitMark *from, const FruitMark *to) {
    return fabs(to->across - from->across) <=
           LIMITS.sideways * (to->tick - from->tick) + LIMITS.slack;
}

static bool bends_gently(const FruitMark *from, const FruitMark *by, const FruitMark *to) {
    double before = by->tick - from->tick;
    double after = to->tick - by->tick;
    double bulge = (by->across - from->across) * after + (by->across - to->across) * before;
    return fabs(bulge) <= (LIMITS.slack + LIMITS.swerve * before * after / 2) * (before + after);
}

static bool can_follow(const Search *search, int last, int next) {
    const Link *link = &search->links[last];
    const FruitMark *from = &search->marks[last];
    const FruitMark *to = &search->marks[next];
    if (!within_reach(from, to) || to->tick - search->marks[link->first].tick >
                                       FRUIT_TUNING.stroke_ticks - LIMITS.spare_ticks) {
        return false;
    }
    if (link->previous >= 0) {
        const FruitMark *before = &search->marks[link->previous];
        if (!within_reach(before, to) || !bends_gently(before, from, to)) {
            return false;
        }
    }
    return is_clear(search, from->place, to->place);
}

static bool can_start(const Search *search, const FruitMark *mark) {
    FruitOrigin origin = search->terms->origin;
    Vec2 start =
        vec2_along(mark->place, search->front.direction, -FRUIT_RUN_UP_TICKS * LIMITS.step);
    double ticks = mark->tick - FRUIT_RUN_UP_TICKS - 1 - origin.tick;
    Vec2 way = vec2_sub(start, origin.place);
    return ticks > 0 && vec2_dot(way, way) <= square(ticks * origin.step);
}

static bool beats(Link link, Link other) {
    return link.wanted == other.wanted ? link.weight > other.weight : link.wanted;
}

static Link best_link(const Search *search, int at) {
    const FruitMark *mark = &search->marks[at];
    Vec2 run = vec2_scale(search->front.direction, FRUIT_RUN_UP_TICKS * LIMITS.step);
    if (!is_clear(search, vec2_sub(mark->place, run), vec2_add(mark->place, run))) {
        return (Link){};
    }
    double ticks_left = search->outlook->fruit[mark->index].deadline - mark->tick;
    double own = 1 + progress(ticks_left, LIMITS.urgent_ticks, LIMITS.urgent_ticks / 2);
    bool wanted = search->terms->wanted & fruit_set_of(mark->index);
    Link best = can_start(search, mark) ? (Link){own, wanted, -1, at} : (Link){};
    double earliest = mark->tick - (FRUIT_TUNING.stroke_gap_ticks - LIMITS.spare_ticks);
    for (int last = at - 1; last >= 0 && search->marks[last].tick >= earliest; last--) {
        const Link *link = &search->links[last];
        Link longer = {link->weight + own, link->wanted || wanted, last, link->first};
        if (link->weight > 0 && beats(longer, best) && can_follow(search, last, at)) {
            best = longer;
        }
    }
    return best;
}

static FruitChain trace_back(const Search *search, int last) {
    FruitChain chain = {.front = search->front,
                        .first = search->marks[search->links[last].first],
                        .last = search->marks[last]};
    double heights = 0;
    double wander = 0;
    for (int at = last; at >= 0; at = search->links[at].previous) {
        const FruitMark *mark = &search->marks[at];
        int previous = search->links[at].previous;
        chain.fruit |= fruit_set_of(mark->index);
        chain.count++;
        heights += mark->place.y / FRUIT_FIELD_HEIGHT;
        wander += previous < 0 ? 0 : fabs(mark->across - search->marks[previous].across);
    }
    chain.poise = heights / chain.count / (1 + wander / FRUIT_FIELD_HEIGHT);
    return chain;
}

FruitChain fruit_chain_find(const FruitOutlook *outlook, const FruitChainTerms *terms, int tick,
                            int direction) {
    FruitFront front = {.through = {FRUIT_FIELD_WIDTH / 2, FRUIT_FIELD_HEIGHT / 2},
                        .direction = vec2_polar(TAU * direction / FRUIT_CHAIN_DIRECTIONS, 1),
                        .tick = tick,
                        .step = LIMITS.step};
    Search search; // not zeroed, which would take as long as the search
    search.outlook = outlook;
    search.terms = terms;
    search.front = front;
    search.count = fruit_front_marks(&front, outlook, terms->taken, search.marks);
    place_bombs(&search);
    int best = -1;
    double most = 0;
    for (int i = 0; i < search.count; i++) {
        search.links[i] = best_link(&search, i);
        if (search.links[i].wanted && search.links[i].weight > most) {
            most = search.links[i].weight;
            best = i;
        }
    }
    return best >= 0 ? trace_back(&search, best) : (FruitChain){};
}
