// The overlay that asks for a scene file. It sets `*agreed` if the player goes ahead, and then pops
// itself.
#pragma once

#include "scenes/app.h"
#include "scenes/lab/paths.h"

// Edits `path`, by typing or by picking from the .txt files in its folder. `trouble` is why the
// last try failed, or empty.
Scene path_dialog(bool saving, TypedPath *path, Phrase trouble, bool *agreed);
