// The running program: everything that the screens share.
//
//     App *app = app_open(options);
//     scenes_start(app, title_scene(app));
//     loop_run(app);
//     app_close(app);
#pragma once

#include "core/rng.h"
#include "draw/menu.h"
#include "platform/devices.h"
#include "scenes/frame_stats.h"
#include "scenes/scene.h"
#include "scenes/toasts.h"
#include "sound/audio.h"
#include "store/store.h"

// For this run only; none of it is saved.
typedef struct {
    int width, height; // 0 for the saved size
    bool fullscreen, mute;
    LanguageChoice language;
    int ticks; // quit after so many; 0 for never
    bool uncapped;
    const char *screenshot; // run unseen, unheard and with no files, and save one picture here
} AppOptions;

struct App {
    AppOptions options;
    Window window;
    Canvas *canvas;
    Devices devices;
    Audio *audio; // null for silence
    Store *store;
    Language language;
    Network network;
    Rng seeds;

    SceneStack stack;
    Toasts toasts;
    FrameStats stats;
    bool stats_shown;
    bool wants_picture;
    bool hides_cursor; // a screen sets it on each tick that it wants it
    long last_stirred; // the tick of the player's last action, or the window's last change
    bool quit;

    Round *latest; // the last round played, as it was left; or null
};

// Null on failure.
[[nodiscard]] App *app_open(AppOptions options, Problem *problem);
void app_close(App *app);

// Finding a sound device can be slow, so it waits for the first frame.
void app_open_audio(App *app);

// The saved settings, with this run's options on top.
Settings app_settings(const App *app);

// Applies and saves what differs from `app_settings`.
void app_change_settings(App *app, Settings wanted);

// False if there is no font for it.
bool app_can_show(const App *app, LanguageChoice language);

// Tells the player, on screen and on standard error, of any trouble with their files.
void app_show_notices(App *app);

const char *app_text(const App *app, const char *key);

// The text of "section.name".
const char *app_named_text(const App *app, const char *section, const char *name);

// Short enough to read out to a friend.
uint64_t app_new_seed(App *app);

// The sound of whatever the menu did in this tick.
void app_sound_menu(App *app, const Menu *menu);

// Whether the player asked to go back; if so, it is sounded.
bool app_heard_back(App *app, const Controls *controls);
