// The names of the lines on the board. They are gathered as the lines are drawn, and laid over them
// at the end, each as near an end of its line as it can be without hiding a fruit or another label.
#pragma once

#include "scenes/lab/console.h"
#include "scenes/lab/cut/findings.h"

typedef struct {
    Snippet words;
    Segment line; // on the stage
    Colour colour;
} Label;

// Zeroed, there are none. The last added has the first choice of place.
typedef struct {
    Label labels[FINDINGS_MOST_CUTS];
    int count;
} Labels;

void labels_add(Labels *labels, Label label);
void labels_draw(const Labels *labels, Canvas *canvas, CutScene scene, const Lens *lens, Box board);
