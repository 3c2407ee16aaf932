// The row of answers at the foot of the Lab's dialogs, and the plainest of them: a question.
// A `verb` names a text of the Lab.
#pragma once

#include "scenes/lab/console.h"

Box dialog_answer_box(Box panel, int column, int columns);
// Cancel takes the first column and `go` the last. Either pops the dialog; true if it was `go`.
bool dialog_offer_answers(Console *console, Box panel, int columns, const char *verb, Button go);

// Sets `*agreed` if the player goes ahead. That loses something, so Cancel has the focus.
Scene question_dialog(Phrase question, const char *verb, bool *agreed);
