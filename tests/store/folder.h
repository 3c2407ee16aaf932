// Scratch folders, and the files in them.
#pragma once

#include <stddef.h>

typedef struct {
    char text[512];
} TestPath;

// A new, empty folder under $TMPDIR.
TestPath new_folder();
TestPath path_in(const TestPath *folder, const char *name);

void put_bytes(const TestPath *folder, const char *name, const void *bytes, size_t size);
void put_text(const TestPath *folder, const char *name, const char *text);

typedef struct {
    char text[8192];
    size_t size;
} TestText;

// Fails the test if the file cannot be read.
TestText text_of(const TestPath *folder, const char *name);

// How many things the folder holds.
int count_files(const TestPath *folder);

// From now on no file of this process can grow past `bytes`, as on a full disk; 0 lifts the limit.
void limit_file_size(size_t bytes);

#define assert_contains(text, part) check_contains((text), (part), __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);
