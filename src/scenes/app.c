#include "scenes/app.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "draw/sprite.h"
#include "draw/text.h"
#include "platform/assets.h"
#include "platform/pacer.h"
#include "scenes/words.h"
#include "store/network_file.h"

Settings app_settings(const App *app) {
    Settings settings = *store_settings(app->store);
    settings.muted |= app->options.mute;
    settings.fullscreen |= app->options.fullscreen;
    if (app->options.language != LANGUAGE_AUTO) {
        settings.language = app->options.language;
    }
    return settings;
}

bool app_can_show(const App *app, LanguageChoice language) {
    return language != LANGUAGE_ZH || text_drawable(app->canvas, "中文");
}

static LanguageChoice system_language() {
    SDL_Locale *locales = SDL_GetPreferredLocales();
    bool chinese = locales && locales[0].language && strcmp(locales[0].language, "zh") == 0;
    SDL_free(locales);
    return chinese ? LANGUAGE_ZH : LANGUAGE_EN;
}

static bool load_language(App *app, Problem *problem) {
    LanguageChoice choice = app_settings(app).language;
    choice = choice == LANGUAGE_AUTO ? system_language() : choice;
    char name[32];
    snprintf(name, sizeof name, "lang/%s.ini",
             LANGUAGE_CHOICE_NAMES[app_can_show(app, choice) ? choice : LANGUAGE_EN]);
    Language loaded;
    if (!language_load(&loaded, asset_path(name).text, problem)) {
        return false;
    }
    language_free(&app->language);
    app->language = loaded;
    return true;
}

static void set_volumes(App *app) {
    Settings settings = app_settings(app);
    double unit = settings.muted ? 0 : 1.0 / FULL_VOLUME;
    audio_set_volumes(app->audio, settings.music_volume * unit, settings.effects_volume * unit);
}

void app_change_settings(App *app, Settings wanted) {
    Settings shown = app_settings(app);
    const Settings *saved = store_settings(app->store);
    AppOptions *options = &app->options;

    // An option holds until the player changes that setting, and until then must not be saved.
    Settings saving = wanted;
    options->mute &= wanted.muted;
    options->fullscreen &= wanted.fullscreen;
    options->language = wanted.language == shown.language ? options->language : LANGUAGE_AUTO;
    saving.muted = options->mute ? saved->muted : wanted.muted;
    saving.fullscreen = options->fullscreen ? saved->fullscreen : wanted.fullscreen;
    saving.language = options->language != LANGUAGE_AUTO ? saved->language : wanted.language;
    store_set_settings(app->store, &saving);

    set_volumes(app);
    if (wanted.fullscreen != shown.fullscreen) {
        window_set_fullscreen(&app->window, wanted.fullscreen);
    }
    Problem problem;
    if (wanted.language != shown.language && !load_language(app, &problem)) {
        toasts_add(&app->toasts, ICON_NONE, problem.text);
    }
}

static bool open_window(App *app, Problem *problem) {
    const AppOptions *options = &app->options;
    Settings settings = app_settings(app);
    bool sized = options->width > 0;
    WindowWish wish = {.title = "Carve",
                       .width = sized ? options->width : settings.window_width,
                       .height = sized ? options->height : settings.window_height,
                       .fit_display = !sized && !options->screenshot,
                       .fullscreen = settings.fullscreen && !options->screenshot,
                       .unseen = options->screenshot != nullptr};
    if (!window_open(&app->window, wish, problem)) {
        return false;
    }
    app->canvas = canvas_create(app->window.renderer);
    SDL_Surface *icon = sprite_load_svg("ui/icon.svg", 96, &app->canvas->fault);
    if (icon) {
        SDL_SetWindowIcon(app->window.handle, icon);
        SDL_FreeSurface(icon);
    }
    return true;
}

void app_open_audio(App *app) {
    Problem problem;
    app->audio = audio_open(&problem);
    if (!app->audio) {
        fprintf(stderr, "carve: %s; playing silently\n", problem.text);
    }
    set_volumes(app);
}

App *app_open(AppOptions options, Problem *problem) {
    App *app = allocate(1, sizeof *app);
    app->stats.started = clock_seconds();
    app->options = options;
    app->seeds = rng_seeded(options.screenshot ? 0 : SDL_GetPerformanceCounter(), 0);
    app->store = store_open(options.screenshot ? nullptr : store_usual_folder().text);
    if (!open_window(app, problem) || !load_language(app, problem) ||
        !network_load(&app->network, asset_path(NETWORK_ASSET).text, problem)) {
        app_close(app);
        return nullptr;
    }
    return app;
}

void app_show_notices(App *app) {
    for (Notice notice; store_take_notice(app->store, &notice);) {
        fprintf(stderr, "carve: %s\n", notice.english.text);
        Key key = words_key("notice", NOTICE_NAMES[notice.kind]);
        Phrase phrase = LANGUAGE_FILL(&app->language, key.text, notice.file,
                                      words_number(notice.line).text, notice.detail);
        toasts_add(&app->toasts, ICON_NONE, phrase.text);
    }
}

void app_close(App *app) {
    scenes_clear(app);
    store_flush(app->store);
    app_show_notices(app);
    store_close(app->store);
    audio_close(app->audio);
    if (app->canvas) {
        canvas_destroy(app->canvas);
    }
    window_close(&app->window);
    language_free(&app->language);
    free(app->latest);
    free(app);
}

const char *app_text(const App *app, const char *key) {
    return language_text(&app->language, key);
}

const char *app_named_text(const App *app, const char *section, const char *name) {
    Key key = words_key(section, name);
    const char *text = app_text(app, key.text);
    return text == key.text ? name : text;
}

uint64_t app_new_seed(App *app) {
    return 1 + (uint64_t)rng_below(&app->seeds, 999999);
}

void app_sound_menu(App *app, const Menu *menu) {
    if (menu->news != MENU_QUIET) {
        audio_play(app->audio, menu->news == MENU_USED ? SOUND_MENU_CONFIRM : SOUND_MENU_MOVE,
                   (Cue){});
    }
}

bool app_heard_back(App *app, const Controls *controls) {
    if (controls->pressed[ACTION_BACK]) {
        audio_play(app->audio, SOUND_MENU_BACK, (Cue){});
    }
    return controls->pressed[ACTION_BACK];
}
