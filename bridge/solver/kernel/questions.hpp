// What callers ask, answered by a series of zero-window searches.
#pragma once

#include <algorithm>

#include "search.hpp"

namespace bridge {

// A rough count for the side on play, from its share of the top cards and of the trumps.
inline int guess_tricks(const Position& position, int strain) {
    const Hands& hands = position.hands;
    const Cards ours = hands[position.turn] | hands[partner(position.turn)];
    const Cards theirs = hands[lho(position.turn)] | hands[rho(position.turn)];
    const auto surplus = [&](Cards cards) { return count(cards & ours) - count(cards & theirs); };
    int points = 0;
    Cards rest = ours | theirs;
    for (int worth = 4; worth; --worth, rest ^= highest_in_each(rest)) points += worth * surplus(highest_in_each(rest));
    const int size = count(hands[position.turn]);
    return (32 * size + points * size + 26 * surplus(trumps_in(strain)) + 48) / 64;
}

// The most tricks for the side on play (after the card `first`, if any), known to be at most `most`.
// Searches far from the true value are cheap, so this walks from the guess one trick at a time.
inline int best_tricks(Search& search, const Position& position, int guess, int most, Cards first = 0) {
    int least = 0;
    while (least < most) {
        const int need = std::clamp(guess, least + 1, most);
        if (search.can_take(position, need, first).made())
            least = need;
        else
            most = need - 1;
    }
    return least;
}

// Write `value(card)` for each legal card, spades first and from the top. Equal cards are asked about once.
template <class Value>
void for_each_card(const Position& position, std::uint8_t* out, Value value) {
    const Hands& hands = position.hands;
    const Cards legal = position.trick.legal(hands[position.turn]);
    const Cards tops = tops_of_equals(legal, hands[0] | hands[1] | hands[2] | hands[3] | position.trick.winning);
    for (int suit = 3; suit >= 0; --suit)
        for (Cards rest = legal & whole_suit(suit); rest; rest &= rest - 1, ++out)
            *out = highest(rest) & tops ? std::uint8_t(value(highest(rest))) : out[-1];
}

// Declarer's tricks in one strain, North first. The four leaders share the table, and each result is the next guess.
inline void solve_strain(Search& search, const Hands& hands, int strain, std::uint8_t* out) {
    search.start(strain);
    const int size = count(hands[0]);
    int north_south = size - guess_tricks({hands, {}, 1}, strain);
    for (int declarer : {0, 2, 1, 3}) {
        const int guess = declarer & 1 ? north_south : size - north_south;
        const int defence = best_tricks(search, {hands, {}, lho(declarer)}, guess, size);
        out[declarer] = std::uint8_t(size - defence);
        north_south = declarer & 1 ? defence : size - defence;
    }
}

}  // namespace bridge
