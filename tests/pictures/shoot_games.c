// Takes a picture of each game, and the frames of the animation, in the folder given. The bots
// play; each round is first played unseen, to find its best moment.
#include <stdio.h>

#include "screens/puppet.h"

constexpr int TICKS_A_FRAME = 3;

typedef struct {
    RoundPlan plan;
    double (*appeal)(const Round *round);
    int scouted_seconds;
    int ticks_before, ticks_after; // of the clip, round the best moment
} Take;

// Fruit that has only just been cut, with more in the air and a hint on it.
static double fruit_appeal(const Round *round) {
    const FruitGame *game = &round->now.fruit;
    double appeal = game->blade.live ? 6 : 0;
    for (int i = 0; i < FRUIT_PIECE_SLOTS; i++) {
        const FruitPiece *piece = &game->pieces[i];
        appeal += piece->id && piece->age > 0.06 && piece->age < 0.4;
    }
    for (int i = 0; i < round->hint.count; i++) {
        appeal += round->hint.cuts[i].count;
    }
    return appeal;
}

// Going into a second flip, with far to fall.
static double ski_appeal(const Round *round) {
    const Rider *rider = &round->now.ski.rider;
    double height = rider->position.y - rider->landing.now.position.y;
    double off_pose = fabs(remainder(rider->tilt - 60, 360));
    return rider->state == RIDER_FLYING && rider->turns == 1 ? height - off_pose : 0;
}

static int best_tick(const Take *take) {
    static Round round;
    round_start(&round, take->plan);
    round.assist = round.autoplay = true;
    int best = 0;
    double most = 0;
    for (int tick = 1; tick <= take->scouted_seconds * TICKS_PER_SECOND; tick++) {
        round_step(&round, &GAMES[take->plan.game].no_input);
        if (tick > take->ticks_before && take->appeal(&round) > most) {
            most = take->appeal(&round);
            best = tick;
        }
    }
    return best;
}

static void shoot(const Take *take, const char *folder) {
    const char *game = GAME_NAMES[take->plan.game];
    App *app = puppet_open((AppOptions){1280, 720});
    scenes_start(app, play_scene(app, (Kickoff){take->plan, .assist = true, .autoplay = true}));
    puppet_run(app, best_tick(take) - take->ticks_before);

    char path[PATH_MAX];
    for (int tick = 0; tick < take->ticks_before + take->ticks_after; tick += TICKS_A_FRAME) {
        snprintf(path, sizeof path, "%s/clip-%s-%03d.png", folder, game, tick);
        puppet_picture(app, path);
        if (tick == take->ticks_before) {
            snprintf(path, sizeof path, "%s/%s.png", folder, game);
            puppet_picture(app, path);
        }
        puppet_skip(app, TICKS_A_FRAME);
    }
    app_close(app);
}

int main(int argc, char **argv) {
    Take takes[] = {{{GAME_FRUIT, FRUIT_ARCADE, 7}, fruit_appeal, 55, 60, 60},
                    {{GAME_SKI, SKI_ENDLESS, 5}, ski_appeal, 20, 60, 234}};
    for (int i = 0; i < COUNT_OF(takes); i++) {
        shoot(&takes[i], argc > 1 ? argv[1] : ".");
    }
    return 0;
}
