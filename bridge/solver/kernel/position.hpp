// A position as it comes from outside, checked and turned into bitboards.
#pragma once

#include <stdexcept>
#include <vector>

#include "cards.hpp"

namespace bridge {

// The trick in progress.
struct Trick {
    Cards led = 0;      // the whole suit led; empty before the lead
    Cards winning = 0;  // the best card so far
    Cards played = 0;
    int winner = 0;  // the seat that played the best card

    static Trick led_with(Cards card, int seat) { return {whole_suit(suit_of(card)), card, card, seat}; }

    // Every card that would take the lead from the best so far.
    Cards beaters(Cards trumps) const {
        return ((winning - 1) & (winning & trumps ? trumps : led)) | (winning & trumps ? 0 : trumps);
    }

    Trick with(Cards card, int seat, Cards trumps) const {
        const bool wins = card & beaters(trumps);
        return {led, wins ? card : winning, played | card, wins ? seat : winner};
    }

    Cards legal(Cards hand) const { return hand & led ? hand & led : hand; }
};

struct Position {
    Hands hands;
    Trick trick;
    int turn;
};

// Outside the kernel a hand is 52 bits: 13 a suit, clubs lowest, and in each suit the two lowest.
using Layout = std::array<std::uint64_t, 4>;

inline Cards card_at(int index) { return Cards{1} << (index / 13 * 16 + 12 - index % 13); }

inline void require(bool fact, const char* complaint) {
    if (!fact) throw std::invalid_argument(complaint);
}

// Everything that the search takes for granted is checked here.
inline Position checked_position(const Layout& layout, int strain, int leader, const std::vector<int>& played) {
    require(0 <= strain && strain <= NOTRUMP, "there is no such strain");
    require(0 <= leader && leader < 4, "there is no such seat");
    require(played.size() < 4, "a trick in progress has at most three cards");
    Position position{{}, {}, leader};
    Cards seen = 0;
    const auto unseen = [&seen](int index) {
        require(0 <= index && index < 52, "a card is not in the deck");
        require(!(seen & card_at(index)), "a card is in two places");
        seen |= card_at(index);
        return card_at(index);
    };
    for (int seat = 0; seat < 4; ++seat)
        for (auto rest = layout[seat]; rest; rest &= rest - 1) position.hands[seat] |= unseen(first_bit(rest));
    Hands before = position.hands;
    for (int index : played) {
        const Cards card = unseen(index);
        before[position.turn] |= card;
        require(position.trick.legal(before[position.turn]) & card, "a player has failed to follow suit");
        position.trick = position.trick.led ? position.trick.with(card, position.turn, trumps_in(strain))
                                            : Trick::led_with(card, position.turn);
        position.turn = lho(position.turn);
    }
    for (Cards hand : before) require(count(hand) == count(before[0]), "the hands are not of one length");
    return position;
}

}  // namespace bridge
