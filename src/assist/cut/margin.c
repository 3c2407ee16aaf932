// Along any normal, the line has a gap to lie in: between the lowest of the rims that it must stay
// under and the highest of those that it must stay over. Its margin is half that gap. For one pair
// of rims the gap is a sinusoid of the angle, and the true gap is the least over all pairs. So the
// pairs that bind at two angles bound the gap between them, and say where to look next.
#include "assist/cut/margin.h"

#include "assist/cut/judge.h"
#include "assist/cut/roll.h"
#include "assist/cut/search.h"

constexpr int MOST_PROBES = 64;

constexpr double LEAST_GAIN = CUT_TOUCH / 8;

// The gap between two rims along a normal n is span · n + extra.
typedef struct {
    Vec2 span;
    double extra;
} Pair;

typedef struct {
    Level middle;
    double gap;
    Pair binding;
} Probe;

typedef struct {
    double height;
    int circle;
} Rim;

static Rim lower(Rim a, Rim b) {
    return (Rim){lesser(a.height, b.height), a.height < b.height ? a.circle : b.circle};
}

static Rim higher(Rim a, Rim b) {
    return (Rim){greater(a.height, b.height), a.height > b.height ? a.circle : b.circle};
}

static double signed_radius(const CutTable *table, int circle) {
    return circle < table->fruit_count ? table->circles[circle].radius
                                       : -table->circles[circle].radius;
}

// Each bomb is kept on the side that it is of `sides`.
static Probe probe(const CutTable *table, Level sides, Vec2 normal) {
    Rim over = {INFINITY, 0};
    Rim under = {-INFINITY, 0};
    for (int i = 0; i < table->count; i++) {
        Circle circle = table->circles[i];
        double height = vec2_dot(circle.centre, normal);
        if (i < table->fruit_count) {
            over = lower(over, (Rim){height + circle.radius, i});
            under = higher(under, (Rim){height - circle.radius, i});
        } else if (vec2_dot(circle.centre, sides.normal) > sides.offset) {
            over = lower(over, (Rim){height - circle.radius, i});
        } else {
            under = higher(under, (Rim){height + circle.radius, i});
        }
    }
    Pair binding = {
        vec2_sub(table->circles[over.circle].centre, table->circles[under.circle].centre),
        signed_radius(table, over.circle) + signed_radius(table, under.circle)};
    return (Probe){{normal, (over.height + under.height) / 2}, over.height - under.height, binding};
}

static double pair_gap(Pair pair, Vec2 normal) {
    return vec2_dot(pair.span, normal) + pair.extra;
}

// Where between two probes the gap may be widest, if that is wider than `gap`: at the crest of
// either's sinusoid, or where the two cross.
static bool find_promise(const Probe *from, const Probe *to, double gap, Vec2 *promise) {
    Pair a = from->binding;
    Pair b = to->binding;
    Vec2 candidates[4] = {a.span, b.span};
    bool cross = cut_roll_tangents(vec2_sub(a.span, b.span), b.extra - a.extra, &candidates[2]);
    bool found = false;
    for (int i = 0; i < (cross ? 4 : 2); i++) {
        if (lesser(vec2_cross(from->middle.normal, candidates[i]),
                   vec2_cross(candidates[i], to->middle.normal)) > 0) {
            Vec2 normal = vec2_unit(candidates[i]);
            double bound = lesser(pair_gap(a, normal), pair_gap(b, normal));
            if (bound > gap) {
                gap = bound;
                *promise = normal;
                found = true;
            }
        }
    }
    return found;
}

// The widest gap that leaves each bomb on its side of `level`.
static Probe widest_between_bombs(const CutTable *table, Level level) {
    Probe behind = probe(table, level, level.normal);
    Probe best = behind;
    // Without bombs to tell its sides apart, a line is the same after half a turn.
    for (int quarters = table->count > table->fruit_count ? 4 : 2; quarters > 0; quarters--) {
        Probe ahead[MOST_PROBES];
        int waiting = 0;
        Vec2 normal = vec2_perpendicular(behind.middle.normal);
        do {
            ahead[waiting] = probe(table, level, normal);
            best = ahead[waiting].gap > best.gap ? ahead[waiting] : best;
            waiting++;
            while (waiting == MOST_PROBES ||
                   (waiting > 0 &&
                    !find_promise(&behind, &ahead[waiting - 1], best.gap + LEAST_GAIN, &normal))) {
                behind = ahead[--waiting];
            }
        } while (waiting > 0);
    }
    return best;
}

// Could a line through both fruit come within `room` of the bomb? Distances from a line are linear
// in the point, so the bomb's follows from the fruit's and from how far the line can tilt.
static bool is_near(Circle a, Circle b, Circle bomb, double room) {
    Vec2 axis = vec2_sub(b.centre, a.centre);
    Vec2 offset = vec2_sub(bomb.centre, a.centre);
    double length_squared = vec2_dot(axis, axis);
    double upright_squared = length_squared - square(a.radius + b.radius);
    if (upright_squared <= 0) {
        return true;
    }
    double along = vec2_dot(axis, offset) / length_squared;
    double aside = fabs(vec2_cross(axis, offset)) / length_squared * sqrt(upright_squared);
    return aside - fabs(1 - along) * a.radius - fabs(along) * b.radius <= bomb.radius + room;
}

// The fruit that the line cuts, and the bombs that could matter to any line through them.
static CutScene gather_part(CutTable *table, CutScene scene, CutLine line) {
    Circle *part = table->part;
    int fruit_count = 0;
    for (int i = 0; i < scene.fruit_count; i++) {
        part[fruit_count] = scene.fruit[i];
        double distance = cut_judge_distance(line, scene.fruit[i].centre);
        fruit_count += cut_judge_meets(scene.fruit[i], distance, table->scale);
    }
    Circle first = part[0];
    Circle last = part[0];
    for (int i = 1; i < fruit_count && scene.bomb_count > 0; i++) {
        double along = vec2_dot(part[i].centre, line.direction);
        first = along < vec2_dot(first.centre, line.direction) ? part[i] : first;
        last = along > vec2_dot(last.centre, line.direction) ? part[i] : last;
    }
    first.radius += CUT_CLEARANCE * table->scale;
    last.radius += CUT_CLEARANCE * table->scale;
    int count = fruit_count;
    for (int i = 0; i < scene.bomb_count; i++) {
        part[count] = scene.bombs[i];
        count += is_near(first, last, scene.bombs[i], lesser(first.radius, last.radius));
    }
    return (CutScene){part, fruit_count, part + fruit_count, count - fruit_count};
}

Room cut_margin_widest(CutTable *table, CutScene scene, Level level) {
    CutScene part = gather_part(table, scene, cut_table_line(table, level));
    cut_table_load(table, part, 0);
    Probe best = widest_between_bombs(table, level);

    // Another way among the bombs may be wider: ask the search for one, until there is none.
    for (int pivot = 0; part.bomb_count > 0;) {
        cut_table_load(table, part, best.gap / 2 + CUT_CLEARANCE);
        Search search = cut_search_begin(table->part_ceilings, table->count, part.fruit_count - 1);
        search.pivot = pivot;
        if (!cut_search_run(&search, table)) {
            break;
        }
        pivot = search.pivot;
        cut_table_load(table, part, 0);
        Probe wider = widest_between_bombs(table, search.level);
        if (wider.gap <= best.gap) {
            break;
        }
        best = wider;
    }
    return (Room){best.middle, best.gap / 2};
}
