#include "sound/mailbox.h"

// Each counter has one writer, who moves it only when done with the slot.

void mailbox_post(Mailbox *mailbox, Request request) {
    if (mailbox->posted - mailbox->taken < MAILBOX_REQUESTS) {
        mailbox->requests[mailbox->posted % MAILBOX_REQUESTS] = request;
        mailbox->posted++;
    }
}

bool mailbox_take(Mailbox *mailbox, Request *request) {
    if (mailbox->taken == mailbox->posted) {
        return false;
    }
    *request = mailbox->requests[mailbox->taken % MAILBOX_REQUESTS];
    mailbox->taken++;
    return true;
}
