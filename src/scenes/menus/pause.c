#include "scenes/menus/pause.h"

#include "core/memory.h"
#include "draw/theme.h"
#include "scenes/menus/mission_list.h"
#include "scenes/menus/settings_screen.h"
#include "scenes/menus/title.h"

constexpr Box PANEL = {170, 84, 940, 552};

typedef struct {
    const char *what, *pointer; // texts
    const char *key, *pad;      // caps; the first is a text, for Space
} ControlRow;

static const ControlRow OWN_CONTROLS[GAME_COUNT][2] = {
    [GAME_FRUIT] = {{"controls.cut", "controls.hold_and_swipe", "controls.space", "A"},
                    {"controls.move", "controls.pointer", "controls.arrows", "controls.stick"}},
    [GAME_SKI] = {{"controls.jump", "controls.click", "controls.space", "A"},
                  {"controls.aim", "controls.height", "controls.up_down", "controls.stick"}},
};

static const ControlRow COMMON_CONTROLS[] = {
    {"play.assist", "controls.badge", "H", "Y"},
    {"play.autoplay", "controls.badge", "A", "X"},
    {"controls.pause", "controls.icon", "Esc", "Start"},
};

typedef struct {
    Play *play;
    Menu menu;
} Pause;

static bool offer(Pause *pause, App *app, const char *key, Icon icon) {
    int place = pause->menu.count;
    return menu_button(&pause->menu, (Box){PANEL.x + 40, PANEL.y + 148 + place * 74, 270, 62},
                       (Button){.label = app_text(app, key), .icon = icon, .primary = place == 0});
}

static void tick(void *state, App *app, const Controls *controls) {
    Pause *pause = state;
    audio_music(app->audio, SONG_NONE, 0);
    menu_begin(&pause->menu, controls);
    if (offer(pause, app, "pause.resume", ICON_PLAY) || app_heard_back(app, controls) ||
        controls->pressed[ACTION_PAUSE]) {
        scenes_pop(app);
    }
    if (offer(pause, app, "results.retry", ICON_RETRY) || controls->pressed[ACTION_RETRY]) {
        play_again(pause->play, app, false);
    }
    if (offer(pause, app, "settings.title", ICON_SETTINGS)) {
        scenes_push(app, settings_scene());
    }
    if (offer(pause, app, "pause.finish", ICON_CHECK)) {
        play_finish(pause->play, app);
        scenes_pop(app);
    }
    if (offer(pause, app, "pause.title_screen", ICON_HOME)) {
        scenes_replace_all(app, title_scene(app, pause->play->show.round.plan.game));
    }
    app_sound_menu(app, &pause->menu);
}

static void draw_control(App *app, const ControlRow *row, Vec2 at) {
    Canvas *canvas = app->canvas;
    TextStyle style = {.size = TEXT_SMALL, .colour = CREAM, .most_width = 165};
    text_draw(canvas, app_text(app, row->what), at, style);
    style.colour = MUTED;
    text_draw(canvas, app_text(app, row->pointer), vec2(at.x + 175, at.y), style);
    theme_key(canvas, app_text(app, row->key), vec2(at.x + 318, at.y), CREAM);
    theme_key(canvas, app_text(app, row->pad), vec2(at.x + 432, at.y), CREAM);
}

static void draw_controls(App *app, GameKind game, Box box) {
    static const struct {
        const char *key;
        double x;
    } heads[] = {{"controls.mouse", 175}, {"controls.keys", 318}, {"controls.pad", 432}};
    theme_well(app->canvas, box);
    Vec2 at = vec2(box.x + 22, box.y + 28);
    for (int i = 0; i < COUNT_OF(heads); i++) {
        text_draw(app->canvas, app_text(app, heads[i].key), vec2(at.x + heads[i].x, at.y),
                  (TextStyle){.size = TEXT_SMALL, .colour = GOLD});
    }
    int own = COUNT_OF(OWN_CONTROLS[game]);
    for (int i = 0; i < own + COUNT_OF(COMMON_CONTROLS); i++) {
        at.y += 36;
        draw_control(app, i < own ? &OWN_CONTROLS[game][i] : &COMMON_CONTROLS[i - own], at);
    }
    text_draw(app->canvas, app_text(app, "controls.others"), vec2(at.x, at.y + 42),
              (TextStyle){.size = TEXT_SMALL - 2, .colour = MUTED, .most_width = box.width - 44});
}

static void draw(void *state, App *app, [[maybe_unused]] double blend) {
    const Pause *pause = state;
    const Round *round = &pause->play->show.round;
    Canvas *canvas = app->canvas;
    theme_panel(canvas, PANEL);
    text_draw(canvas, app_text(app, "pause.title"), vec2(PANEL.x + 40, PANEL.y + 62),
              (TextStyle){.size = TEXT_HEADING, .colour = CREAM});
    text_draw(canvas, play_caption(pause->play, app).text, vec2(PANEL.x + 42, PANEL.y + 110),
              (TextStyle){.size = TEXT_SMALL, .colour = MUTED, .most_width = 280});
    menu_draw(&pause->menu, canvas);

    draw_controls(app, round->plan.game, (Box){PANEL.x + 350, PANEL.y + 40, 550, 280});
    Box missions_box = {PANEL.x + 350, PANEL.y + 334, 550, 178};
    theme_well(canvas, missions_box);
    MissionBoard board = profile_missions(store_profile(app->store), round->plan.game, round);
    mission_list_draw(app, &board, box_inset(missions_box, 16));
}

Scene pause_scene(Play *play) {
    static const SceneType type = {
        .name = "pause", .tick = tick, .draw = draw, .overlay = true, .still = true};
    Pause *pause = allocate(1, sizeof *pause);
    pause->play = play;
    return (Scene){.type = &type, .state = pause};
}
