#include "scenes/menus/title.h"

#include "core/memory.h"
#include "draw/ease.h"
#include "draw/shapes.h"
#include "draw/theme.h"
#include "scenes/lab/lab.h"
#include "scenes/menus/journal.h"
#include "scenes/menus/logo.h"
#include "scenes/menus/settings_screen.h"
#include "scenes/play/play.h"
#include "scenes/words.h"
#include "store/daily.h"

enum { IDLE_TICKS = 15 * TICKS_PER_SECOND, DEMO_TICKS = 25 * TICKS_PER_SECOND };

static const Box CARDS[GAME_COUNT] = {{176, 392, 452, 204}, {652, 392, 452, 204}};

typedef struct {
    Show show;
    Menu menu;
    int ticks;
    int idle_ticks;
    double presence; // of the menu; 0 in a demo
} Title;

static void start_demo(Title *title, App *app, GameKind game) {
    RoundPlan plan = {game, game == GAME_FRUIT ? FRUIT_ARCADE : SKI_ENDLESS, app_new_seed(app),
                      false};
    round_start(&title->show.round, plan);
    title->show.round.autoplay = true;
    show_start(&title->show);
}

static bool in_demo(const Title *title) {
    return title->idle_ticks >= IDLE_TICKS;
}

static Staging staging_of(const Title *title, const App *app) {
    Staging staging = show_staging(&title->show, app);
    staging.scoreboard = in_demo(title);
    staging.shake &= in_demo(title);
    staging.flashes &= in_demo(title);
    staging.audio = in_demo(title) ? app->audio : NULL;
    return staging;
}

static void tick_backdrop(void *state, App *app) {
    Title *title = state;
    Round *round = &title->show.round;
    bool shown_enough = in_demo(title) && (title->idle_ticks - IDLE_TICKS + 1) % DEMO_TICKS == 0;
    if (shown_enough || round_standing(round).over) {
        start_demo(title, app, round->plan.game == GAME_FRUIT ? GAME_SKI : GAME_FRUIT);
        app->stack.curtain = 1;
    }
    round->assist = in_demo(title);
    Staging staging = staging_of(title, app);
    show_tick(&title->show, app, &games[round->plan.game].no_input, &staging);
    if (!in_demo(title)) {
        audio_music(app->audio, SONG_TITLE, 0.5);
    }
    title->ticks++;
    bool wanted = !in_demo(title) && scenes_on_top(app, title);
    title->presence =
        ease_follow(title->presence, wanted, wanted ? 0.06 : 0.05 + 0.2 * in_demo(title));
}

static void offer_round(Title *title, App *app, RoundPlan plan, Box box, Button button) {
    int64_t best = profile_best(store_profile(app->store), plan, false);
    const char *mode = plan.daily ? "daily" : games[plan.game].mode_names[plan.mode];
    Phrase with_best = LANGUAGE_FILL(&app->language, "title.mode_and_best",
                                     app_named_text(app, "mode", mode), words_number(best).text);
    Phrase just_best = LANGUAGE_FILL(&app->language, "title.best", words_number(best).text);
    if (button.primary) {
        button.detail = best > 0 ? with_best.text : app_named_text(app, "mode", mode);
    } else {
        button.label = app_named_text(app, "mode", mode);
        button.detail = best > 0 ? just_best.text : NULL;
    }
    if (menu_button(&title->menu, box, button)) {
        plan.seed = plan.daily ? plan.seed : app_new_seed(app);
        scenes_replace_all(app, play_scene(app, (Kickoff){.plan = plan}));
    }
}

static void offer_game(Title *title, App *app, GameKind game) {
    Box card = box_inset(CARDS[game], 18);
    offer_round(title, app, (RoundPlan){.game = game}, (Box){card.x, card.y, card.width, 92},
                (Button){.label = app_named_text(app, "game", game_names[game]),
                         .icon = ICON_PLAY,
                         .primary = true});
    double pitch = (card.width + 12) / MODES_A_GAME;
    for (int i = 0; i < MODES_A_GAME; i++) {
        RoundPlan plan = i + 1 < MODES_A_GAME ? (RoundPlan){.game = game, .mode = i + 1}
                                              : daily_plan(game, daily_date(time(NULL)));
        offer_round(title, app, plan, (Box){card.x + i * pitch, card.y + 104, pitch - 12, 64},
                    (Button){0});
    }
}

static bool offer_door(Title *title, App *app, int place, const char *key, Icon icon) {
    return menu_button(&title->menu, (Box){266 + place * 190, 622, 178, 52},
                       (Button){.label = app_text(app, key), .icon = icon});
}

static void tick(void *state, App *app, const Controls *controls) {
    static const Controls nothing;
    Title *title = state;
    // What ends a demo does nothing else.
    menu_begin(&title->menu, title->presence < 0.5 ? &nothing : controls);
    title->idle_ticks = controls->stirred ? 0 : title->idle_ticks + 1;
    tick_backdrop(title, app);

    offer_game(title, app, GAME_FRUIT);
    offer_game(title, app, GAME_SKI);
    if (offer_door(title, app, 0, "title.lab", ICON_LAB)) {
        scenes_replace_all(app, lab_scene(app, LAB_CUT, NULL, NULL));
    }
    if (offer_door(title, app, 1, "title.journal", ICON_STAR)) {
        scenes_push(app, journal_scene(GAME_FRUIT));
    }
    if (offer_door(title, app, 2, "settings.title", ICON_SETTINGS)) {
        scenes_push(app, settings_scene());
    }
    app->quit |= offer_door(title, app, 3, "title.quit", ICON_QUIT);
    app_sound_menu(app, &title->menu);
}

static void draw(void *state, App *app, double blend) {
    Title *title = state;
    Canvas *canvas = app->canvas;
    Staging staging = staging_of(title, app);
    show_draw(&title->show, app, blend, &staging);
    if (in_demo(title)) {
        toast_draw_line(canvas, ICON_BOT, app_text(app, "title.demo"), STAGE_HEIGHT - 44,
                        1 - title->presence);
    }
    if (title->presence < 0.01) {
        return;
    }
    canvas->pen.opacity = title->presence;
    shape_glow(canvas, vec2(STAGE_WIDTH / 2, 190), vec2(520, 230), colour_faded(INK, 0.3));
    logo_draw(canvas, vec2(STAGE_WIDTH / 2, 160), (title->ticks + blend) * TICK_SECONDS,
              store_settings(app->store)->flashes);
    canvas_translate(canvas, vec2(0, 30 * (1 - title->presence)));
    for (int game = 0; game < GAME_COUNT; game++) {
        shape_box(canvas, CARDS[game], 26, colour_faded(INK, 0.62));
    }
    menu_draw(&title->menu, canvas);
}

static void leave(void *state, App *app) {
    (void)app;
    show_end(&((Title *)state)->show);
}

Scene title_scene(App *app, GameKind behind) {
    static const SceneType type = {
        .name = "title", .tick = tick, .draw = draw, .tick_covered = tick_backdrop, .leave = leave};
    Title *title = allocate(1, sizeof *title);
    title->presence = 1;
    title->menu.focus = (int)behind * (1 + MODES_A_GAME);
    start_demo(title, app, behind);
    return (Scene){.type = &type, .state = title};
}
