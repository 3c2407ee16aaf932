#include "scenes/coach/replay.h"

#include "core/memory.h"
#include "draw/shapes.h"
#include "draw/theme.h"
#include "scenes/coach/report.h"

constexpr int TAIL_TICKS = 30;
constexpr int LEAD_IN_TICKS_SHOWN = 12;

typedef struct {
    int slowness; // how many times slower than life
    double mark_radius;
    Box bar; // clear of the action: fruit fly high, and a rider lands low on the right
    Vec2 legend;
} Framing;

static const Framing FRAMINGS[GAME_COUNT] = {
    [GAME_FRUIT] = {4, 26, {170, 622, 940, 82}, {STAGE_WIDTH / 2, 42}},
    [GAME_SKI] = {2, 9, {324, 16, 940, 82}, {236, 682}},
};

typedef struct {
    const Play *play;
    const Move *move;
    const World *lead_in;
    Show show;
    Menu menu;
    int tick;  // the round's, which here goes on past its end
    int phase; // screen ticks since then
} Replay;

static GameKind game_of(const Replay *replay) {
    return replay->play->recording.plan.game;
}

static void rewind_replay(Replay *replay) {
    round_resume(&replay->show.round, replay->play->recording.plan, replay->lead_in);
    show_start(&replay->show);
    replay->tick = round_standing(&replay->show.round).ticks;
    replay->phase = 0;
}

static Staging staging_of(const Replay *replay, const App *app) {
    Staging staging = show_staging(&replay->show, app);
    staging.audio = nullptr;
    staging.scoreboard = false;
    staging.shake = false;
    return staging;
}

// The lead-in goes by at twice the pace of the move itself.
static int slowness(const Replay *replay) {
    bool early = replay->tick < replay->move->from - LEAD_IN_TICKS_SHOWN;
    return FRAMINGS[game_of(replay)].slowness / (early ? 2 : 1);
}

static void advance(Replay *replay, App *app) {
    if (++replay->phase < slowness(replay)) {
        return;
    }
    if (replay->tick > greater(replay->move->to, replay->move->ideal_to) + TAIL_TICKS) {
        rewind_replay(replay);
        app->stack.curtain = 0.8;
    }
    Staging staging = staging_of(replay, app);
    show_tick(&replay->show, app, recording_input(&replay->play->recording, replay->tick),
              &staging);
    replay->tick++;
    replay->phase = 0;
}

static void tick(void *state, App *app, const Controls *controls) {
    Replay *replay = state;
    Menu *menu = &replay->menu;
    audio_music(app->audio, SONG_TITLE, 0);
    advance(replay, app);

    menu_begin(menu, controls);
    Box bar = FRAMINGS[game_of(replay)].bar;
    Box box = {bar.x + bar.width - 394, bar.y + 14, 230, 56};
    if (menu_button(menu, box,
                    (Button){app_text(app, "coach.try"), nullptr, ICON_RETRY, .primary = true}) ||
        controls->pressed[ACTION_RETRY]) {
        Kickoff kickoff = {replay->play->recording.plan, .resumed = replay->lead_in};
        scenes_push(app, play_scene(app, kickoff));
    }
    if (menu_button(menu, (Box){box.x + 242, box.y, 136, box.height},
                    (Button){.label = app_text(app, "menu.back"), .icon = ICON_BACK}) ||
        app_heard_back(app, controls)) {
        scenes_pop(app);
    }
    app_sound_menu(app, menu);
}

static Vec2 locate(const Replay *replay, const Canvas *canvas, double blend, Vec2 point) {
    const Show *show = &replay->show;
    return show_view_of(game_of(replay))
        ->locate(show->view, &show->round, blend, &canvas->stage, point);
}

static MovePath on_stage(const Replay *replay, const Canvas *canvas, double blend, MovePath path) {
    for (int i = 0; i < path.count; i++) {
        path.points[i] = locate(replay, canvas, blend, path.points[i]);
    }
    return path;
}

static void draw_path(Canvas *canvas, const MovePath *path, Colour colour, bool dashed) {
    shape_path(canvas, path->points, path->count, 7, colour_faded(INK, 0.35));
    if (dashed) {
        shape_dashes(canvas, path->points, path->count, 3.5, 10, 0, colour);
    } else {
        shape_path(canvas, path->points, path->count, 3.5, colour);
    }
}

static void draw_moves(const Replay *replay, Canvas *canvas, double blend) {
    const Move *move = replay->move;
    MovePath played = on_stage(replay, canvas, blend, move->played);
    MovePath ideal = on_stage(replay, canvas, blend, move->ideal);
    draw_path(canvas, &played, GOLD, true);
    draw_path(canvas, &ideal, ASSIST, false);
    for (int i = 0; i < move->mark_count; i++) {
        Circle mark = {locate(replay, canvas, blend, move->marks[i]),
                       FRAMINGS[game_of(replay)].mark_radius};
        shape_ring(canvas, mark, 2.5, ASSIST);
    }
    if (ideal.count > 1) {
        double along = progress(replay->tick - 1 + blend, move->ideal_from, move->ideal_to) *
                       (ideal.count - 1);
        int last = lesser_int((int)along, ideal.count - 2);
        Vec2 head = vec2_lerp(ideal.points[last], ideal.points[last + 1], along - last);
        shape_glow(canvas, head, vec2(30, 30), ASSIST);
        shape_disc(canvas, head, 7, WHITE);
    }
}

static void draw_legend(App *app, Vec2 centre) {
    Canvas *canvas = app->canvas;
    Box pill = box_around(centre, 440, 44);
    shape_box(canvas, pill, pill.height, colour_faded(INK, 0.8));
    for (int best = 0; best < 2; best++) {
        Vec2 at = vec2(pill.x + 26 + best * 205, box_centre(pill).y);
        MovePath sample = {{at, {at.x + 50, at.y}}, 2};
        draw_path(canvas, &sample, best ? ASSIST : GOLD, !best);
        text_draw(canvas, app_text(app, best ? "coach.the_best" : "coach.yours"),
                  vec2(at.x + 62, at.y), (TextStyle){.size = TEXT_SMALL, .colour = CREAM});
    }
}

static void draw(void *state, App *app, double blend) {
    Replay *replay = state;
    Canvas *canvas = app->canvas;
    Staging staging = staging_of(replay, app);
    double slow_blend = lesser((replay->phase + blend) / slowness(replay), 1);
    show_draw(&replay->show, app, slow_blend, &staging);
    draw_moves(replay, canvas, slow_blend);

    const Framing *framing = &FRAMINGS[game_of(replay)];
    Box bar = framing->bar;
    draw_legend(app, framing->legend);
    theme_panel(canvas, bar);
    text_draw(canvas, report_move_title(app, replay->move).text, vec2(bar.x + 28, bar.y + 28),
              (TextStyle){.size = TEXT_BODY, .colour = CREAM});
    text_draw(canvas, report_move_points(app, replay->move).text, vec2(bar.x + 28, bar.y + 56),
              (TextStyle){.size = TEXT_SMALL, .colour = MUTED});
    menu_draw(&replay->menu, canvas);
}

static void leave(void *state, App *) {
    show_end(&((Replay *)state)->show);
}

Scene replay_scene(const Play *play, const Move *move, const World *lead_in) {
    static const SceneType type = {.name = "replay", .tick = tick, .draw = draw, .leave = leave};
    Replay *replay = allocate(1, sizeof *replay);
    replay->play = play;
    replay->move = move;
    replay->lead_in = lead_in;
    rewind_replay(replay);
    return (Scene){.type = &type, .state = replay};
}
