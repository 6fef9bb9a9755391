// Which card to try first. The order never changes an answer, but it decides how long the search takes.
//
// A card's rating comes from a network with one layer of 16 units: add up the rows of weights for the facts about
// the card, zero the negative sums, and take the second eight from the first eight. The weights were fitted to the
// cost of real searches by training/solver. All of it is in integers, so every CPU searches the same nodes.
#pragma once

#include "features.hpp"

namespace bridge {

constexpr int UNITS = 16;

struct alignas(32) Row {
    std::int16_t units[UNITS];
};

inline constexpr Row WEIGHTS[CHOICES][ROWS] = {
    {
#include "weights/lead_without_trumps.inc"
    },
    {
#include "weights/lead_with_trumps.inc"
    },
    {
#include "weights/follow.inc"
    },
    {
#include "weights/ruff_or_discard.inc"
    },
};

// A sum of rows.
struct Rating {
    const Row* weights;

#ifdef BRIDGE_BMI2
    __m256i sums = _mm256_setzero_si256();

    void add(int row) {
        sums = _mm256_add_epi16(sums, _mm256_load_si256(reinterpret_cast<const __m256i*>(weights + row)));
    }

    int value() const {
        const __m256i kept = _mm256_max_epi16(sums, _mm256_setzero_si256());
        __m128i rest = _mm_sub_epi16(_mm256_castsi256_si128(kept), _mm256_extracti128_si256(kept, 1));
        rest = _mm_add_epi16(rest, _mm_srli_si128(rest, 8));
        rest = _mm_add_epi16(rest, _mm_srli_si128(rest, 4));
        return std::int16_t(_mm_cvtsi128_si32(_mm_add_epi16(rest, _mm_srli_si128(rest, 2))));
    }
#else
    Row sums{};

    void add(int row) {
        for (int unit = 0; unit < UNITS; ++unit) sums.units[unit] += weights[row].units[unit];
    }

    int value() const {
        std::int16_t total = 0;
        for (int unit = 0; unit < UNITS / 2; ++unit)
            total +=
                std::max<std::int16_t>(sums.units[unit], 0) - std::max<std::int16_t>(sums.units[unit + UNITS / 2], 0);
        return total;
    }
#endif
};

// Hands out the cards to try: those worth rating, best first, and then the others from the lowest.
class Order {
public:
    // `cards` holds one card of each run of equals. A `favourite` has a bonus, and the rest of its suit half as much.
    INLINE Order(const Hands& hands, int seat, int place, const Trick& trick, Cards trumps, int need, Cards cards,
                 Cards favourite) {
        if (place > 0) cards = worth_rating(cards, hands[lho(seat)], seat, place, trick, trumps);
        if (!(cards & (cards - 1))) return;
        const Features features(hands, seat, place, trick, trumps);
        const Cards favourite_suit = favourite ? whole_suit(suit_of(favourite)) : 0;
        Rating of_position{WEIGHTS[features.choice()]};
        features.of_position(need, of_position);
        do {
            const Cards suit = whole_suit(suit_of(cards));
            Rating of_suit = of_position;
            features.of_suit(suit, of_suit);
            do {
                const Cards card = highest(cards);
                Rating rating = of_suit;
                features.of_card(suit, card, rating);
                const int bonus = FAVOUR * ((card == favourite) + (suit == favourite_suit));
                rated_[size_] = (rating.value() + bonus) * 64 + first_bit(card);
                best_ = std::max(best_, rated_[size_++]);
                cards ^= card;
            } while (cards & suit);
        } while (cards);
    }

    Cards first(Cards cards) const { return size_ ? card_of(best_) : lowest(cards); }

    Cards next(Cards untried) const {
        int best = NONE;
        for (int index = 0; index < size_; ++index)
            best = std::max(best, untried & card_of(rated_[index]) ? rated_[index] : NONE);
        return best == NONE ? lowest(untried) : card_of(best);
    }

private:
    static constexpr int FAVOUR = 50, NONE = -(1 << 30);

    static Cards card_of(int rated) { return Cards{1} << (rated & 63); }

    // The lowest card of each suit, and any card that could do something for this trick.
    INLINE static Cards worth_rating(Cards cards, Cards next_hand, int seat, int place, const Trick& trick,
                                     Cards trumps) {
        const Cards beaters = trick.beaters(trumps);
        if (!(cards & trick.led)) return cards & (trumps | ~(down_to_each(cards) >> 1));
        if (place == 2 && trick.winner == partner(seat) && !(trick.legal(next_hand) & beaters)) return 0;
        return (cards & beaters) | lowest(cards);
    }

    int rated_[13];  // each a rating times 64, plus the card's bit
    int size_ = 0, best_ = NONE;
};

}  // namespace bridge
