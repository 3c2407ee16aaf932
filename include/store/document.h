// The text of one of the player's files, as seen through its form. Saving edits this text in place:
// comments, unknown keys and every line whose value has not changed stay as they were written.
//
// A file that Carve wrote starts with its format's version and closes with `end_of_file = yes`, so
// one that has the first without the second was cut short. A file written by hand needs neither.
#pragma once

#include "store/file.h"
#include "store/form.h"
#include "store/ini_text.h"
#include "store/notice.h"

constexpr int FORMAT_VERSION = 1;
constexpr int DOCUMENT_LIMIT = 256 * 1024;

typedef enum {
    DOCUMENT_SOUND,
    DOCUMENT_DAMAGED, // empty, cut short, not text, or with nothing of Carve's in it
    DOCUMENT_NEWER
} DocumentState;

typedef struct {
    const Form *form;
    DocumentState state;
    IniText ini;
    int trusted_lines; // those before the damage
    bool has_version;
} Document;

// A NUL must follow the bytes, and `form` must outlast the document.
Document document_parse(const Form *form, const char *bytes, size_t size);
void document_free(Document *document);

// Sets each member of `values` for which there is a good line. The last such line counts.
void document_read(const Document *document, void *values);

// Adds notices for the first few bad lines of a sound document. `path` is for their English.
void document_check(const Document *document, const char *path, Notices *notices);

// The text that holds `now`, where `read` is what `document_read` gave. A damaged document is
// written afresh. With no memory left, there are no bytes.
Contents document_write(const Document *document, const void *read, const void *now);
