#include "scenes/lab/paths.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "core/utf8.h"
#include "scenes/words.h"
#include "store/store.h"

static TypedPath joined(const char *head, const char *tail) {
    TypedPath path;
    size_t length = SDL_utf8strlcpy(path.text, head, sizeof path.text);
    SDL_utf8strlcpy(path.text + length, tail, sizeof path.text - length);
    return path;
}

TypedPath path_typed(const char *text) {
    return joined(text, "");
}

TypedPath path_usual_folder() {
    StoreFolder folder = store_usual_folder();
    return joined(folder.text, folder.text[0] ? "/scenes/" : "./");
}

const char *path_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

TypedPath path_folder(const char *path) {
    TypedPath folder = path_typed(path);
    folder.text[path_file_name(folder.text) - folder.text] = '\0';
    return folder;
}

TypedPath path_beside(const char *path, const char *name) {
    return joined(path_folder(path).text, name);
}

TypedPath path_unused(const char *path, const char *stem) {
    for (int number = 1;; number++) {
        TypedPath unused = path_beside(path, words_figure("%s-%d.txt", stem, number).text);
        bool cut_short = strlen(unused.text) == sizeof unused.text - 1;
        if (cut_short || lstat(unused.text, &(struct stat){}) != 0) {
            return unused;
        }
    }
}

void path_type(TypedPath *path, const char *typed) {
    const char *home = getenv("HOME");
    *path = joined(path->text, typed);
    if (home && strncmp(path->text, "~/", 2) == 0) {
        *path = joined(home, path->text + 1);
    }
}

void path_erase(TypedPath *path) {
    path->text[utf8_last_start(path->text, strlen(path->text))] = '\0';
}
