#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "core/memory.h"

static bool blame_system(Problem *problem, const char *action, const char *path) {
    char reason[128] = "";
    strerror_r(errno, reason, sizeof reason);
    return problem_say(problem, "cannot %s %s: %s", action, path, reason);
}

static FileStatus read_stream(FILE *file, const char *path, size_t size, Contents *contents,
                              Problem *problem) {
    char *bytes = allocate(size + 1, 1);
    size = fread(bytes, 1, size, file);
    if (ferror(file)) {
        blame_system(problem, "read", path);
        free(bytes);
        return FILE_UNREADABLE;
    }
    *contents = (Contents){bytes, size};
    return FILE_READ;
}

FileStatus file_read_whole(const char *path, size_t limit, Contents *contents, Problem *problem) {
    *contents = (Contents){};
    struct stat facts;
    // Opening a pipe would wait for a writer.
    if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode)) {
        problem_say(problem, "cannot read %s: it is not a regular file", path);
        return FILE_UNREADABLE;
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        FileStatus status = errno == ENOENT || errno == ENOTDIR ? FILE_MISSING : FILE_UNREADABLE;
        blame_system(problem, "read", path);
        return status;
    }
    FileStatus status = FILE_UNREADABLE;
    if (fstat(fileno(file), &facts) != 0) {
        blame_system(problem, "read", path);
    } else if ((size_t)facts.st_size > limit) {
        problem_say(problem, "%s is over the limit of %zu KiB", path, limit / 1024);
        status = FILE_TOO_LARGE;
    } else {
        status = read_stream(file, path, (size_t)facts.st_size, contents, problem);
    }
    fclose(file);
    return status;
}

// `old` is the file about to be replaced, if any. On failure, errno says why.
static bool write_synced(const char *path, const void *bytes, size_t size, const struct stat *old) {
    unlink(path); // left by a save that was killed
    FILE *file = fopen(path, "wbx");
    if (!file) {
        return false;
    }
    if (old) {
        fchmod(fileno(file), old->st_mode & 0777);
    }
    if (fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0) {
        return fclose(file) == 0;
    }
    int reason = errno;
    fclose(file);
    errno = reason;
    return false;
}

// Makes a rename outlast a power cut, on the file systems that can. Overwrites `path`.
static void sync_folder_of(char *path) {
    int folder = open(dirname(path), O_RDONLY | O_DIRECTORY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool file_write_whole(const char *path, const void *bytes, size_t size, Problem *problem) {
    char resolved[PATH_MAX];
    const char *target = realpath(path, resolved) ? resolved : path;
    struct stat old;
    bool replacing = stat(target, &old) == 0;
    if (replacing && !S_ISREG(old.st_mode)) {
        return problem_say(problem, "cannot save %s: it is not a regular file", path);
    }
    char temporary[PATH_MAX];
    if (snprintf(temporary, sizeof temporary, "%s.saving", target) >= PATH_MAX) {
        return problem_say(problem, "cannot save a file whose path is over %d bytes", PATH_MAX);
    }
    if (!write_synced(temporary, bytes, size, replacing ? &old : nullptr) ||
        rename(temporary, target) != 0) {
        blame_system(problem, "save", path);
        unlink(temporary);
        return false;
    }
    sync_folder_of(temporary);
    return true;
}

static bool make_folders(const char *path) {
    char above[PATH_MAX];
    snprintf(above, sizeof above, "%s", path);
    for (char *slash = strchr(above + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(above, 0700);
        *slash = '/';
    }
    return mkdir(path, 0700) == 0 || errno == EEXIST;
}

int file_lock_folder(const char *path, Problem *problem) {
    constexpr int ATTEMPTS = 1000;
    constexpr int NANOSECONDS_BETWEEN = 2'000'000;
    int folder = make_folders(path) ? open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (folder < 0) {
        blame_system(problem, "save in", path);
        return -1;
    }
    // The holder may be suspended, so waiting without end could hang this process as it quits.
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        // Where a file system has no locks, saving without one beats never saving.
        if (flock(folder, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            return folder;
        }
        nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_BETWEEN}, nullptr);
    }
    close(folder);
    problem_say(problem, "cannot save in %s: another process has locked it", path);
    return -1;
}
