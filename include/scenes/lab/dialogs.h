// The Lab's two overlays. Each sets `*agreed` if the player goes ahead, and then pops itself.
#pragma once

#include "scenes/app.h"
#include "scenes/lab/paths.h"

// Going ahead loses something, so Cancel has the focus. `verb` names a text of the Lab.
Scene question_dialog(Phrase question, const char *verb, bool *agreed);

// Edits `path`, by typing or by picking from the .txt files in its folder. `trouble` is why the
// last try failed, or empty.
Scene path_dialog(bool saving, TypedPath *path, Phrase trouble, bool *agreed);
