// The player's settings and profile, as the game sees them: always at hand in memory, and saved by
// a thread of their own, so that a slow disk never holds up a frame. docs/files.md has the formats.
//
//     Store *store = store_open(store_usual_folder().text);
//     ...each frame: while (store_take_notice(store, &notice)) { show it }
//     store_flush(store); // then take the last notices
//     store_close(store);
//
// Call all of this from one thread. Only opening, flushing and closing wait for the disk.
#pragma once

#include <limits.h>

#include "store/notice.h"
#include "store/profile.h"
#include "store/settings.h"

typedef struct Store Store;

typedef struct {
    char text[PATH_MAX];
} StoreFolder;

// $XDG_DATA_HOME/carve, else ~/.local/share/carve; or "" if neither variable is an absolute path.
StoreFolder store_usual_folder();

// Never fails: trouble becomes notices. With a `folder` of "" or null, nothing is read or saved.
Store *store_open(const char *folder);

// Waits until every change so far is saved or has failed, and retries those that failed before.
void store_flush(Store *store);

// Flushes first.
void store_close(Store *store);

// These stay valid, and up to date, until the store is closed. The chosen blade and outfit are
// always ones that have been unlocked.
const Settings *store_settings(const Store *store);
const Profile *store_profile(const Store *store);

// Cheap enough to call on every frame of a drag; saves only if something differs.
void store_set_settings(Store *store, const Settings *settings);

// See `profile_take_round`. Call it once for a round that has ended or been left.
RoundNews store_finish_round(Store *store, const Round *round);

// The game's teaching lines have been seen.
void store_mark_taught(Store *store, GameKind game);

// False if there is none waiting.
bool store_take_notice(Store *store, Notice *notice);
