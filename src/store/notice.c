#include "store/notice.h"

#include <string.h>

const char *const NOTICE_NAMES[] = {
    [NOTICE_DAMAGED] = "damaged",   [NOTICE_BAD_VALUE] = "bad_value",
    [NOTICE_BAD_LINE] = "bad_line", [NOTICE_UNREADABLE] = "unreadable",
    [NOTICE_NEWER] = "newer",       [NOTICE_NOT_SAVED] = "not_saved",
    [NOTICE_KIND_COUNT] = nullptr,
};

void notices_add(Notices *notices, const Notice *notice) {
    if (notices->count < MOST_NOTICES) {
        notices->waiting[notices->count++] = *notice;
    }
}

bool notices_take(Notices *notices, Notice *oldest) {
    if (notices->count == 0) {
        return false;
    }
    *oldest = notices->waiting[0];
    notices->count--;
    memmove(notices->waiting, notices->waiting + 1, notices->count * sizeof *oldest);
    return true;
}
