#include "scenes/loop.h"

#include <stdio.h>
#include <time.h>

#include "platform/pacer.h"

constexpr int TICKS_BEFORE_REST = TICKS_PER_SECOND;
constexpr int REST_MILLISECONDS = 150;

static void remember_size(App *app, int width, int height) {
    if (app->options.width == 0 && !window_is_fullscreen(&app->window)) {
        Settings settings = app_settings(app);
        settings.window_width = width;
        settings.window_height = height;
        app_change_settings(app, settings);
    }
}

static void take_events(App *app) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        devices_handle(&app->devices, &app->window, &event);
        app->quit |= event.type == SDL_QUIT;
        if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET) {
            canvas_drop_textures(app->canvas);
        } else if (event.type == SDL_WINDOWEVENT) {
            app->last_stirred = app->stats.ticks;
            if (event.window.event == SDL_WINDOWEVENT_RESIZED) {
                remember_size(app, event.window.data1, event.window.data2);
            }
        }
    }
}

// The keys that work on every screen.
static void obey_global_keys(App *app, const Controls *controls) {
    const bool *pressed = controls->pressed;
    bool mute = pressed[ACTION_MUTE] && !SDL_IsTextInputActive();
    if (mute || pressed[ACTION_FULLSCREEN]) {
        Settings settings = app_settings(app);
        settings.muted ^= mute;
        settings.fullscreen ^= pressed[ACTION_FULLSCREEN];
        app_change_settings(app, settings);
    }
    if (mute) {
        app->toasts = (Toasts){};
        toasts_add(&app->toasts, ICON_NONE,
                   app_text(app, app_settings(app).muted ? "toast.muted" : "toast.unmuted"));
    }
    app->stats_shown ^= pressed[ACTION_STATISTICS];
    app->wants_picture |= pressed[ACTION_SCREENSHOT];
}

static void run_ticks(App *app, int ticks) {
    for (; ticks > 0 && !app->quit; ticks--) {
        Controls controls = devices_take(&app->devices, ticks);
        obey_global_keys(app, &controls);
        app->hides_cursor = controls.device != DEVICE_POINTER;
        scenes_tick(app, &controls);
        app_show_notices(app);
        toasts_tick(&app->toasts);
        app->stats.ticks++;
        if (controls.stirred || controls.interrupted || app->toasts.count > 0) {
            app->last_stirred = app->stats.ticks;
        }
        app->quit |= app->stats.ticks == app->options.ticks;
    }
}

void loop_advance(App *app, int ticks) {
    take_events(app);
    run_ticks(app, ticks);
}

void loop_build_frame(App *app, double blend) {
    canvas_begin(app->canvas, window_stage(&app->window));
    scenes_draw(app, blend);
    toasts_draw(&app->toasts, app->canvas);
    if (app->stats_shown) {
        frame_stats_draw(&app->stats, app->canvas, app->window.renderer_name);
    }
}

static void take_players_picture(App *app) {
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime(&(time_t){time(nullptr)}));
    char path[64];
    snprintf(path, sizeof path, "carve-%s-%ld.png", stamp, app->stats.frames.count);
    Problem problem;
    Phrase saved = LANGUAGE_FILL(&app->language, "toast.picture", path);
    toasts_add(&app->toasts, ICON_NONE,
               window_save_picture(&app->window, path, &problem) ? saved.text : problem.text);
    app->wants_picture = false;
}

void loop_frame(App *app, int ticks, double blend) {
    double begun = clock_seconds();
    loop_advance(app, ticks);
    loop_build_frame(app, blend);
    double built = clock_seconds();
    canvas_flush(app->canvas);
    if (app->wants_picture) {
        take_players_picture(app);
    }
    SDL_ShowCursor(!app->hides_cursor);
    SDL_RenderPresent(app->window.renderer);
    frame_stats_add(&app->stats, begun, built, clock_seconds());
}

bool loop_save_picture(App *app, const char *path, Problem *problem) {
    double begun = clock_seconds();
    loop_build_frame(app, 1);
    double built = clock_seconds();
    canvas_flush(app->canvas);
    frame_stats_add(&app->stats, begun, built, clock_seconds());
    *problem = app->canvas->fault;
    return !problem->text[0] && window_save_picture(&app->window, path, problem);
}

static bool run_for_picture(App *app, Problem *problem) {
    for (int left = greater_int(app->options.ticks, 1); left > 0 && !app->quit; left--) {
        app->quit = SDL_QuitRequested();
        run_ticks(app, 1);
    }
    return loop_save_picture(app, app->options.screenshot, problem);
}

// Nothing would change on the screen, so sleep until an event, and draw nothing.
static bool rest(App *app, Pacer *pacer) {
    bool minimised = window_is_minimised(&app->window);
    bool left_alone = app->stats.ticks - app->last_stirred > TICKS_BEFORE_REST;
    if (!minimised && !(scenes_top(app)->still && left_alone)) {
        return false;
    }
    if (minimised) {
        audio_music(app->audio, SONG_NONE, 0);
    }
    SDL_WaitEventTimeout(nullptr, REST_MILLISECONDS);
    take_events(app);
    int ticks = pacer_ticks_due(pacer, clock_seconds());
    if (app->devices.gathered.stirred || minimised) {
        ticks = 1; // the time spent asleep is not owed to a game that has only now resumed
    }
    run_ticks(app, minimised && !app->devices.gathered.interrupted ? 0 : ticks);
    return true;
}

static void run_window(App *app) {
    loop_frame(app, 1, 1);
    app_open_audio(app);
    devices_find_pads();
    Pacer pacer = pacer_start(clock_seconds());
    while (!app->quit && !app->canvas->fault.text[0]) {
        if (app->options.uncapped) {
            loop_frame(app, 1, 1);
        } else if (!rest(app, &pacer)) {
            int ticks = pacer_ticks_due(&pacer, clock_seconds());
            loop_frame(app, ticks, pacer.blend);
            int rate = window_refresh_rate(&app->window);
            clock_sleep_until(pacer_next_frame(&pacer, clock_seconds(), rate));
        }
    }
}

bool loop_run(App *app, Problem *problem) {
    if (app->options.screenshot) {
        return run_for_picture(app, problem);
    }
    run_window(app);
    *problem = app->canvas->fault;
    return !problem->text[0];
}
