// A round together with its view: what the play screen, the title and a replay each put on stage.
#pragma once

#include "scenes/app.h"
#include "scenes/view.h"

typedef struct {
    Round round;
    void *view;
    int prepared_edition;
} Show;

const ViewType *show_view_of(GameKind game);

// Call after starting or resuming `show->round`, which may be done again and again. A zeroed show
// is ready for that.
void show_start(Show *show);
void show_end(Show *show);

// The player's settings, with sound and a scoreboard.
Staging show_staging(const Show *show, const App *app);

// Steps the round, with the player's choice of hint and style, and then the view.
void show_tick(Show *show, const App *app, const Input *input, const Staging *staging);

void show_draw(Show *show, App *app, double blend, const Staging *staging);
