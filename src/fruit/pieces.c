#include "fruit/parts.h"

// However hard the swipe, the pieces stay where they can be seen.
constexpr double FASTEST_CARRY = 260;
constexpr double TUMBLE = 2.6; // radians a second, away from the cut

// From the fruit's centre to the middle of the piece, on the field.
static Vec2 middle(const FruitPiece *piece) {
    return vec2_rotate(vec2_scale(piece->normal, (piece->radius + piece->offset) / 2),
                       piece->angle);
}

// `normal` and `kick` are in the field's frame. With every slot taken, the oldest piece goes.
static void add_piece(FruitGame *game, const Fruit *fruit, Vec2 normal, double offset, Vec2 kick,
                      double spin) {
    FruitPiece *piece = &game->pieces[game->next_piece];
    game->next_piece = (game->next_piece + 1) % FRUIT_PIECE_SLOTS;
    *piece = (FruitPiece){.id = ++game->last_id,
                          .kind = fruit->kind,
                          .radius = fruit->radius,
                          .normal = vec2_rotate(normal, -fruit->angle),
                          .offset = offset,
                          .position = fruit->position,
                          .angle = fruit->angle,
                          .spin = fruit->spin / 2 + spin};
    piece->flight = (FruitFlight){
        .origin = vec2_add(fruit->position, middle(piece)),
        .velocity = vec2_add(fruit_flight_velocity(&fruit->flight, game->clock.time), kick),
        .start = game->clock.time,
        .gravity = FRUIT_TUNING.gravity};
}

void fruit_pieces_split(FruitGame *game, const Fruit *fruit, FruitTouch touch) {
    Vec2 left = vec2_perpendicular(touch.direction);
    double carry = lesser(touch.speed * FRUIT_TUNING.piece_carry, FASTEST_CARRY);
    Vec2 kick = vec2_along(vec2_scale(left, FRUIT_TUNING.piece_push), touch.direction, carry);
    double lopsided = touch.offset / fruit->radius; // the smaller piece turns faster
    add_piece(game, fruit, left, touch.offset, kick, TUMBLE * (1 + lopsided));
    add_piece(game, fruit, vec2_scale(left, -1), -touch.offset, vec2_reflect(kick, left),
              -TUMBLE * (1 - lopsided));
}

void fruit_pieces_burst(FruitGame *game, const Fruit *fruit) {
    const int count = 8;
    for (int i = 0; i < count; i++) {
        Vec2 outward = vec2_polar(TAU * (i + 0.3) / count, 1);
        double sign = i % 2 ? 1 : -1;
        add_piece(game, fruit, outward, (0.45 + 0.1 * sign) * fruit->radius,
                  vec2_scale(outward, (3 + 0.65 * sign) * FRUIT_TUNING.piece_push),
                  2 * sign * TUMBLE);
    }
}

void fruit_pieces_fly(FruitGame *game, double seconds) {
    for (FruitPiece *piece = game->pieces; piece < game->pieces + FRUIT_PIECE_SLOTS; piece++) {
        if (piece->id == 0) {
            continue;
        }
        Vec2 place = fruit_flight_position(&piece->flight, game->clock.time);
        piece->age += seconds;
        piece->angle += piece->spin * seconds;
        piece->position = vec2_sub(place, middle(piece));
        if (place.y < -2 * piece->radius) {
            *piece = (FruitPiece){};
        }
    }
}
