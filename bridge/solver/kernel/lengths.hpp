// Four small numbers in one word, one in each suit's lane, so that all suits are worked on at once.
#pragma once

#include "cards.hpp"

namespace bridge {

using PerSuit = std::uint64_t;

constexpr PerSuit in_every_suit(int number) { return ACES * PerSuit(number); }
constexpr PerSuit PLENTY = in_every_suit(15);

inline int total(PerSuit numbers) { return int(numbers * ACES >> 48); }

// All ones in the lanes where a >= b, and zero in the others.
inline PerSuit where_at_least(PerSuit a, PerSuit b) {
    const PerSuit signs = ((a | in_every_suit(0x8000)) - b) & in_every_suit(0x8000);
    return signs - (signs >> 15);
}

// a - b, or zero where b is the greater.
inline PerSuit excess(PerSuit a, PerSuit b) { return ((a | in_every_suit(0x8000)) - b) & where_at_least(a, b); }
inline PerSuit lesser(PerSuit a, PerSuit b) { return a - excess(a, b); }
inline PerSuit greater(PerSuit a, PerSuit b) { return b + excess(a, b); }

// As much of the numbers as adds up to `most`, clubs first.
inline PerSuit at_most(int most, PerSuit numbers) {
    return excess(numbers, excess(numbers * ACES, in_every_suit(most)));
}

inline PerSuit count_each(Cards cards) {
    cards -= cards >> 1 & in_every_suit(0x5555);
    cards = (cards & in_every_suit(0x3333)) + (cards >> 2 & in_every_suit(0x3333));
    cards += cards >> 4;
    return (cards + (cards >> 8)) & PLENTY;
}

// The sixteen suit lengths: in each suit's lane, four bits for each seat.
using Shape = std::uint64_t;

inline PerSuit lengths(Shape shape, int seat) { return shape >> 4 * seat & PLENTY; }
inline Shape one_card(int seat, Cards card) { return Shape{1} << ((first_bit(card) & 48) + 4 * seat); }

inline Shape shape_of(const Hands& hands) {
    return count_each(hands[0]) | count_each(hands[1]) << 4 | count_each(hands[2]) << 8 | count_each(hands[3]) << 12;
}

}  // namespace bridge
