#include "scenes/lab/cut/bench.h"

// In stage units.
constexpr double NEW_RADIUS = 27.0;
constexpr double LEAST_RADIUS = 5.0;
constexpr double MOST_RADIUS = 160.0;
constexpr double RIM_WIDTH = 6.0;
constexpr double LEAST_STROKE = 12.0;

constexpr double GROWTH_A_NOTCH = 1.1;

static void play(const Console *console, SoundId sound) {
    audio_play(console->app->audio, sound, (Cue){});
}

// Held to the board, so that nothing can be dragged out of reach.
static Vec2 on_board(const CutBench *bench, Vec2 at) {
    Box board = console_picture_box(cut_bench_plot_height(bench));
    return lens_world_point(&bench->lens, vec2(clamp(at.x, board.x, board.x + board.width),
                                               clamp(at.y, board.y, board.y + board.height)));
}

// To between a tenth of a stage unit and a whole one, so that a saved scene has short numbers.
static double tidy(const CutBench *bench, double length) {
    double grains = pow(10, ceil(log10(bench->lens.scale)));
    return round(length * grains) / grains;
}

static Vec2 tidy_point(const CutBench *bench, Vec2 point) {
    return vec2(tidy(bench, point.x), tidy(bench, point.y));
}

// ---- Editing ----

static void resize(CutBench *bench, double radius) {
    double scale = bench->lens.scale;
    Circle circle = sketch_circle(&bench->sketch, bench->pick);
    circle.radius = tidy(bench, clamp(radius, LEAST_RADIUS / scale, MOST_RADIUS / scale));
    sketch_place(&bench->sketch, bench->pick, circle);
}

static void point_at(CutBench *bench, Vec2 at) {
    Vec2 point = lens_world_point(&bench->lens, at);
    double rim = RIM_WIDTH / bench->lens.scale;
    bool over_board = box_contains(console_picture_box(cut_bench_plot_height(bench)), at);
    bench->pick = over_board ? sketch_pick(&bench->sketch, point, rim) : NO_PICK;
    if (bench->pick.index >= 0) {
        Circle circle = sketch_circle(&bench->sketch, bench->pick);
        bench->offset = vec2_sub(circle.centre, point);
        bench->on_rim = bench->tool != TOOL_REMOVE &&
                        vec2_length(bench->offset) > greater(circle.radius - rim / 2, rim);
    }
}

static void remove_pick(CutBench *bench, const Console *console) {
    int *pivot = &bench->orbit.pivot;
    if (!bench->pick.bomb && *pivot >= bench->pick.index) {
        *pivot = *pivot == bench->pick.index ? -1 : *pivot - 1;
    }
    sketch_remove(&bench->sketch, bench->pick);
    bench->pick = NO_PICK;
    play(console, SOUND_CUT_SOFT);
}

static void add_at(CutBench *bench, const Console *console, Vec2 at) {
    Circle circle = {tidy_point(bench, on_board(bench, at)),
                     tidy(bench, NEW_RADIUS / bench->lens.scale)};
    bench->pick = sketch_add(&bench->sketch, bench->tool == TOOL_BOMB, circle);
    bench->offset = vec2(0, 0);
    bench->on_rim = false;
    play(console, SOUND_MENU_CONFIRM);
    if (bench->pick.index < 0) {
        toasts_add(&console->app->toasts, ICON_NONE, console_text(console->app, "full"));
    }
}

static void take_hold(CutBench *bench, const Console *console) {
    if (bench->pick.index < 0) {
        add_at(bench, console, console->controls->pointer.pressed_at);
    }
    if (bench->pick.index >= 0) {
        bench->grip = bench->on_rim ? GRIP_RIM : GRIP_BODY;
    }
    if (bench->pick.index >= 0 && !bench->pick.bomb) {
        bench->orbit.pivot = bench->pick.index;
        bench->orbit.charted = 0;
    }
}

