#include "scenes/lab/jump/bench.h"

#include "draw/ease.h"

constexpr int TICKS_A_STEP = 5;
constexpr int SLOW_STEPS = 24;
constexpr int FIRST_STEP = 6;

constexpr double FARTHEST = 1000.0;
constexpr double LEAST_WIDTH = 46.0; // metres in view
constexpr double SNOWFALL = 45.0;    // units a second
constexpr double SNOW_IN_WIND = 26.0;

// A take-off where both climbers get stuck.
constexpr StudySetup FIRST_SETUP = {.seed = 1, .at = 82, .speed = 22, .drag = 100};
static const char *const VIEW_NAMES[JUMP_VIEW_COUNT] = {"flights", "searches", "front", "steps"};

// ---- The models ----

static Jump chosen_jump(const JumpBench *bench) {
    const Study *study = &bench->study;
    switch (bench->choice) {
    case CHOICE_ANGLE:
        return jump_try(&study->problem, bench->angle).jump;
    case CHOICE_STYLE:
        return pareto_pick(&study->pareto, &study->problem, (JumpStyle)bench->style).jump;
    case CHOICE_MEMBER:
        return jump_try_hold(&study->problem, bench->angle, bench->hold).jump;
    default:
        return study->answers[STUDY_GLOBAL].jump;
    }
}

static void choose(JumpBench *bench, JumpChoice choice) {
    bench->choice = choice;
    bench->jump = chosen_jump(bench);
    bench->flight_time = -RUN_IN_SECONDS / 2;
    jump_arc(&bench->study.problem, bench->jump.angle, &bench->arc);
    if (bench->view == JUMP_VIEW_STEPS) {
        drift_measure(&bench->drift, &bench->study.problem, bench->jump.angle);
    }
}

static void restudy(JumpBench *bench, const App *app) {
    study_begin(&bench->study, bench->setup, &app->network);
    choose(bench, bench->choice == CHOICE_MEMBER ? CHOICE_STYLE : bench->choice);
    bench->view_ticks = 0;
}

// The first steps are shown one by one, and the long tail of small ones quickly.
int jump_bench_climbed(const JumpBench *bench, StudyMethod method) {
    int steps = 1 + bench->view_ticks / TICKS_A_STEP;
    steps = greater_int(steps, SLOW_STEPS + bench->view_ticks - SLOW_STEPS * TICKS_A_STEP);
    return lesser_int(steps, bench->study.climbs[method].count);
}

// ---- The camera ----

static void take_in(Vec2 *least, Vec2 *most, const Arc *arc) {
    Vec2 landing = arc->flight.now.position;
    *least = vec2(lesser(least->x, landing.x), lesser(least->y, landing.y));
    *most = vec2(greater(most->x, landing.x), greater(most->y, arc->flight.top));
}

static Lens framing(const JumpBench *bench) {
    Vec2 least = bench->arc.flight.start, most = least;
    if (bench->view == JUMP_VIEW_STEPS) {
        take_in(&least, &most, &bench->drift.truth);
        take_in(&least, &most, &bench->drift.no_drag);
    }
    for (int i = 0; i < STUDY_FAN_FLIGHTS && bench->view != JUMP_VIEW_STEPS; i++) {
        take_in(&least, &most, &bench->study.fan[i]);
    }
    Vec2 size = vec2_sub(most, least);
    Box world =
        box_around(vec2_lerp(least, most, 0.5), greater(size.x * 1.3, LEAST_WIDTH), size.y + 1);
    Box picture = console_picture_box(JUMP_PLOT_HEIGHT);
    picture.y += 44; // for the flag and the rider's head
    picture.height -= 64;
    return lens_fitting(world, picture);
}

void jump_bench_start(JumpBench *bench, const App *app) {
    bench->setup = FIRST_SETUP;
    bench->step = FIRST_STEP;
    restudy(bench, app);
    bench->lens = framing(bench);
}

// ---- The panel ----

