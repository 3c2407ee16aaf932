#include "scenes/play/play.h"

#include "core/memory.h"
#include "scenes/menus/mission_list.h"
#include "scenes/menus/pause.h"
#include "scenes/menus/results.h"
#include "scenes/words.h"
#include "store/daily.h"

// Long enough to see what ended the round; and, under autoplay, the score.
constexpr int TICKS_TO_RESULTS = 84;
constexpr int TICKS_TO_NEXT_ROUND = 150;

static void start_round(Play *play, Kickoff kickoff) {
    Round *round = &play->show.round;
    if (kickoff.resumed) {
        round_resume(round, kickoff.plan, kickoff.resumed);
    } else {
        round_start(round, kickoff.plan);
    }
    round->assist = kickoff.assist;
    round->autoplay = kickoff.autoplay;
    show_start(&play->show);
    recording_start(&play->recording, round);
    play->resumed = kickoff.resumed;
    play->finished = false;
    play->ticks_since_end = 0;
}

void play_again(Play *play, App *app, bool same_seed) {
    const Round *round = &play->show.round;
    Kickoff kickoff = {round->plan, round->assist, round->autoplay, play->resumed};
    if (play->resumed) {
        start_round(play, kickoff);
        if (!scenes_on_top(app, play)) {
            scenes_pop(app);
        }
        return;
    }
    if (!same_seed && !round->plan.daily) {
        // Under autoplay, one seed on the command line settles all the rounds that follow.
        kickoff.plan.seed = round->autoplay ? round->plan.seed + 1 : app_new_seed(app);
    }
    scenes_replace_all(app, play_scene(app, kickoff));
}

void play_finish(Play *play, App *app) {
    if (!play->finished) {
        play->finished = true;
        play->news = store_finish_round(app->store, &play->show.round);
    }
}

RoundPlan play_listed_plan(GameKind game, int place) {
    return place < MODES_A_GAME ? (RoundPlan){.game = game, .mode = place}
                                : daily_plan(game, daily_date(time(nullptr)));
}

const char *play_mode_name(const App *app, RoundPlan plan) {
    return app_named_text(app, "mode",
                          plan.daily ? "daily" : GAMES[plan.game].mode_names[plan.mode]);
}

Phrase play_caption(const Play *play, const App *app) {
    RoundPlan plan = play->show.round.plan;
    return LANGUAGE_FILL(&app->language, "play.caption", play_mode_name(app, plan),
                         words_figure("%" SDL_PRIu64, plan.seed).text);
}

static void announce_missions(Play *play, App *app) {
    const Round *round = &play->show.round;
    MissionBoard board = profile_missions(store_profile(app->store), round->plan.game, round);
    for (int i = 0; i < board.count; i++) {
        if (board.open[i].done && !play->announced[i]) {
            play->announced[i] = true;
            toasts_add(&app->toasts, ICON_CHECK, mission_line(app, board.open[i].mission).text);
            audio_play(app->audio, SOUND_MISSION_DONE, (Cue){});
        }
    }
}

static void advance(Play *play, App *app, const Input *input) {
    Staging staging = show_staging(&play->show, app);
    show_tick(&play->show, app, input, &staging);
    recording_add(&play->recording, &play->show.round);
    if (!play->finished) {
        announce_missions(play, app);
    }
    if (round_standing(&play->show.round).over) {
        play_finish(play, app);
        play->ticks_since_end++;
    }
}

static void step_away(Play *play, App *app) {
    if (!play->finished) {
        scenes_push(app, pause_scene(play));
    } else if (play->resumed) {
        scenes_pop(app);
    } else {
        scenes_push(app, results_scene(app, play));
    }
}