static void drag(CutBench *bench, Vec2 at) {
    Circle circle = sketch_circle(&bench->sketch, bench->pick);
    Vec2 point = on_board(bench, at);
    if (bench->grip == GRIP_RIM) {
        resize(bench, vec2_distance(point, circle.centre));
    } else {
        circle.centre = tidy_point(bench, vec2_add(point, bench->offset));
        sketch_place(&bench->sketch, bench->pick, circle);
    }
}

static void edit(CutBench *bench, const Console *console, bool pressed) {
    const Pointer *pointer = &console->controls->pointer;
    if (bench->grip == GRIP_NONE) {
        point_at(bench, pressed ? pointer->pressed_at : pointer->at);
        bool removing = pointer->right_pressed || console->controls->pressed[ACTION_ERASE] ||
                        (pressed && bench->tool == TOOL_REMOVE);
        if (removing && bench->pick.index >= 0) {
            remove_pick(bench, console);
        } else if (pressed && !removing) {
            take_hold(bench, console);
        }
    }
    if (bench->pick.index < 0) {
        return;
    }
    if (pointer->wheel != 0) {
        double radius = sketch_circle(&bench->sketch, bench->pick).radius;
        double change = radius * (pow(GROWTH_A_NOTCH, fabs(pointer->wheel)) - 1);
        resize(bench, radius + copysign(greater(change, 1 / bench->lens.scale), pointer->wheel));
    }
    bool stirred = vec2_distance(pointer->at, pointer->pressed_at) > 0 || !pressed;
    if (bench->grip != GRIP_NONE && pointer->moved && stirred) {
        drag(bench, pointer->at);
    }
}

// ---- The player's own cut ----

static void cut(CutBench *bench, const Console *console, bool pressed, bool let_go) {
    const Pointer *pointer = &console->controls->pointer;
    if (pressed) {
        bench->grip = GRIP_BLADE;
        bench->stroke.from = on_board(bench, pointer->pressed_at);
        bench->marked_ticks = 0;
    }
    if (bench->grip != GRIP_BLADE) {
        return;
    }
    bench->stroke.to = on_board(bench, pointer->at);
    bench->trial = cut_judge_stroke(cut_bench_scene(bench), bench->stroke, bench->trial_taken);
    double length = vec2_distance(bench->stroke.from, bench->stroke.to) * bench->lens.scale;
    if (let_go && length >= LEAST_STROKE) {
        bench->marked_ticks = 1;
        bool hit = bench->trial.count > 0;
        play(console, bench->trial.bombs > 0 ? SOUND_BLAST
                      : hit                  ? SOUND_CUT_JUICY
                                             : SOUND_MENU_BACK);
        for (int star = 0; star < cut_bench_stars(bench); star++) {
            audio_play(console->app->audio, SOUND_COMBO,
                       (Cue){.step = 2 * star, .delay = 0.15 + 0.12 * star});
        }
    }
}

// ---- Scrubbing ----

static void scrub(CutBench *bench, const Console *console) {
    Plot plot = cut_bench_plot(bench, console->app);
    double x = plot_value(&plot, console->controls->pointer.at).x;
    if (bench->view == CUT_VIEW_TOSS) {
        bench->moment = (int)lround(x / volley_seconds(1));
    } else {
        bench->degree = lesser(round(x), ORBIT_DEGREES - 1);
    }
    bench->running = false;
}

void cut_bench_handle(CutBench *bench, const Console *console) {
    const Pointer *pointer = &console->controls->pointer;
    double plot_height = cut_bench_plot_height(bench);
    bool pressed = console_pressed_in(console, console_picture_box(plot_height));
    bool let_go = pointer->released || !pointer->held;
    if (plot_height > 0 &&
        console_pressed_in(console, box_inset(console_plot_box(plot_height), -12))) {
        bench->grip = GRIP_PLOT;
    }
    if (bench->grip == GRIP_PLOT) {
        scrub(bench, console);
    } else if (bench->view == CUT_VIEW_TRY) {
        cut(bench, console, pressed, let_go);
    } else if (bench->view != CUT_VIEW_TOSS) {
        edit(bench, console, pressed);
    }
    bench->grip = let_go ? GRIP_NONE : bench->grip;
}
