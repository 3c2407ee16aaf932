#include "ski/course.h"

#include <stddef.h>
#include <string.h>

#include "ski/stretch.h"
#include "ski/tuning.h"

constexpr double KEPT_BEHIND = 150;

static void lay(Course *course, int slot, int index) {
    Stretch *stretch = &course->stretches[slot];
    stretch_lay(stretch, course->seed, index);
    while (stretch->rock_count > 0 && stretch->rocks[stretch->rock_count - 1].x > course->finish) {
        stretch->rock_count--;
    }
    while (stretch->chasm_count > 0 &&
           stretch->chasms[stretch->chasm_count - 1].to > course->finish) {
        stretch->chasm_count--;
    }
}

void course_start(Course *course, uint64_t seed, double finish, double x) {
    course->seed = seed;
    course->finish = finish;
    int first = stretch_index_at(seed, x - KEPT_BEHIND);
    for (int slot = 0; slot < COURSE_STRETCHES; slot++) {
        lay(course, slot, first + slot);
    }
}

void course_follow(Course *course, double x) {
    const int last = COURSE_STRETCHES - 1;
    while (course->stretches[0].to <= x - KEPT_BEHIND) {
        memmove(course->stretches, course->stretches + 1, last * sizeof(Stretch));
        lay(course, last, course->stretches[last].index + 1);
    }
}

// ---- Looking ahead ----

int course_slot(const Course *course, double x) {
    int slot = 0;
    while (slot < COURSE_STRETCHES - 1 && course->stretches[slot].to <= x) {
        slot++;
    }
    return slot;
}

const Ramp *course_next_ramp(const Course *course, double x) {
    for (int slot = 0; slot < COURSE_STRETCHES; slot++) {
        if (course->stretches[slot].ramp.lip > x) {
            return &course->stretches[slot].ramp;
        }
    }
    return nullptr;
}

const Rock *course_next_rock(const Course *course, double x) {
    for (int slot = course_slot(course, x); slot < COURSE_STRETCHES; slot++) {
        const Stretch *stretch = &course->stretches[slot];
        for (int i = 0; i < stretch->rock_count; i++) {
            if (rock_to(&stretch->rocks[i]) > x) {
                return &stretch->rocks[i];
            }
        }
    }
    return nullptr;
}

const Chasm *course_next_chasm(const Course *course, double x) {
    for (int slot = course_slot(course, x); slot < COURSE_STRETCHES; slot++) {
        const Stretch *stretch = &course->stretches[slot];
        for (int i = 0; i < stretch->chasm_count; i++) {
            if (stretch->chasms[i].to > x) {
                return &stretch->chasms[i];
            }
        }
    }
    return nullptr;
}

const Chasm *course_chasm_at(const Course *course, double x) {
    const Chasm *chasm = course_next_chasm(course, x);
    return chasm && chasm->from <= x ? chasm : nullptr;
}

double course_least_speed(const Course *course, double x) {
    const Ramp *ramp = course_next_ramp(course, x);
    const Rock *rock = course_next_rock(course, x);
    const Chasm *chasm = course_next_chasm(course, x);
    double ahead = lesser(ramp ? ramp->foot : INFINITY,
                          lesser(rock ? rock->x : INFINITY, chasm ? chasm->from : INFINITY)) -
                   x;
    double run_up = SKI_TUNING.speed.run_up;
    return lerp(GAME_PHYSICS.least_speed, SKI_TUNING.speed.sprint,
                progress(ahead, 2 * run_up, run_up));
}

static_assert(COURSE_STRETCHES <= MOST_GUSTS, "every stretch may have a gust");

Wind course_wind(const Course *course) {
    Wind wind = {};
    for (int slot = 0; slot < COURSE_STRETCHES; slot++) {
        if (course->stretches[slot].gust.strength != 0) {
            wind.gusts[wind.gust_count++] = course->stretches[slot].gust;
        }
    }
    return wind;
}

// ---- Shapes ----

double ramp_lift(Ramp ramp, double x) {
    return x > ramp.foot && x <= ramp.lip ? ramp.height * square(progress(x, ramp.foot, ramp.lip))
                                          : 0;
}

double rock_from(const Rock *rock) {
    return rock->x - 0.3 * rock->width;
}

double rock_to(const Rock *rock) {
    return rock->x + 0.3 * rock->width;
}

double rock_clearance(const Rock *rock) {
    return 0.55 * rock->height;
}