static void obey_badges(Play *play, App *app, const Controls *controls) {
    Round *round = &play->show.round;
    badges_tick(&play->badges, round, controls);
    const bool *used = play->badges.used;
    round->assist ^= used[BADGE_ASSIST];
    round->autoplay ^= used[BADGE_AUTOPLAY];
    if (used[BADGE_ASSIST] || used[BADGE_AUTOPLAY] || used[BADGE_PAUSE]) {
        audio_play(app->audio, SOUND_MENU_CONFIRM, (Cue){});
    }
    if (used[BADGE_PAUSE] || (controls->interrupted && !round->autoplay)) {
        step_away(play, app);
    }
}

static void teach(Play *play, App *app, Device device) {
    const Round *round = &play->show.round;
    if (play->teaching && !round->autoplay && !teacher_tick(&play->teacher, round, device)) {
        play->teaching = false;
        store_mark_taught(app->store, round->plan.game);
    }
}

static void tick(void *state, App *app, const Controls *controls) {
    Play *play = state;
    const Round *round = &play->show.round;
    if (play->finished && !round_standing(round).over) { // given up from the pause screen
        step_away(play, app);
        return;
    }
    obey_badges(play, app, controls);
    if (app->stack.change != CHANGE_NONE) {
        return;
    }

    Controls heard = *controls;
    heard.pointer.held &= play->badges.gripped == BADGE_NONE;
    Input input = hand_input(&play->hand, round->plan.game, &heard,
                             store_settings(app->store)->swipe_without_button);
    advance(play, app, &input);
    teach(play, app, controls->device);
    // In Fruit the blade's tip is the cursor.
    bool still = app->stats.ticks - app->last_stirred > TICKS_PER_SECOND;
    bool has_blade = round->plan.game == GAME_FRUIT && !round->autoplay;
    app->hides_cursor |= (still || has_blade) && !badges_hovered(&play->badges);

    if (controls->pressed[ACTION_RETRY] ||
        (round->autoplay && play->ticks_since_end >= TICKS_TO_NEXT_ROUND)) {
        play_again(play, app, false);
    } else if (!round->autoplay && play->ticks_since_end >= TICKS_TO_RESULTS) {
        step_away(play, app);
    }
}

static void tick_covered(void *state, App *app) {
    Play *play = state;
    play->hand.armed = false;
    if (round_standing(&play->show.round).over) {
        advance(play, app, &GAMES[play->show.round.plan.game].no_input);
    }
}

static void draw(void *state, App *app, double blend) {
    Play *play = state;
    const Round *round = &play->show.round;
    bool on_top = scenes_on_top(app, play);
    Staging staging = show_staging(&play->show, app);
    staging.scoreboard = on_top;
    if (on_top && !round->autoplay && !play->hand.steering) {
        const Pointer *pointer = &app->devices.mouse.gathered;
        staging.fresh_path = pointer->path;
        staging.fresh_count = pointer->path_count;
        staging.pointer_held = pointer->held;
    }
    bool moving = on_top || round_standing(round).over;
    show_draw(&play->show, app, moving ? blend : 1, &staging);
    if (on_top) {
        badges_draw(&play->badges, app);
        if (play->resumed) {
            toast_draw_line(app->canvas, ICON_NONE, app_text(app, "play.practice"),
                            STAGE_HEIGHT - 36, 1);
        } else if (play->teaching && !round->autoplay && !play->finished) {
            teacher_draw(&play->teacher, round, app);
        }
    }
}

static void leave(void *state, App *app) {
    Play *play = state;
    play_finish(play, app);
    if (!app->latest) {
        app->latest = allocate(1, sizeof *app->latest);
    }
    *app->latest = play->show.round;
    show_end(&play->show);
}

Scene play_scene(App *app, Kickoff kickoff) {
    static const SceneType type = {"play", tick, draw, tick_covered, leave, false, false};
    Play *play = allocate(1, sizeof *play);
    start_round(play, kickoff);
    play->hand = hand_start();
    play->teaching = !store_profile(app->store)->games[kickoff.plan.game].taught;
    return (Scene){.type = &type, .state = play};
}
