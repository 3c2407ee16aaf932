#include "scenes/menus/settings_screen.h"

#include "core/memory.h"
#include "draw/theme.h"
#include "scenes/words.h"

constexpr Box PANEL = {310, 22, 660, 676};

static Box next_row(const Menu *menu) {
    return (Box){PANEL.x + 36, PANEL.y + 86 + menu->count * 51, PANEL.width - 72, 46};
}

static void offer_volume(Menu *menu, App *app, const char *key, int *volume) {
    double value = *volume;
    Snippet shown = words_figure("%d%%", *volume);
    menu_slider(menu, next_row(menu),
                (Dial){app_text(app, key), shown.text, .most = FULL_VOLUME, .step = 5}, &value);
    *volume = (int)value;
}

static void offer_switch(Menu *menu, App *app, const char *key, bool *on) {
    menu_switch(menu, next_row(menu), app_text(app, key), on);
}

// The section has a `title`, and a text for each of the first `count` names.
static int offer_choice(Menu *menu, App *app, const char *section, const char *const *names,
                        int count, int chosen) {
    Dial dial = {app_named_text(app, section, "title"), app_named_text(app, section, names[chosen]),
                 .count = count};
    int index = lesser_int(chosen, count - 1);
    return menu_choice(menu, next_row(menu), dial, &index) ? index : chosen;
}

static void tick(void *state, App *app, const Controls *controls) {
    Menu *menu = state;
    Settings settings = app_settings(app);
    menu_begin(menu, controls);
    offer_volume(menu, app, "settings.music", &settings.music_volume);
    offer_volume(menu, app, "settings.effects", &settings.effects_volume);
    offer_switch(menu, app, "settings.mute", &settings.muted);
    offer_switch(menu, app, "settings.fullscreen", &settings.fullscreen);
    int languages = app_can_show(app, LANGUAGE_ZH) ? LANGUAGE_CHOICE_COUNT : LANGUAGE_ZH;
    settings.language = offer_choice(menu, app, "language", LANGUAGE_CHOICE_NAMES, languages,
                                     (int)settings.language);
    offer_switch(menu, app, "settings.shake", &settings.shake);
    offer_switch(menu, app, "settings.flashes", &settings.flashes);
    offer_switch(menu, app, "settings.buttonless", &settings.swipe_without_button);
    settings.hint_method = offer_choice(menu, app, "hint_method", CUT_METHOD_NAMES,
                                        CUT_METHOD_COUNT, (int)settings.hint_method);
    settings.jump_style = offer_choice(menu, app, "jump_style", JUMP_STYLE_NAMES, JUMP_STYLES,
                                       (int)settings.jump_style);
    app_change_settings(app, settings);

    Box done = box_around(vec2(STAGE_WIDTH / 2, PANEL.y + PANEL.height - 44), 220, 52);
    if (menu_button(menu, done, (Button){.label = app_text(app, "menu.done"), .primary = true}) ||
        app_heard_back(app, controls)) {
        scenes_pop(app);
    }
    app_sound_menu(app, menu);
}

static void draw(void *state, App *app, [[maybe_unused]] double blend) {
    theme_panel(app->canvas, PANEL);
    text_draw(app->canvas, app_text(app, "settings.title"), vec2(STAGE_WIDTH / 2, PANEL.y + 46),
              (TextStyle){.size = TEXT_LARGE, .colour = CREAM, .align = ALIGN_CENTRE});
    menu_draw(state, app->canvas);
}

Scene settings_scene() {
    static const SceneType type = {
        .name = "settings", .tick = tick, .draw = draw, .overlay = true, .still = true};
    return (Scene){.type = &type, .state = allocate(1, sizeof(Menu))};
}
