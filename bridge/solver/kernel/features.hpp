// A choice of card, described by a few plain facts. ordering.hpp turns the facts into a rating.
#pragma once

#include <algorithm>

#include "position.hpp"

namespace bridge {

// Each kind of choice has its own weights.
enum Choice { LEAD_WITHOUT_TRUMPS, LEAD_WITH_TRUMPS, FOLLOW, RUFF_OR_DISCARD, CHOICES };

// Each value of each fact has a row of weights. These are the facts' first rows.
constexpr int NEED = 0;                          // the tricks needed
constexpr int OUR_TRUMPS = NEED + 8;             // my trumps and partner's
constexpr int MASTERS = OUR_TRUMPS + 6 * 6;      // in how many side suits I hold the top card, and partner does
constexpr int TOP_THREE = MASTERS + 5 * 5;       // who holds the suit's top three cards; whether it is trumps
constexpr int OUR_LENGTHS = TOP_THREE + 2 * 64;  // my length in the suit and partner's
constexpr int THEIR_LENGTHS = OUR_LENGTHS + 7 * 7;
constexpr int HIGHER = THEIR_LENGTHS + 7 * 7;  // how many higher cards each hand holds
constexpr int EFFECT = HIGHER + 81;            // for a lead, who holds lower cards; else, who can win the trick
constexpr int ROWS = EFFECT + 3 * 32;

// The position as the player in turn sees it. Each method passes the rows that apply to `rows.add`.
class Features {
public:
    Features(const Hands& hands, int seat, int place, const Trick& trick, Cards trumps)
        : me_(hands[seat]),
          left_(hands[lho(seat)]),
          mate_(hands[partner(seat)]),
          right_(hands[rho(seat)]),
          live_(me_ | left_ | mate_ | right_),
          trumps_(trumps),
          trick_(trick),
          place_(place),
          mate_is_winning_(place > 1 && trick.winner == partner(seat)) {}

    Choice choice() const {
        if (place_ == 0) return live_ & trumps_ ? LEAD_WITH_TRUMPS : LEAD_WITHOUT_TRUMPS;
        return me_ & trick_.led ? FOLLOW : RUFF_OR_DISCARD;
    }

    template <class Rows>
    INLINE void of_position(int need, Rows& rows) const {
        const Cards masters = highest_in_each(live_) & ~trumps_;
        rows.add(NEED + std::min(need, 8) - 1);
        rows.add(OUR_TRUMPS + up_to(5, me_ & trumps_) * 6 + up_to(5, mate_ & trumps_));
        rows.add(MASTERS + count(me_ & masters) * 5 + count(mate_ & masters));
    }

    template <class Rows>
    INLINE void of_suit(Cards suit, Rows& rows) const {
        const int holders = top_three(left_ | right_, live_ & suit) * 8 + top_three(mate_ | right_, live_ & suit);
        // 0 is a void that can ruff, 1 a void that cannot, 2 a singleton, and so on.
        const auto length = [&](Cards hand) { return up_to(5, hand & suit) + (bool(hand & suit) | !(hand & trumps_)); };
        rows.add(TOP_THREE + (suit == trumps_) * 64 + holders);
        rows.add(OUR_LENGTHS + up_to(6, me_ & suit) * 7 + length(mate_));
        rows.add(THEIR_LENGTHS + length(left_) * 7 + length(right_));
    }

    template <class Rows>
    INLINE void of_card(Cards suit, Cards card, Rows& rows) const {
        const Cards higher = suit & (card - 1);
        const auto over = [&](Cards hand) { return up_to(2, hand & higher); };
        rows.add(HIGHER + over(me_) * 27 + over(mate_) * 9 + over(left_) * 3 + over(right_));
        rows.add(EFFECT + (place_ == 0 ? under(suit ^ higher ^ card) : (place_ - 1) * 32 + contest(card)));
    }

private:
    static int up_to(int most, Cards cards) { return std::min(most, count(cards)); }

    INLINE int under(Cards lower) const {
        const Cards mine = me_ & lower, equals = mine & (highest((live_ ^ me_) & lower) - 1);
        const int others = bool(mate_ & lower) * 4 + bool(left_ & lower) * 2 + bool(right_ & lower);
        return bool(equals) * 16 + (mine != equals) * 8 + others;
    }

    INLINE int contest(Cards card) const {
        const Trick next = trick_.with(card, 0, trumps_);
        const Cards lefts = place_ < 3 ? trick_.legal(left_) & next.beaters(trumps_) : 0;
        const Cards mates = place_ < 2 ? trick_.legal(mate_) & next.beaters(trumps_) : 0;
        const bool mate_tops_left = mates & next.with(highest(lefts), 0, trumps_).beaters(trumps_);
        return (next.winning == card) * 16 + mate_is_winning_ * 8 + bool(lefts) * 4 + bool(mates) * 2 + mate_tops_left;
    }

    const Cards me_, left_, mate_, right_, live_, trumps_;
    const Trick trick_;
    const int place_;
    const bool mate_is_winning_;
};

}  // namespace bridge
