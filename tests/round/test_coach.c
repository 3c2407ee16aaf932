#include "players/fruit_player.h"
#include "players/ski_player.h"
#include "round/coach/coach.h"
#include "support/check.h"

static Round played;
static Recording recording;
static Coach coach;

static void start(RoundPlan plan) {
    round_start(&played, plan);
    recording_start(&recording, &played);
}

static void play(Input input) {
    round_step(&played, &input);
    recording_add(&recording, &played);
}

static void autoplay(int ticks) {
    played.autoplay = true;
    for (int i = 0; i < ticks; i++) {
        play(GAMES[played.plan.game].no_input);
    }
    played.autoplay = false;
}

static void analyse() {
    coach_start(&coach, &recording);
    while (coach.stage != COACH_DONE) {
        coach_work(&coach, &recording);
    }
}

// Enough of a world that any difference soon shows.
static double fingerprint(GameKind game, const World *world) {
    double print = (double)GAMES[game].standing(world).score;
    if (game == GAME_SKI) {
        return print + world->ski.rider.position.x + world->ski.rider.tilt + world->ski.avalanche.x;
    }
    for (int i = 0; i < FRUIT_PIECE_SLOTS; i++) {
        print += world->fruit.pieces[i].id ? world->fruit.pieces[i].position.x : 0;
    }
    return print + world->fruit.blade.position.y;
}

TEST(a_replay_matches_the_round_tick_for_tick_whoever_played_it) {
    constexpr int TICKS = 2400;
    static double prints[TICKS];
    for (GameKind game = 0; game < GAME_COUNT; game++) {
        start((RoundPlan){game, game == GAME_FRUIT ? FRUIT_ARCADE : SKI_RACE, 9, false});
        FruitPlayer cutter = fruit_player(&FRUIT_SKILLS[1], &played.now.fruit);
        SkiPlayer skier = ski_player(SKI_SKILLS[1], 9);
        for (int tick = 0; tick < TICKS; tick++) {
            played.assist = tick / 500 % 2;
            played.autoplay = tick / 700 % 2;
            play(game == GAME_FRUIT
                     ? (Input){.fruit = fruit_player_play(&cutter, &played.now.fruit)}
                     : (Input){.ski = ski_player_play(&skier, &played.now.ski)});
            prints[tick] = fingerprint(game, &played.now);
        }
        World world = recording.snapshot;
        for (int tick = 0; tick < TICKS; tick++) {
            Events events;
            GAMES[game].step(&world, recording_input(&recording, tick), &events);
            assert_near(fingerprint(game, &world), prints[tick], 0);
        }
        assert_true(round_standing(&played).score > 0);
    }
}

TEST(only_the_last_ten_minutes_are_kept) {
    start((RoundPlan){GAME_SKI, SKI_ZEN, 2, false});
    SkiPlayer skier = ski_player(SKI_SKILLS[1], 2);
    for (int tick = 0; tick < RECORDING_TICKS + 900; tick++) {
        play((Input){.ski = ski_player_play(&skier, &played.now.ski)});
    }
    assert_int_equal(recording.first_tick, 900);
    analyse();
    assert_near(fingerprint(GAME_SKI, &coach.review.now), fingerprint(GAME_SKI, &played.now), 0);
    assert_int_equal(coach.review.costliest_count, COSTLIEST_MOVES);
    for (int i = 0; i < COSTLIEST_MOVES; i++) {
        assert_int_equal(coach.lead_ins[i].ski.ticks,
                         greater_int(coach.review.costliest[i].from - COACH_LEAD_TICKS, 900));
    }
}

static const Fruit *flying_high(bool bomb) {
    for (int i = 0; i < FRUIT_SLOTS; i++) {
        const Fruit *fruit = &played.now.fruit.fruit[i];
        if (fruit->flying && (fruit->kind == FRUIT_BOMB) == bomb && fruit->position.y > 200) {
            return fruit;
        }
    }
    return nullptr;
}

