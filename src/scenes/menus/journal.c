#include "scenes/menus/journal.h"

#include "core/memory.h"
#include "draw/theme.h"
#include "scenes/menus/mission_list.h"
#include "scenes/play/play.h"
#include "scenes/words.h"

constexpr int COSTUMES = BLADE_COUNT;
static_assert(OUTFIT_COUNT == COSTUMES, "blades and outfits share a row");

constexpr Box PANEL = {150, 44, 980, 632};
constexpr Box RECORDS_CARD = {186, 152, 400, 228};
constexpr Box MISSIONS_CARD = {602, 152, 492, 228};

typedef struct {
    GameKind game;
    Menu menu;
    int ticks;
} Journal;

static Box costume_picture(int costume) {
    double pitch = (PANEL.width - 72 + 14) / COSTUMES;
    return (Box){PANEL.x + 36 + costume * pitch, 436, pitch - 14, 132};
}

static void offer_costumes(Journal *journal, App *app) {
    bool blades = journal->game == GAME_FRUIT;
    Settings settings = app_settings(app);
    int worn = blades ? (int)settings.blade : (int)settings.outfit;
    for (int i = 0; i < COSTUMES; i++) {
        bool locked = i >= profile_unlocks(store_profile(app->store), journal->game);
        Phrase price =
            LANGUAGE_FILL(&app->language, "journal.price", words_number(unlock_price(i)).text);
        Button button = {app_named_text(app, "costume", (blades ? BLADE_NAMES : OUTFIT_NAMES)[i]),
                         locked ? price.text : nullptr, locked ? ICON_LOCK : ICON_NONE,
                         .chosen = i == worn, .disabled = locked};
        Box picture = costume_picture(i);
        if (menu_button(&journal->menu, (Box){picture.x, 578, picture.width, 64}, button)) {
            settings.blade = blades ? (BladeStyle)i : settings.blade;
            settings.outfit = blades ? settings.outfit : (Outfit)i;
            app_change_settings(app, settings);
        }
    }
}

static void tick(void *state, App *app, const Controls *controls) {
    Journal *journal = state;
    Menu *menu = &journal->menu;
    journal->ticks++;
    menu_begin(menu, controls);
    for (GameKind game = 0; game < GAME_COUNT; game++) {
        Button tab = {.label = app_named_text(app, "game", GAME_NAMES[game]),
                      .chosen = game == journal->game};
        if (menu_button(menu, (Box){MISSIONS_CARD.x + (int)game * 162, 76, 150, 54}, tab)) {
            journal->game = game;
        }
    }
    if (menu_button(menu, (Box){944, 76, 150, 54},
                    (Button){.label = app_text(app, "menu.done"), .primary = true}) ||
        app_heard_back(app, controls)) {
        scenes_pop(app);
    }
    offer_costumes(journal, app);
    app_sound_menu(app, menu);
}

static void draw_record_row(App *app, const char *const cells[3], double y, TextStyle style) {
    text_draw(app->canvas, cells[0], vec2(RECORDS_CARD.x + 20, y), style);
    style.align = ALIGN_RIGHT;
    style.most_width = 110;
    text_draw(app->canvas, cells[1], vec2(RECORDS_CARD.x + 258, y), style);
    text_draw(app->canvas, cells[2], vec2(RECORDS_CARD.x + RECORDS_CARD.width - 20, y), style);
}

static void draw_records(App *app, GameKind game) {
    theme_well(app->canvas, RECORDS_CARD);
    const char *heads[] = {app_text(app, "journal.records"), app_text(app, "journal.alone"),
                           app_text(app, "journal.assisted")};
    draw_record_row(app, heads, RECORDS_CARD.y + 28,
                    (TextStyle){.size = TEXT_SMALL, .colour = GOLD});
    for (int mode = 0; mode <= MODES_A_GAME; mode++) {
        RoundPlan plan = play_listed_plan(game, mode);
        Snippet scores[2];
        for (int assisted = 0; assisted < 2; assisted++) {
            int64_t best = profile_best(store_profile(app->store), plan, assisted);
            scores[assisted] = best > 0 ? words_number(best) : words_figure("–");
        }
        const char *cells[] = {play_mode_name(app, plan), scores[0].text, scores[1].text};
        draw_record_row(app, cells, RECORDS_CARD.y + 72 + mode * 41,
                        (TextStyle){.size = TEXT_BODY, .colour = CREAM});
    }
}

static void draw_missions(App *app, GameKind game) {
    const Profile *profile = store_profile(app->store);
    theme_well(app->canvas, MISSIONS_CARD);
    Phrase done = LANGUAGE_FILL(&app->language, "journal.missions",
                                words_number(profile_missions_done(profile, game)).text,
                                words_number(MISSIONS_A_GAME).text);
    text_draw(app->canvas, done.text, vec2(MISSIONS_CARD.x + 20, MISSIONS_CARD.y + 28),
              (TextStyle){.size = TEXT_SMALL, .colour = GOLD});
    MissionBoard board = profile_missions(profile, game, nullptr);
    mission_list_draw(
        app, &board,
        (Box){MISSIONS_CARD.x + 20, MISSIONS_CARD.y + 58, MISSIONS_CARD.width - 40, 156});
}

static void draw(void *state, App *app, double blend) {
    const Journal *journal = state;
    Canvas *canvas = app->canvas;
    theme_panel(canvas, PANEL);
    text_draw(canvas, app_text(app, "title.journal"), vec2(RECORDS_CARD.x + 4, 101),
              (TextStyle){.size = TEXT_HEADING, .colour = CREAM});
    draw_records(app, journal->game);
    draw_missions(app, journal->game);

    text_draw(canvas,
              app_text(app, journal->game == GAME_FRUIT ? "journal.blades" : "journal.outfits"),
              vec2(RECORDS_CARD.x + 4, 413), (TextStyle){.size = TEXT_SMALL, .colour = GOLD});
    for (int i = 0; i < COSTUMES; i++) {
        Pen saved = canvas->pen;
        theme_well(canvas, costume_picture(i));
        show_view_of(journal->game)
            ->draw_costume(canvas, i, box_inset(costume_picture(i), 8),
                           (journal->ticks + blend) * TICK_SECONDS);
        canvas->pen = saved;
    }
    menu_draw(&journal->menu, canvas);
}

Scene journal_scene(GameKind game) {
    static const SceneType type = {.name = "journal", .tick = tick, .draw = draw, .overlay = true};
    Journal *journal = allocate(1, sizeof *journal);
    journal->game = game;
    return (Scene){.type = &type, .state = journal};
}
