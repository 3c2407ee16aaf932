#include "store/store.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/memory.h"
#include "store/saver.h"

typedef enum { SETTINGS_FILE, PROFILE_FILE, FILE_COUNT } StoreFile;

struct Store {
    Settings settings;
    Profile profile;
    Saver *savers[FILE_COUNT];
    int saver_count; // none, if the store lives in memory only
};

static bool folder_under(const char *variable, const char *tail, StoreFolder *folder) {
    const char *top = getenv(variable);
    return top && top[0] == '/' &&
           snprintf(folder->text, sizeof folder->text, "%s/%s", top, tail) < PATH_MAX;
}

StoreFolder store_usual_folder() {
    StoreFolder folder;
    bool found = folder_under("XDG_DATA_HOME", "carve", &folder) ||
                 folder_under("HOME", ".local/share/carve", &folder);
    return found ? folder : (StoreFolder){""};
}

static void withhold_what_is_locked(Store *store) {
    Settings *settings = &store->settings;
    if ((int)settings->blade >= profile_unlocks(&store->profile, GAME_FRUIT)) {
        settings->blade = BLADE_STEEL;
    }
    if ((int)settings->outfit >= profile_unlocks(&store->profile, GAME_SKI)) {
        settings->outfit = OUTFIT_SCARLET;
    }
}

Store *store_open(const char *folder) {
    Store *store = allocate(1, sizeof *store);
    store->settings = settings_defaults();
    if (folder && *folder) {
        Form form = settings_form();
        store->savers[SETTINGS_FILE] = saver_open(&form, folder, &store->settings);
        form = profile_form();
        store->savers[PROFILE_FILE] = saver_open(&form, folder, &store->profile);
        store->saver_count = FILE_COUNT;
    }
    withhold_what_is_locked(store);
    return store;
}

void store_flush(Store *store) {
    for (int i = 0; i < store->saver_count; i++) {
        saver_flush(store->savers[i]);
    }
}

void store_close(Store *store) {
    for (int i = 0; i < store->saver_count; i++) {
        saver_close(store->savers[i]);
    }
    free(store);
}

const Settings *store_settings(const Store *store) {
    return &store->settings;
}

const Profile *store_profile(const Store *store) {
    return &store->profile;
}

static void save(Store *store, StoreFile file, const void *values) {
    if (store->saver_count > 0) {
        saver_submit(store->savers[file], values);
    }
}

void store_set_settings(Store *store, const Settings *settings) {
    Settings before = store->settings;
    store->settings = *settings;
    settings_clamp(&store->settings);
    withhold_what_is_locked(store);
    if (!settings_equal(&before, &store->settings)) {
        save(store, SETTINGS_FILE, &store->settings);
    }
}

RoundNews store_finish_round(Store *store, const Round *round) {
    RoundNews news = profile_take_round(&store->profile, round);
    if (news.counted) {
        save(store, PROFILE_FILE, &store->profile);
    }
    return news;
}

void store_mark_taught(Store *store, GameKind game) {
    if (!store->profile.games[game].taught) {
        store->profile.games[game].taught = true;
        save(store, PROFILE_FILE, &store->profile);
    }
}

bool store_take_notice(Store *store, Notice *notice) {
    for (int i = 0; i < store->saver_count; i++) {
        if (saver_take_notice(store->savers[i], notice)) {
            return true;
        }
    }
    return false;
}
