#include "store/saver.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "store/saved_file.h"

struct Saver {
    pthread_t thread;
    size_t size;

    // The thread's alone.
    SavedFile file;
    void *in_hand;

    // Shared. The mutex is never held while the disk works.
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    void *latest;
    bool due, busy, failed, closing;
    Notices notices;
};

// Called with the mutex held.
static void save_latest(Saver *saver) {
    memcpy(saver->in_hand, saver->latest, saver->size);
    saver->due = false;
    saver->busy = true;
    pthread_mutex_unlock(&saver->mutex);

    Notices fresh = {};
    bool saved = saved_file_save(&saver->file, saver->in_hand, &fresh);

    pthread_mutex_lock(&saver->mutex);
    for (int i = 0; i < fresh.count; i++) {
        notices_add(&saver->notices, &fresh.waiting[i]);
    }
    saver->busy = false;
    saver->failed = !saved;
    pthread_cond_broadcast(&saver->changed);
}

static void *keep_saving(void *user) {
    Saver *saver = user;
    pthread_mutex_lock(&saver->mutex);
    while (!saver->closing) {
        if (saver->due) {
            save_latest(saver);
        } else {
            pthread_cond_wait(&saver->changed, &saver->mutex);
        }
    }
    pthread_mutex_unlock(&saver->mutex);
    return nullptr;
}

Saver *saver_open(const Form *form, const char *folder, void *values) {
    Saver *saver = allocate(1, sizeof *saver);
    saver->size = form->size;
    saver->in_hand = allocate(1, form->size);
    saver->latest = allocate(1, form->size);
    saved_file_open(&saver->file, form, folder, values, &saver->notices);
    pthread_mutex_init(&saver->mutex, nullptr);
    pthread_cond_init(&saver->changed, nullptr);
    if (pthread_create(&saver->thread, nullptr, keep_saving, saver) != 0) {
        fputs("carve: cannot start a thread\n", stderr);
        exit(EXIT_FAILURE);
    }
    return saver;
}

void saver_submit(Saver *saver, const void *values) {
    pthread_mutex_lock(&saver->mutex);
    memcpy(saver->latest, values, saver->size);
    saver->due = true;
    pthread_cond_broadcast(&saver->changed);
    pthread_mutex_unlock(&saver->mutex);
}

void saver_flush(Saver *saver) {
    pthread_mutex_lock(&saver->mutex);
    saver->due |= saver->failed;
    pthread_cond_broadcast(&saver->changed);
    while (saver->due || saver->busy) {
        pthread_cond_wait(&saver->changed, &saver->mutex);
    }
    pthread_mutex_unlock(&saver->mutex);
}

bool saver_take_notice(Saver *saver, Notice *notice) {
    pthread_mutex_lock(&saver->mutex);
    bool taken = notices_take(&saver->notices, notice);
    pthread_mutex_unlock(&saver->mutex);
    return taken;
}

void saver_close(Saver *saver) {
    saver_flush(saver);
    pthread_mutex_lock(&saver->mutex);
    saver->closing = true;
    pthread_cond_broadcast(&saver->changed);
    pthread_mutex_unlock(&saver->mutex);
    pthread_join(saver->thread, nullptr);

    pthread_cond_destroy(&saver->changed);
    pthread_mutex_destroy(&saver->mutex);
    saved_file_close(&saver->file);
    free(saver->latest);
    free(saver->in_hand);
    free(saver);
}
