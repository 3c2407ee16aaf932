// One of the player's files on disk, which other running copies of the game may be saving too.
//
// A save locks the folder, reads the file again, merges this copy's changes into it and replaces it
// atomically. It never replaces a file that it cannot read, or that a later Carve wrote, and keeps
// a copy of a damaged one first. These calls wait for the disk; `store.h` hides that from the game.
#pragma once

#include <limits.h>

#include "store/form.h"
#include "store/notice.h"

typedef struct {
    Form form;
    char folder[PATH_MAX];
    void *before; // this copy's values, as they were last loaded or saved
    bool stuck;   // the player knows that saving fails, and need not hear it again
} SavedFile;

// `values` comes in with the defaults, and goes out with what the file has. A file or a folder that
// is missing is made by the first save.
void saved_file_open(SavedFile *file, const Form *form, const char *folder, void *values,
                     Notices *notices);

bool saved_file_save(SavedFile *file, const void *values, Notices *notices);

void saved_file_close(SavedFile *file);