static bool offer_mountains(JumpBench *bench, Console *console) {
    StudySetup *setup = &bench->setup;
    Box row = console_row(console, ROW_BUTTONS);
    Box left = {row.x, row.y, 108, row.height}, right = {row.x + 116, row.y, 156, row.height};
    bool textbook = console_button(console, left, "textbook", (Button){.chosen = setup->textbook});
    Phrase seed =
        CONSOLE_FILL(console->app, "mountain", readout_words("%d", (int)setup->seed).text);
    bool seeded = menu_button(console->menu, right,
                              (Button){.label = seed.text,
                                       .icon = setup->textbook ? ICON_NONE : ICON_RETRY,
                                       .chosen = !setup->textbook});
    setup->seed += seeded && !setup->textbook;
    setup->textbook = textbook || (setup->textbook && !seeded);
    return textbook || seeded;
}

static bool offer_setup(JumpBench *bench, Console *console) {
    StudySetup *setup = &bench->setup;
    const struct {
        const char *name, *unit;
        double *value;
        double least, most, step;
    } sliders[] = {
        {"takeoff", "lab.metres", &setup->at, 0, FARTHEST, 1},
        {"speed", "lab.metres_a_second", &setup->speed, 5, 40, 0.5},
        {"wind", "lab.metres_a_second", &setup->wind, -15, 15, 0.5},
        {"drag", "lab.percent", &setup->drag, 0, 400, 10},
    };
    bool changed = offer_mountains(bench, console);
    for (int i = 0; i < COUNT_OF(sliders); i++) {
        Phrase shown = LANGUAGE_FILL(&console->app->language, sliders[i].unit,
                                     readout_words("%g", *sliders[i].value + 0.0).text);
        Dial dial = {nullptr, shown.text, sliders[i].least, sliders[i].most, sliders[i].step, 0};
        changed |= console_slider(console, sliders[i].name, dial, sliders[i].value);
    }
    return changed;
}

static void offer_angle(JumpBench *bench, Console *console) {
    double angle = bench->jump.angle;
    Phrase shown = readout_words("%.1f°", angle);
    if (console_slider(console, "angle",
                       (Dial){.shown = shown.text, .most = STEEPEST_TAKEOFF, .step = 0.5},
                       &angle)) {
        bench->angle = angle;
        choose(bench, CHOICE_ANGLE);
    }
}

static void offer_search(JumpBench *bench, Console *console) {
    if (console_button(console, console_row(console, ROW_SLIDER), "search_again",
                       (Button){.icon = ICON_RETRY, .primary = true})) {
        bench->view_ticks = 0;
        choose(bench, CHOICE_BEST);
    }
}

static void offer_style(JumpBench *bench, Console *console) {
    const App *app = console->app;
    Dial dial = {console_text(app, "pick"),
                 bench->choice == CHOICE_STYLE
                     ? app_named_text(app, "jump_style", JUMP_STYLE_NAMES[bench->style])
                     : console_text(app, "yours"),
                 .count = JUMP_STYLES};
    if (menu_choice(console->menu, console_row(console, ROW_SLIDER), dial, &bench->style)) {
        choose(bench, CHOICE_STYLE);
    }
}

static void offer_step(JumpBench *bench, Console *console) {
    double step = bench->step;
    Phrase shown =
        CONSOLE_FILL(console->app, "seconds", readout_words("%g", DRIFT_STEPS[bench->step]).text);
    console_slider(console, "step",
                   (Dial){.shown = shown.text, .most = DRIFT_STEP_COUNT - 1, .step = 1}, &step);
    bench->step = (int)step;
}

// ---- The pointer ----

static bool move_takeoff(JumpBench *bench, Vec2 at) {
    Box picture = console_picture_box(JUMP_PLOT_HEIGHT);
    double x = lens_x_at(&bench->lens, clamp(at.x, picture.x, picture.x + picture.width));
    double before = bench->setup.at;
    bench->setup.at = clamp(round(x * 10) / 10, 0, FARTHEST);
    return bench->setup.at != before;
}

