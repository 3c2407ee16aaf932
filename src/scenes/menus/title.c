#include "scenes/menus/title.h"

#include "core/memory.h"
#include "draw/ease.h"
#include "draw/shapes.h"
#include "draw/theme.h"
#include "scenes/fruit/figure.h"
#include "scenes/lab/lab.h"
#include "scenes/menus/journal.h"
#include "scenes/menus/logo.h"
#include "scenes/menus/settings_screen.h"
#include "scenes/play/play.h"
#include "scenes/ski/skier.h"
#include "scenes/words.h"

constexpr int IDLE_TICKS = 15 * TICKS_PER_SECOND;
constexpr int DEMO_TICKS = 25 * TICKS_PER_SECOND;

constexpr Colour DUSK = RGB(0x2a1a4a); // calms the picture behind the buttons
static const Box CARDS[GAME_COUNT] = {{206, 478, 420, 88}, {654, 478, 420, 88}};
constexpr int DEMO_MODES[GAME_COUNT] = {[GAME_FRUIT] = FRUIT_ZEN, [GAME_SKI] = SKI_ENDLESS};

typedef struct {
    Show show;
    Menu menu;
    int ticks;
    int idle_ticks;
    double presence; // of the menu; 0 in a demo
} Title;

static void start_demo(Title *title, App *app, GameKind game) {
    RoundPlan plan = {game, DEMO_MODES[game], app_new_seed(app), false};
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
    staging.audio = in_demo(title) ? app->audio : nullptr;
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
    show_tick(&title->show, app, &GAMES[round->plan.game].no_input, &staging);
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
    const char *mode = play_mode_name(app, plan);
    Phrase record =
        LANGUAGE_FILL(&app->language, button.label ? "title.mode_and_best" : "title.best",
                      words_number(best).text, mode);
    button.detail = best > 0 ? record.text : button.label ? mode : nullptr;
    button.label = button.label ? button.label : mode;
    if (menu_button(&title->menu, box, button)) {
        plan.seed = plan.daily ? plan.seed : app_new_seed(app);
        scenes_replace_all(app, play_scene(app, (Kickoff){.plan = plan}));
    }
}

static void offer_game(Title *title, App *app, GameKind game) {
    static const Colour paints[GAME_COUNT] = {RGB(0xf0473f), RGB(0x3f7fe6)};
    Box card = CARDS[game];
    offer_round(
        title, app, (RoundPlan){.game = game}, card,
        (Button){.label = app_named_text(app, "game", GAME_NAMES[game]), .paint = paints[game]});
    double pitch = (card.width + 10) / MODES_A_GAME;
    for (int i = 0; i < MODES_A_GAME; i++) {
        offer_round(title, app, play_listed_plan(game, i + 1),
                    (Box){card.x + i * pitch, card.y + card.height + 10, pitch - 10, 58},
                    (Button){});
    }
}

static bool offer_door(Title *title, App *app, int place, const char *key, Icon icon) {
    return menu_button(&title->menu, (Box){342 + place * 152, 656, 140, 44},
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
        scenes_replace_all(app, lab_scene(app, LAB_CUT, nullptr, nullptr));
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

// Each stands on its game's button, and perks up when that has the focus.
static void draw_mascots(const Title *title, App *app, double seconds) {
    Canvas *canvas = app->canvas;
    double glow = title->menu.widgets[0].glow;
    Vec2 at = vec2(CARDS[GAME_FRUIT].x + 74, CARDS[GAME_FRUIT].y + 30 + 2 * sin(2 * seconds));
    Figure melon = {FRUIT_WATERMELON, {at, 50 + 5 * glow}, -0.5 + 0.06 * sin(1.3 * seconds), 0};
    figure_draw_slice(canvas, melon, (Slice){{0, 1}, 0, 0.85});

    glow = title->menu.widgets[1 + MODES_A_GAME].glow;
    Skier skier = {.feet = {CARDS[GAME_SKI].x + 82, CARDS[GAME_SKI].y + 66 + 2 * cos(2 * seconds)},
                   .scale = 28 + 2 * glow,
                   .tilt = -8 + 20 * glow,
                   .stance =
                       stance_mix(SKIER_STANCES[STANCE_GLIDE], SKIER_STANCES[STANCE_SOAR], glow),
                   .outfit = (int)store_settings(app->store)->outfit,
                   .light = WHITE};
    skier_draw_scarf(canvas, &skier, seconds);
    skier_draw(canvas, &skier);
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
    double seconds = (title->ticks + blend) * TICK_SECONDS;
    logo_draw(canvas, vec2(STAGE_WIDTH / 2, 150), seconds, store_settings(app->store)->flashes);
    Box all = canvas->stage.visible;
    shape_wash(canvas, (Box){all.x, 410, all.width, all.y + all.height - 410},
               colour_faded(DUSK, 0), colour_faded(DUSK, 0.8));
    canvas_translate(canvas, vec2(0, 30 * (1 - title->presence)));
    menu_draw(&title->menu, canvas);
    draw_mascots(title, app, seconds);
}

static void leave(void *state, App *) {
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
