// Tricks that can be counted without a search.
#pragma once

#include <algorithm>

#include "cards.hpp"

namespace bridge {

// Whether one hand's trumps alone are worth `need` tricks, whoever is on lead: each enemy trump can beat only one.
inline bool has_trump_tricks(Cards mine, Cards theirs, int need, Cards& ranks) {
    if (count(mine) < need) return false;
    if (count(mine) - count(theirs) >= need) return ranks = 0, true;
    for (int held = 1; mine; mine &= mine - 1, ++held)
        if (held - count(theirs & (highest(mine) - 1)) >= need) return ranks = down_to(highest(mine)), true;
    return false;
}

// Whether the leader can cash `need` tricks from the top.
inline bool has_quick_tricks(const Hands& hands, int seat, Cards trumps, int need, Cards& ranks) {
    const Cards mine = hands[seat], left = hands[lho(seat)], mate = hands[partner(seat)], right = hands[rho(seat)];
    ranks = 0;
    const auto cash = [&](Cards suit, int most) {
        const int tops = count(mine & suit & (highest((left | mate | right) & suit) - 1));
        const int rounds = std::max({count(left & suit), count(mate & suit), count(right & suit)});
        const int tricks = std::min({tops >= rounds ? count(mine & suit) : tops, most, need});
        if (std::min(tricks, rounds)) ranks |= down_to(lowest(top_cards(mine & suit, std::min(tricks, rounds))));
        need -= tricks;
        return tricks;
    };
    const int drawn = cash(trumps, 13);
    int room = count(mate & trumps) > drawn ? count(mate & ~trumps) : 13;
    for (int index = 0; index < 4 && need; ++index) {
        const Cards suit = whole_suit(index);
        if (suit == trumps) continue;
        int most = room;
        if (count(left & trumps) > drawn) most = std::min(most, count(left & suit));
        if (count(right & trumps) > drawn) most = std::min(most, count(right & suit));
        room -= cash(suit, most);
    }
    return !need;
}

}  // namespace bridge
