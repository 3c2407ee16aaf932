#include "scenes/show.h"

#include <stdlib.h>

#include "core/memory.h"

const ViewType *show_view_of(GameKind game) {
    return game == GAME_FRUIT ? &FRUIT_VIEW : &SKI_VIEW;
}

void show_start(Show *show) {
    const ViewType *type = show_view_of(show->round.plan.game);
    free(show->view);
    show->view = allocate(1, type->size);
    show->prepared_edition = -1;
    type->start(show->view, &show->round);
}

void show_end(Show *show) {
    free(show->view);
    show->view = nullptr;
}

Staging show_staging(const Show *show, const App *app) {
    const Settings *settings = store_settings(app->store);
    const Round *round = &show->round;
    return (Staging){
        .audio = app->audio,
        .language = &app->language,
        .shake = settings->shake,
        .flashes = settings->flashes,
        .scoreboard = true,
        .costume = round->plan.game == GAME_FRUIT ? (int)settings->blade : (int)settings->outfit,
        .best = profile_best(store_profile(app->store), round->plan, round->assisted),
    };
}

void show_tick(Show *show, const App *app, const Input *input, const Staging *staging) {
    const Settings *settings = store_settings(app->store);
    Round *round = &show->round;
    round->hint_method = settings->hint_method;
    round->jump_style = settings->jump_style;
    round->network = &app->network;
    round_step(round, input);
    show_view_of(round->plan.game)->tick(show->view, round, staging);
}

void show_draw(Show *show, App *app, double blend, const Staging *staging) {
    const ViewType *type = show_view_of(show->round.plan.game);
    if (show->prepared_edition != app->canvas->edition) {
        show->prepared_edition = app->canvas->edition;
        type->prepare(app->canvas, staging);
    }
    Pen saved = app->canvas->pen;
    type->draw(show->view, &show->round, blend, staging, app->canvas);
    app->canvas->pen = saved;
}