TEST(it_finds_a_bomb_cut_amid_good_play) {
    start((RoundPlan){GAME_FRUIT, FRUIT_CLASSIC, 4, false});
    autoplay(1200);
    while (!flying_high(true)) {
        autoplay(1);
    }
    int blunder = round_standing(&played).ticks;
    Vec2 at = flying_high(true)->position;
    play((Input){.fruit = fruit_input_swipe(at, at, false)});
    play((Input){.fruit = fruit_input_swipe(at, vec2(at.x, at.y + 30), true)});
    analyse();
    assert_int_equal(coach.review.costliest[0].kind, MOVE_BOMB);
    assert_near(coach.review.costliest[0].from, blunder, 2);
    assert_int_equal(coach.lead_ins[0].fruit.ticks,
                     coach.review.costliest[0].from - COACH_LEAD_TICKS);
}

TEST(it_finds_fruit_left_to_fall_amid_good_play) {
    start((RoundPlan){GAME_FRUIT, FRUIT_CLASSIC, 4, false});
    autoplay(300);
    while (played.now.fruit.tally.dropped == 0) {
        play(GAMES[GAME_FRUIT].no_input);
    }
    int blunder = round_standing(&played).ticks;
    autoplay(200);
    analyse();
    const Move *worst = &coach.review.costliest[0];
    assert_int_equal(worst->kind, MOVE_DROP);
    assert_near(worst->to, blunder, 30);
    assert_true(worst->ideal.count > 1);
}

TEST(it_finds_a_crash_amid_good_jumps) {
    start((RoundPlan){GAME_SKI, SKI_ZEN, 4, false});
    autoplay(1200);
    const Rider *rider = &played.now.ski.rider;
    while (rider->state != RIDER_FLYING || rider->state_time > 0.1 ||
           rider->launch != LAUNCH_RAMP || rider->ride != RIDE_NONE) {
        autoplay(1);
    }
    int blunder = round_standing(&played).ticks;
    while (rider->state == RIDER_FLYING) { // holds only until it is upside down
        play((Input){.ski = {rider_turned(rider) < 180, SKI_DEFAULT_AIM}});
    }
    autoplay(1200);
    analyse();
    const Move *worst = &coach.review.costliest[0];
    assert_int_equal(worst->kind, MOVE_CRASH);
    assert_near(worst->from, blunder, 8);
    assert_int_equal(worst->got, 0);
    assert_true(worst->best_count > 0);
}

TEST(the_bot_is_its_own_rival_and_far_nearer_the_best_than_a_weak_player) {
    for (GameKind game = 0; game < GAME_COUNT; game++) {
        RoundPlan plan = {game, 1, 6, false};
        start(plan);
        autoplay(3000);
        analyse();
        assert_int_equal(coach.rival_score, round_standing(&played).score);
        double bot_share = (double)coach.review.got / (double)coach.review.best;
        assert_between(bot_share, 0.7, 1);

        start(plan);
        FruitPlayer cutter = fruit_player(&FRUIT_SKILLS[0], &played.now.fruit);
        SkiPlayer skier = ski_player(SKI_SKILLS[0], 6);
        for (int tick = 0; tick < 3000; tick++) {
            play(game == GAME_FRUIT
                     ? (Input){.fruit = fruit_player_play(&cutter, &played.now.fruit)}
                     : (Input){.ski = ski_player_play(&skier, &played.now.ski)});
        }
        analyse();
        assert_between((double)coach.review.got / (double)coach.review.best, 0.01, bot_share - 0.2);
    }
}

TEST(a_rival_that_loses_a_race_is_still_scored_at_the_line) {
    RoundPlan plan = {GAME_SKI, SKI_RACE, 6, false};
    start(plan);
    World ahead = played.now;
    while (!round_standing(&played).over) {
        autoplay(1);
    }
    Standing bot = round_standing(&played);

    ski_place(&ahead.ski, ahead.ski.course.finish - 1, 20);
    ahead.ski.ticks = bot.ticks * 3 / 4;
    round_resume(&played, plan, &ahead);
    recording_start(&recording, &played);
    autoplay(10);
    analyse();
    assert_int_equal(coach.rival_score, bot.score);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_matches_the_round_tick_for_tick_whoever_played_it),
        cmocka_unit_test(only_the_last_ten_minutes_are_kept),
        cmocka_unit_test(it_finds_a_bomb_cut_amid_good_play),
        cmocka_unit_test(it_finds_fruit_left_to_fall_amid_good_play),
        cmocka_unit_test(it_finds_a_crash_amid_good_jumps),
        cmocka_unit_test(the_bot_is_its_own_rival_and_far_nearer_the_best_than_a_weak_player),
        cmocka_unit_test(a_rival_that_loses_a_race_is_still_scored_at_the_line),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
