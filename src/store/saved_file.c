#include "store/saved_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/memory.h"
#include "store/document.h"

typedef struct {
    char text[PATH_MAX + 64];
} Path;

static Path path_to(const SavedFile *file, const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", file->folder, name);
    return path;
}

static void *copy_of(const SavedFile *file, const void *values) {
    return memcpy(allocate(1, file->form.size), values, file->form.size);
}

// What is on disk at one moment.
typedef struct {
    Path path;
    FileStatus status;
    Contents contents;
    Document document; // of no text, unless the file was read
    Problem problem;   // why not
} Found;

static void look(const SavedFile *file, Found *found) {
    found->path = path_to(file, file->form.file);
    Contents *contents = &found->contents;
    found->status = file_read_whole(found->path.text, DOCUMENT_LIMIT, contents, &found->problem);
    found->document =
        document_parse(&file->form, contents->bytes ? contents->bytes : "", contents->size);
}

static void forget(Found *found) {
    document_free(&found->document);
    free(found->contents.bytes);
}

static bool is_damaged(const Found *found) {
    return found->status == FILE_TOO_LARGE ||
           (found->status == FILE_READ && found->document.state == DOCUMENT_DAMAGED);
}

// Fills in `notice` if the file must be left as it is.
static bool may_replace(const Found *found, Notice *notice) {
    if (found->status == FILE_UNREADABLE) {
        notice->kind = NOTICE_UNREADABLE;
        return problem_say(&notice->english, "%s; it will not be saved", found->problem.text);
    }
    if (found->document.state == DOCUMENT_NEWER) {
        notice->kind = NOTICE_NEWER;
        return problem_say(&notice->english, "%s is from a newer Carve; it will not be saved",
                           found->path.text);
    }
    return true;
}

static bool keep_aside(const SavedFile *file, const Found *found, Notices *notices,
                       Problem *problem) {
    Notice notice = {.kind = NOTICE_DAMAGED, .file = file->form.file};
    Path aside;
    int number = 0;
    do {
        snprintf(notice.detail, sizeof notice.detail, "%s.damaged-%d", notice.file, ++number);
        aside = path_to(file, notice.detail);
    } while (access(aside.text, F_OK) == 0);

    // Copied if it can be, so that there is no moment at which its good lines are out of reach.
    bool too_large = found->status == FILE_TOO_LARGE;
    const Contents *contents = &found->contents;
    if (too_large ? rename(found->path.text, aside.text) != 0
                  : !file_write_whole(aside.text, contents->bytes, contents->size, problem)) {
        return problem_say(problem, "%s is damaged, and will not be saved: no copy can be kept",
                           found->path.text);
    }
    if (too_large) {
        problem_say(&notice.english, "%s; it is kept as %s", found->problem.text, notice.detail);
    } else {
        problem_say(&notice.english, "%s is damaged; a copy is kept as %s", found->path.text,
                    notice.detail);
    }
    notices_add(notices, &notice);
    return true;
}

static bool merge_and_write(const SavedFile *file, const Found *found, const void *values,
                            Problem *problem) {
    void *read = copy_of(file, file->before);
    document_read(&found->document, read);
    void *merged = copy_of(file, read);
    file->form.merge(merged, file->before, values);
    Contents text = document_write(&found->document, read, merged);
    free(merged);
    free(read);

    const char *path = found->path.text;
    bool written = text.bytes && text.size <= DOCUMENT_LIMIT
                       ? file_write_whole(path, text.bytes, text.size, problem)
                       : problem_say(problem, "cannot save %s: it has grown too large", path);
    free(text.bytes);
    return written;
}

static bool save_under_lock(const SavedFile *file, const void *values, Notices *notices,
                            Notice *failure) {
    int lock = file_lock_folder(file->folder, &failure->english);
    if (lock < 0) {
        return false;
    }
    Found found;
    look(file, &found);
    bool saved = may_replace(&found, failure) &&
                 (!is_damaged(&found) || keep_aside(file, &found, notices, &failure->english)) &&
                 merge_and_write(file, &found, values, &failure->english);
    forget(&found);
    close(lock);
    return saved;
}

bool saved_file_save(SavedFile *file, const void *values, Notices *notices) {
    Notice failure = {.kind = NOTICE_NOT_SAVED, .file = file->form.file};
    bool saved = save_under_lock(file, values, notices, &failure);
    if (saved) {
        memcpy(file->before, values, file->form.size);
    } else if (!file->stuck) {
        notices_add(notices, &failure);
    }
    file->stuck = !saved;
    return saved;
}

void saved_file_open(SavedFile *file, const Form *form, const char *folder, void *values,
                     Notices *notices) {
    *file = (SavedFile){.form = *form};
    snprintf(file->folder, sizeof file->folder, "%s", folder);
    Found found;
    look(file, &found);
    document_read(&found.document, values);
    file->before = copy_of(file, values);

    Notice refusal = {.file = form->file};
    if (!may_replace(&found, &refusal)) {
        notices_add(notices, &refusal);
        file->stuck = true;
    } else if (is_damaged(&found)) {
        saved_file_save(file, values, notices);
    } else {
        document_check(&found.document, found.path.text, notices);
    }
    forget(&found);
}

void saved_file_close(SavedFile *file) {
    free(file->before);
    file->before = nullptr;
}
