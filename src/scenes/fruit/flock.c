#include "scenes/fruit/flock.h"

#include "draw/ease.h"
#include "scenes/fruit/field.h"

Figure flock_figure(const Fruit *fruit, double time) {
    return (Figure){
        fruit->kind, {field_point(fruit->position), fruit->radius}, -fruit->angle, time};
}

double flock_bustle(const FruitGame *game) {
    int count = 0;
    for (int slot = 0; slot < FRUIT_SLOTS; slot++) {
        count += game->fruit[slot].flying;
    }
    for (int slot = 0; slot < FRUIT_PIECE_SLOTS; slot++) {
        count += game->pieces[slot].id != 0;
    }
    return progress(count, 16, 32);
}

static void gather_whole(Flock *flock, const FruitGame *before, const FruitGame *now, double blend,
                         bool bombs) {
    for (int slot = 0; slot < FRUIT_SLOTS; slot++) {
        const Fruit *earlier = &before->fruit[slot];
        if (!now->fruit[slot].flying || (now->fruit[slot].kind == FRUIT_BOMB) != bombs) {
            continue;
        }
        Fruit fruit = now->fruit[slot];
        if (earlier->id == fruit.id && earlier->flying) {
            fruit.position = vec2_lerp(earlier->position, fruit.position, blend);
            fruit.angle = lerp(earlier->angle, fruit.angle, blend);
        }
        flock->whole[flock->whole_count++] = flock_figure(&fruit, flock->time);
    }
}

// A piece springs open and then rocks, each by an amount of its own.
static double tilt_of(const FruitPiece *piece) {
    double widest = 0.5 + 0.08 * (piece->id % 4);
    return 0.14 + widest * ease_out(piece->age / 0.5) + 0.1 * sin(4 * piece->age);
}

static void gather_piece(Flock *flock, const FruitPiece *earlier, FruitPiece piece, double blend) {
    if (earlier->id == piece.id) {
        piece.position = vec2_lerp(earlier->position, piece.position, blend);
        piece.angle = lerp(earlier->angle, piece.angle, blend);
        piece.age = lerp(earlier->age, piece.age, blend);
    }
    // Pieces fall back toward the board, so that in a crowd what is still whole stands out.
    double fallen = smooth_progress(piece.age, 0.1, 1.1);
    flock->pieces[flock->piece_count] =
        (Figure){piece.kind,
                 {field_point(piece.position), piece.radius * (1 - 0.28 * fallen)},
                 .angle = -piece.angle};
    flock->slices[flock->piece_count] =
        (Slice){field_direction(piece.normal), piece.offset / piece.radius, tilt_of(&piece)};
    flock->fallen[flock->piece_count++] = fallen;
}

void flock_gather(Flock *flock, const FruitGame *before, const FruitGame *now, double blend) {
    flock->time = lerp(before->clock.time, now->clock.time, blend);
    flock->bustle = flock_bustle(now);
    flock->whole_count = flock->piece_count = 0;
    gather_whole(flock, before, now, blend, false);
    gather_whole(flock, before, now, blend, true);
    for (int i = 0; i < FRUIT_PIECE_SLOTS; i++) {
        int slot = (now->next_piece + i) % FRUIT_PIECE_SLOTS; // oldest first
        if (now->pieces[slot].id != 0) {
            gather_piece(flock, &before->pieces[slot], now->pieces[slot], blend);
        }
    }
}

void flock_draw_pieces(const Flock *flock, Canvas *canvas) {
    double opacity = canvas->pen.opacity;
    canvas->pen.opacity *= canvas->software ? 0 : 1 - flock->bustle;
    for (int i = 0; i < flock->piece_count; i++) {
        figure_draw_piece_shadow(canvas, flock->pieces[i], flock->slices[i], flock->fallen[i]);
    }
    canvas->pen.opacity = opacity;
    for (int i = 0; i < flock->piece_count; i++) {
        figure_draw_piece(canvas, flock->pieces[i], flock->slices[i], flock->fallen[i]);
    }
}
