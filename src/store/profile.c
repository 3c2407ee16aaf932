#include "store/profile.h"

#include <stdio.h>

#include "store/daily.h"
#include "store/unlocks.h"

constexpr int64_t MOST_SCORE = 999'999'999'999'999'999;

static bool counts(const Round *round) {
    return !round->autoplayed && !round->practice;
}

static void raise_to(int64_t *best, int64_t score) {
    *best = score > *best ? score : *best;
}

int64_t profile_best(const Profile *profile, RoundPlan plan, bool assisted) {
    const Records *records = &profile->games[plan.game].records[assisted];
    if (!plan.daily) {
        return records->best[plan.mode];
    }
    return (uint64_t)records->daily_date == plan.seed ? records->daily_best : 0;
}

static bool is_done(const Profile *profile, GameKind game, int mission) {
    return profile->games[game].missions[mission] >= MISSIONS[game][mission].goal;
}

int profile_missions_done(const Profile *profile, GameKind game) {
    int done = 0;
    for (int i = 0; i < MISSIONS_A_GAME; i++) {
        done += is_done(profile, game, i);
    }
    return done;
}

int profile_unlocks(const Profile *profile, GameKind game) {
    return unlocks_earned(profile_missions_done(profile, game));
}

MissionBoard profile_missions(const Profile *profile, GameKind game, const Round *round) {
    MissionBoard board = {};
    for (int i = 0; i < MISSIONS_A_GAME && board.count < OPEN_MISSIONS; i++) {
        if (!is_done(profile, game, i)) {
            const Mission *mission = &MISSIONS[game][i];
            int reached = round && counts(round) ? mission_reached(mission, round) : 0;
            int best = greater_int(reached, profile->games[game].missions[i]);
            board.open[board.count++] =
                (MissionStatus){mission, reached, best, best >= mission->goal};
        }
    }
    return board;
}

RoundNews profile_take_round(Profile *profile, const Round *round) {
    RoundPlan plan = round->plan;
    RoundNews news = {.counted = counts(round),
                      .best_before = profile_best(profile, plan, round->assisted),
                      .missions = profile_missions(profile, plan.game, round)};
    if (!news.counted) {
        return news;
    }
    GameProfile *game = &profile->games[plan.game];
    Records *records = &game->records[round->assisted];
    int64_t score = round_standing(round).score;
    news.record = score > news.best_before;
    raise_to(&records->best[plan.mode], score);
    if (plan.daily) {
        records->daily_date = (int)plan.seed;
        records->daily_best = news.record ? score : news.best_before;
    }

    int unlocks_before = profile_unlocks(profile, plan.game);
    for (int i = 0; i < news.missions.count; i++) {
        const MissionStatus *status = &news.missions.open[i];
        game->missions[status->mission - MISSIONS[plan.game]] = status->best;
    }
    int unlocks = profile_unlocks(profile, plan.game);
    news.unlocked = unlocks > unlocks_before ? unlocks - 1 : 0;
    return news;
}

// ---- The file ----

static void merge_records(Records *saved, const Records *before, const Records *now) {
    for (int mode = 0; mode < MODES_A_GAME; mode++) {
        raise_to(&saved->best[mode], now->best[mode]);
    }
    // An earlier day wins only over a date that this copy knew: the clock has been put right.
    if (now->daily_date == saved->daily_date) {
        raise_to(&saved->daily_best, now->daily_best);
    } else if (now->daily_date > saved->daily_date || saved->daily_date == before->daily_date) {
        saved->daily_date = now->daily_date;
        saved->daily_best = now->daily_best;
    }
}

static void merge_game(GameProfile *saved, const GameProfile *before, const GameProfile *now) {
    saved->taught |= now->taught;
    for (int i = 0; i < COUNT_OF(saved->records); i++) {
        merge_records(&saved->records[i], &before->records[i], &now->records[i]);
    }
    for (int i = 0; i < MISSIONS_A_GAME; i++) {
        saved->missions[i] = greater_int(saved->missions[i], now->missions[i]);
    }
}

static void merge(void *saved, const void *before, const void *now) {
    for (int game = 0; game < GAME_COUNT; game++) {
        merge_game(&((Profile *)saved)->games[game], &((const Profile *)before)->games[game],
                   &((const Profile *)now)->games[game]);
    }
}

// Rows are laid out by pointing into this.
static const Profile BLANK;

static void add(Form *form, GameKind game, const char *part, const char *key, const void *member,
                FieldKind kind, int64_t most) {
    // NOLINTNEXTLINE(clang-analyzer-security.PointerSub): both are bytes of one object
    size_t offset = (const char *)member - (const char *)&BLANK;
    Field field = {.kind = kind, .offset = offset, .most = most};
    snprintf(field.section, sizeof field.section, "%s%s", GAME_NAMES[game], part);
    snprintf(field.key, sizeof field.key, "%s", key);
    form_add(form, field);
}

static void add_records(Form *form, GameKind game, const char *part, const Records *records) {
    for (int mode = 0; mode < MODES_A_GAME; mode++) {
        add(form, game, part, GAMES[game].mode_names[mode], &records->best[mode], FIELD_SCORE,
            MOST_SCORE);
    }
    add(form, game, part, "daily_date", &records->daily_date, FIELD_NUMBER, LAST_DATE);
    add(form, game, part, "daily_best", &records->daily_best, FIELD_SCORE, MOST_SCORE);
}

Form profile_form() {
    Form form = {.file = "profile.ini",
                 .banner =
                     "; Carve's records and missions. If you edit them, keep the last line.\n",
                 .size = sizeof(Profile),
                 .merge = merge};
    for (GameKind game = 0; game < GAME_COUNT; game++) {
        const GameProfile *part = &BLANK.games[game];
        add(&form, game, "", "taught", &part->taught, FIELD_SWITCH, true);
        add_records(&form, game, ".records", &part->records[false]);
        add_records(&form, game, ".assisted", &part->records[true]);
        for (int i = 0; i < MISSIONS_A_GAME; i++) {
            const Mission *mission = &MISSIONS[game][i];
            add(&form, game, ".missions", mission->name, &part->missions[i], FIELD_PROGRESS,
                mission->goal);
        }
    }
    return form;
}