static void pick_member(JumpBench *bench, const Plot *plot, Vec2 at) {
    double least = INFINITY;
    for (int i = 0; i < bench->study.front_count; i++) {
        const ParetoMember *member = &bench->study.front[i];
        double apart = vec2_distance(plot_point(plot, vec2(member->distance, member->impact)), at);
        if (apart < least) {
            least = apart;
            bench->angle = member->angle;
            bench->hold = member->hold;
        }
    }
    if (least < INFINITY) {
        choose(bench, CHOICE_MEMBER);
    }
}

static void pick_on_plot(JumpBench *bench, const App *app, Vec2 at) {
    Plot plot = jump_bench_plot(bench, app);
    double x = plot_value(&plot, at).x;
    if (bench->view == JUMP_VIEW_FRONT) {
        pick_member(bench, &plot, at);
    } else if (bench->view == JUMP_VIEW_STEPS) {
        bench->step = 0;
        while (bench->step + 1 < DRIFT_STEP_COUNT &&
               square(x) > DRIFT_STEPS[bench->step] * DRIFT_STEPS[bench->step + 1]) {
            bench->step++;
        }
    } else {
        bench->angle = study_curve_angle((int)lround(x / study_curve_angle(1)));
        choose(bench, CHOICE_ANGLE);
    }
}

// True if the take-off has moved.
static bool handle(JumpBench *bench, const Console *console) {
    const Pointer *pointer = &console->controls->pointer;
    bool stirred = pointer->pressed || pointer->moved;
    bench->moving_takeoff = (bench->moving_takeoff && pointer->held) ||
                            console_pressed_in(console, console_picture_box(JUMP_PLOT_HEIGHT));
    bench->picking =
        (bench->picking && pointer->held) ||
        console_pressed_in(console, box_inset(console_plot_box(JUMP_PLOT_HEIGHT), -12));
    if (bench->picking && stirred) {
        pick_on_plot(bench, console->app, pointer->at);
    }
    return bench->moving_takeoff && stirred && move_takeoff(bench, pointer->at);
}

// ---- A tick ----

static void animate(JumpBench *bench) {
    bench->ticks++;
    bench->view_ticks++;
    bench->flight_time += TICK_SECONDS;
    if (bench->flight_time > bench->jump.airtime + RUN_OUT_SECONDS) {
        bench->flight_time = -RUN_IN_SECONDS;
    }
    if (!bench->moving_takeoff) { // or the snow would slide from under the pointer
        console_follow(&bench->lens, framing(bench));
    }
    Weather *weather = &bench->weather;
    weather->velocity =
        vec2(ease_follow(weather->velocity.x, bench->setup.wind * SNOW_IN_WIND, 0.3), SNOWFALL);
    weather->drift = vec2_along(weather->drift, weather->velocity, TICK_SECONDS);
}

void jump_bench_tick(JumpBench *bench, Console *console) {
    static void (*const offers[JUMP_VIEW_COUNT])(JumpBench *, Console *) = {
        offer_angle, offer_search, offer_style, offer_step};
    if (console_views(console, VIEW_NAMES, JUMP_VIEW_COUNT, &bench->view)) {
        bench->view_ticks = 0;
        bool keeps_angle = bench->view == JUMP_VIEW_STEPS && bench->choice == CHOICE_ANGLE;
        choose(bench, bench->view == JUMP_VIEW_FRONT ? CHOICE_STYLE
                      : keeps_angle                  ? CHOICE_ANGLE
                                                     : CHOICE_BEST);
    }
    bool changed = offer_setup(bench, console);
    offers[bench->view](bench, console);
    changed |= handle(bench, console);

    bool evolving = !bench->study.evolved;
    if (changed) {
        restudy(bench, console->app);
    } else {
        study_advance(&bench->study);
    }
    if (evolving && bench->study.evolved && bench->choice == CHOICE_STYLE) {
        choose(bench, CHOICE_STYLE);
    }
    animate(bench);
}
