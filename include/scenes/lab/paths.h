// The paths of scene files, as the Lab proposes them and the player types them.
#pragma once

constexpr int TYPED_PATH_SIZE = 4096;

// A folder ends with a slash, or is empty for the working one.
typedef struct {
    char text[TYPED_PATH_SIZE];
} TypedPath;

TypedPath path_typed(const char *text);

// Where scenes go unless the player says otherwise: beside their other files. It may not exist yet.
TypedPath path_usual_folder();

// What follows the last slash; what comes before that; and another file in the same folder.
const char *path_file_name(const char *path);
TypedPath path_folder(const char *path);
TypedPath path_beside(const char *path, const char *name);

// The first of STEM-1.txt, STEM-2.txt and so on that is not yet in the folder of `path`.
TypedPath path_unused(const char *path, const char *stem);

// Adds UTF-8 to the end, and spells out a leading "~/"; and takes one character off.
void path_type(TypedPath *path, const char *typed);
void path_erase(TypedPath *path);
