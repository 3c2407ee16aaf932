// Saves one file on a thread of its own. Values handed over while it is busy replace those that are
// waiting, so a burst of changes costs two saves at most.
#pragma once

#include "store/form.h"
#include "store/notice.h"

typedef struct Saver Saver;

// Loads the file into `values`, which comes in with the defaults, and starts the thread.
Saver *saver_open(const Form *form, const char *folder, void *values);

// Copies `values` and returns at once.
void saver_submit(Saver *saver, const void *values);

// Waits for what was submitted. If the last save had failed, it is tried once more.
void saver_flush(Saver *saver);

bool saver_take_notice(Saver *saver, Notice *notice);

// Flushes first.
void saver_close(Saver *saver);
