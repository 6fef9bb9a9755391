// Sets of cards as bitboards, and the bit tricks that the search is made of.
#pragma once

#include <array>
#include <cstdint>

#ifdef BRIDGE_BMI2
#include <immintrin.h>
#endif
#ifdef _MSC_VER
#include <intrin.h>
#define INLINE __forceinline
#else
#define INLINE inline __attribute__((always_inline))
#endif

namespace bridge {

// Each suit has a lane of 16 bits, clubs lowest. In a lane the ace is bit 0 and the two is bit 12,
// so of two cards in a suit the higher is the smaller number. A single card is a set of one.
using Cards = std::uint64_t;
using Hands = std::array<Cards, 4>;  // North, East, South, West

constexpr int NOTRUMP = 4;
constexpr Cards ACES = 0x0001000100010001;
constexpr Cards DECK = ACES * 0x1FFF;

constexpr Cards whole_suit(int suit) { return Cards{0x1FFF} << 16 * suit; }
constexpr Cards trumps_in(int strain) { return strain == NOTRUMP ? 0 : whole_suit(strain); }

constexpr int lho(int seat) { return (seat + 1) & 3; }
constexpr int partner(int seat) { return seat ^ 2; }
constexpr int rho(int seat) { return (seat + 3) & 3; }

inline int count(Cards cards) {
#if defined(BRIDGE_BMI2)
    return int(_mm_popcnt_u64(cards));
#elif defined(__aarch64__)
    return __builtin_popcountll(cards);
#else
    cards -= cards >> 1 & 0x5555555555555555;
    cards = (cards & 0x3333333333333333) + (cards >> 2 & 0x3333333333333333);
    return int(((cards + (cards >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
#endif
}

// The places of the first and the last bit of a set that is not empty.
#ifdef _MSC_VER
inline int first_bit(Cards cards) {
    unsigned long place;
    _BitScanForward64(&place, cards);
    return int(place);
}
inline int last_bit(Cards cards) {
    unsigned long place;
    _BitScanReverse64(&place, cards);
    return int(place);
}
#else
inline int first_bit(Cards cards) { return __builtin_ctzll(cards); }
inline int last_bit(Cards cards) { return 63 ^ __builtin_clzll(cards); }
#endif

inline int suit_of(Cards card) { return first_bit(card) >> 4; }

// The highest card of a holding in one suit; none if it is void.
inline Cards highest(Cards holding) { return holding & (0 - holding); }

// The lowest card of a holding that is not void.
inline Cards lowest(Cards holding) { return Cards{1} << last_bit(holding); }

// The highest card in each suit.
inline Cards highest_in_each(Cards cards) { return cards & (ACES * 0x8000 - cards); }

// In each suit, the ranks above all of these cards.
inline Cards above_each(Cards cards) { return ~cards & ((cards | ACES * 0x2000) - ACES) & DECK; }

// The card and every higher rank in its suit.
inline Cards down_to(Cards card) { return 2 * card - (Cards{1} << (first_bit(card) & 48)); }

// In each suit, every rank down to the lowest of these cards.
inline Cards down_to_each(Cards cards) {
    cards |= (cards >> 1 | cards >> 2 | cards >> 3) & DECK;
    cards |= cards >> 4 & ACES * 0x0FFF;
    return cards | (cards >> 8 & ACES * 0x00FF);
}

// The top card of each run of equals: cards of `mine` that have no other card of `live` between them.
// The addition carries each of my cards across the gaps to the next live card below it.
inline Cards tops_of_equals(Cards mine, Cards live) { return mine & ~((mine << 1) + (DECK & ~live)); }

// Relative ranks: `squeeze` closes up the gaps between the live cards, and `spread` opens them again.
// `top_three` is the first three bits of `squeeze`.
#ifdef BRIDGE_BMI2
inline Cards squeeze(Cards cards, Cards live) { return _pext_u64(cards, live); }
inline Cards spread(Cards packed, Cards live) { return _pdep_u64(packed, live); }
inline int top_three(Cards cards, Cards live) { return int(squeeze(cards, live) & 7); }
#else
inline Cards squeeze(Cards cards, Cards live) {
    // Each card moves down by the number of gaps below it, one binary digit of that number at a time.
    cards &= live;
    Cards gaps = ~live << 1;
    for (int step = 1; step < 64; step *= 2) {
        Cards odd = gaps;
        for (int reach = 1; reach < 64; reach *= 2) odd ^= odd << reach;
        cards = (cards & ~odd) | (cards & odd) >> step;
        gaps &= ~odd;
    }
    return cards;
}
inline Cards spread(Cards packed, Cards live) {
    Cards cards = 0;
    for (; packed; live &= live - 1, packed >>= 1) cards |= packed & 1 ? highest(live) : 0;
    return cards;
}
inline int top_three(Cards cards, Cards live) {
    const Cards second = live & (live - 1), third = second & (second - 1);
    return bool(cards & highest(live)) + bool(cards & highest(second)) * 2 + bool(cards & highest(third)) * 4;
}
#endif

// The `number` highest cards of a holding in one suit.
inline Cards top_cards(Cards holding, int number) { return spread((Cards{1} << number) - 1, holding); }

}  // namespace bridge
