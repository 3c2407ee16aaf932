#include "scenes/menus/results.h"

#include "core/memory.h"
#include "draw/ease.h"
#include "draw/theme.h"
#include "scenes/coach/report.h"
#include "scenes/menus/mission_list.h"
#include "scenes/menus/title.h"
#include "scenes/words.h"

// A player who is still swiping or tapping as the screen appears does not mean to press anything.
constexpr int DEAF_TICKS = 24;
constexpr int COUNT_UP_TICKS = 45;

constexpr Box PANEL = {130, 60, 500, 600};
constexpr Box COACH_PANEL = {650, 60, 500, 600};

typedef struct {
    Play *play;
    Report report;
    Menu menu;
    int ticks;
} Results;

typedef struct {
    const char *key;
    int value;
} Highlight;

static void tick(void *state, App *app, const Controls *controls) {
    static const Controls nothing;
    Results *results = state;
    Play *play = results->play;
    Menu *menu = &results->menu;
    results->ticks++;
    menu_begin(menu, results->ticks < DEAF_TICKS ? &nothing : controls);

    Box row = {PANEL.x + 32, PANEL.y + PANEL.height - 96, 190, 66};
    if (menu_button(
            menu, row,
            (Button){app_text(app, "results.retry"), nullptr, ICON_RETRY, .primary = true}) ||
        controls->pressed[ACTION_RETRY]) {
        play_again(play, app, false);
    }
    if (menu_button(menu, (Box){row.x + 202, row.y, 158, row.height},
                    (Button){.label = app_text(app, "results.same_seed")})) {
        play_again(play, app, true);
    }
    if (menu_button(menu, (Box){row.x + 372, row.y, 64, row.height}, (Button){.icon = ICON_HOME}) ||
        app_heard_back(app, controls)) {
        scenes_replace_all(app, title_scene(app, play->show.round.plan.game));
    }
    report_tick(&results->report, app, menu, COACH_PANEL);
    app_sound_menu(app, menu);
}

static void draw_highlights(App *app, const Round *round, Box box) {
    const FruitTally *fruit = &round->now.fruit.tally;
    const SkiTally *ski = &round->now.ski.tally;
    Highlight highlights[3];
    if (round->plan.game == GAME_FRUIT) {
        highlights[0] = (Highlight){"results.cut", fruit->cut};
        highlights[1] = (Highlight){"results.best_combo", fruit->best_combo};
        highlights[2] = (Highlight){"results.combos", fruit->combos};
    } else {
        highlights[0] = (Highlight){"results.metres", (int)ski->distance};
        highlights[1] = (Highlight){"results.flips", ski->flips};
        highlights[2] = (Highlight){"results.coins", ski->coins};
    }
    theme_well(app->canvas, box);
    for (int i = 0; i < COUNT_OF(highlights); i++) {
        double x = box.x + box.width * (i + 0.5) / COUNT_OF(highlights);
        text_draw(app->canvas, words_number(highlights[i].value).text, vec2(x, box.y + 27),
                  (TextStyle){.size = TEXT_LARGE, .colour = CREAM, .align = ALIGN_CENTRE});
        text_draw(app->canvas, app_text(app, highlights[i].key), vec2(x, box.y + 58),
                  (TextStyle){.size = TEXT_SMALL, .colour = MUTED, .align = ALIGN_CENTRE});
    }
}

static Phrase record_line(const App *app, const Play *play) {
    const Round *round = &play->show.round;
    const RoundNews *news = &play->news;
    const char *key = round->assisted ? "results.best_assisted" : "results.best";
    if (!news->counted) {
        key = "results.autoplayed";
    } else if (news->record) {
        key = round->assisted ? "results.record_assisted" : "results.record";
    }
    return LANGUAGE_FILL(&app->language, key, words_number(news->best_before).text);
}

static void draw_score(const Results *results, App *app) {
    Canvas *canvas = app->canvas;
    const Play *play = results->play;
    const Round *round = &play->show.round;
    Standing standing = round_standing(round);
    double x = box_centre(PANEL).x;
    TextStyle style = {
        .size = TEXT_LARGE, .colour = CREAM, .align = ALIGN_CENTRE, .most_width = 440};
    text_draw(canvas, app_named_text(app, "end", standing.end), vec2(x, PANEL.y + 46), style);
    style.size = TEXT_SMALL;
    style.colour = MUTED;
    text_draw(canvas, play_caption(play, app).text, vec2(x, PANEL.y + 81), style);

    double counted = ease_out((double)results->ticks / COUNT_UP_TICKS) * (double)standing.score;
    text_draw(canvas, words_number(llround(counted)).text, vec2(x, PANEL.y + 146),
              (TextStyle){TEXT_HUGE, rgb(0xffe9a8), rgb(0xffa033), ALIGN_CENTRE, .shadow = true});
    style.size = TEXT_BODY;
    style.colour = play->news.record ? LEAF : MUTED;
    text_draw(canvas, record_line(app, play).text, vec2(x, PANEL.y + 206), style);
}

static void draw(void *state, App *app, [[maybe_unused]] double blend) {
    const Results *results = state;
    theme_panel(app->canvas, PANEL);
    draw_score(results, app);
    double left = PANEL.x + 32;
    double width = PANEL.width - 64;
    draw_highlights(app, &results->play->show.round, (Box){left, PANEL.y + 238, width, 80});
    mission_list_draw(app, &results->play->news.missions,
                      (Box){left, PANEL.y + 338, width, OPEN_MISSIONS * MISSION_ROW_HEIGHT});
    report_draw(&results->report, app, COACH_PANEL);
    menu_draw(&results->menu, app->canvas);
}

Scene results_scene(App *app, Play *play) {
    static const SceneType type = {.name = "results", .tick = tick, .draw = draw, .overlay = true};
    Results *results = allocate(1, sizeof *results);
    results->play = play;
    report_start(&results->report, play);
    audio_play(app->audio, play->news.record ? SOUND_NEW_RECORD : SOUND_ROUND_OVER, (Cue){});
    if (play->news.unlocked > 0) {
        bool blade = play->show.round.plan.game == GAME_FRUIT;
        const char *name = (blade ? BLADE_NAMES : OUTFIT_NAMES)[play->news.unlocked];
        Phrase line = LANGUAGE_FILL(&app->language, blade ? "toast.new_blade" : "toast.new_outfit",
                                    app_named_text(app, "costume", name));
        toasts_add(&app->toasts, ICON_STAR, line.text);
    }
    return (Scene){.type = &type, .state = results};
}
