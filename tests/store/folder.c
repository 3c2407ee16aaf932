#include "store/folder.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "support/check.h"

TestPath new_folder() {
    const char *scratch = getenv("TMPDIR");
    TestPath folder;
    snprintf(folder.text, sizeof folder.text, "%s/store-XXXXXX", scratch ? scratch : "/tmp");
    assert_non_null(mkdtemp(folder.text));
    return folder;
}

TestPath path_in(const TestPath *folder, const char *name) {
    TestPath path;
    int length = snprintf(path.text, sizeof path.text, "%s/%s", folder->text, name);
    assert_in_range(length, 1, sizeof path.text - 1);
    return path;
}

void put_bytes(const TestPath *folder, const char *name, const void *bytes, size_t size) {
    FILE *file = fopen(path_in(folder, name).text, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void put_text(const TestPath *folder, const char *name, const char *text) {
    put_bytes(folder, name, text, strlen(text));
}

TestText text_of(const TestPath *folder, const char *name) {
    FILE *file = fopen(path_in(folder, name).text, "rb");
    assert_non_null(file);
    TestText contents = {};
    contents.size = fread(contents.text, 1, sizeof contents.text - 1, file);
    fclose(file);
    return contents;
}

int count_files(const TestPath *folder) {
    DIR *listing = opendir(folder->text);
    assert_non_null(listing);
    int count = 0;
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    }
    closedir(listing);
    return count;
}

void limit_file_size(size_t bytes) {
    signal(SIGXFSZ, SIG_IGN);
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = bytes > 0 ? bytes : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("\"%s\" is not in:\n%s\n", part, text);
        _fail(file, line);
    }
}
