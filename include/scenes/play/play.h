// The screen on which a round is played, and which the pause and results screens float over.
#pragma once

#include "round/recording.h"
#include "scenes/play/badges.h"
#include "scenes/play/hand.h"
#include "scenes/play/teacher.h"
#include "scenes/show.h"

typedef struct {
    Show show;
    Recording recording;
    Hand hand;
    Badges badges;
    Teacher teacher;
    bool teaching;
    bool announced[OPEN_MISSIONS];

    const World *resumed;
    bool finished; // over or given up, and taken into the profile
    int ticks_since_end;
    RoundNews news;
} Play;

typedef struct {
    RoundPlan plan;
    bool assist, autoplay;
    // If not null, practise from here. The screen is then pushed, and pops when the round is over.
    const World *resumed;
} Kickoff;

Scene play_scene(App *app, Kickoff kickoff);

// Another round like this one, or the same practice again. Only a daily challenge keeps its seed,
// unless `same_seed`.
void play_again(Play *play, App *app, bool same_seed);

// Ends the round here, if it has not ended, and takes it into the profile.
void play_finish(Play *play, App *app);

// A game's modes as the menus list them, with today's challenge last, at MODES_A_GAME. Only that
// one has a seed.
RoundPlan play_listed_plan(GameKind game, int place);

const char *play_mode_name(const App *app, RoundPlan plan);

// Such as "Classic · Seed 41207".
Phrase play_caption(const Play *play, const App *app);
