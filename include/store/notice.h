// What the player should be told about their files. A notice comes in parts, for the interface to
// put into the player's language, and as a line of English for standard error.
#pragma once

#include "core/problem.h"

typedef enum {
    NOTICE_DAMAGED,    // what could be read is in use; `detail` names the copy that was kept
    NOTICE_BAD_VALUE,  // at `line`; `detail` is the key, which falls back to its default
    NOTICE_BAD_LINE,   // `line` makes no sense, and is skipped
    NOTICE_UNREADABLE, // the defaults are in use, and the file is left alone
    NOTICE_NEWER,      // a later Carve wrote the file, so this one reads it but will not save it
    NOTICE_NOT_SAVED,  // the old file is whole, and the next change tries again
    NOTICE_KIND_COUNT
} NoticeKind;

extern const char *const NOTICE_NAMES[NOTICE_KIND_COUNT + 1]; // such as "bad_value"; ends with null

typedef struct {
    NoticeKind kind;
    const char *file; // "settings.ini" or "profile.ini"
    int line;         // or 0
    char detail[48];  // ASCII, or empty
    Problem english;  // complete, with the file's whole path
} Notice;

constexpr int MOST_NOTICES = 16;

// A queue, empty when zeroed.
typedef struct {
    Notice waiting[MOST_NOTICES];
    int count;
} Notices;

// A full queue keeps what it has.
void notices_add(Notices *notices, const Notice *notice);

// False if there is none.
bool notices_take(Notices *notices, Notice *oldest);
