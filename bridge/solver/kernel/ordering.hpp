// Which card to try first.
#pragma once

#include "position.hpp"

namespace bridge {

inline int promise(const Hands& hands, int seat, int place, const Trick& trick, Cards trumps, Cards card) {
    const Cards suit = whole_suit(suit_of(card));
    const Cards left = hands[lho(seat)], mate = hands[partner(seat)], right = hands[rho(seat)];
    const int low = first_bit(card) & 15;
    if (place == 0) {
        const auto ruffs = [&](Cards hand) { return !(hand & suit) && hand & trumps; };
        const Cards top = highest((hands[seat] | left | mate | right) & suit);
        int score = low - 6 * (count(left & suit) + count(right & suit));
        if (ruffs(left) || ruffs(right)) return score - 60;
        if (ruffs(mate)) return score + 60;
        return score + (card == top ? 60 : mate & top ? 45 : right & top ? -15 : 0);
    }
    const Trick next = trick.with(card, seat, trumps);
    const auto beats = [&](Cards hand, const Trick& so_far) {
        const Cards best = highest(hand & trick.led ? hand & trick.led : hand & trumps);
        return best && so_far.with(best, 4, trumps).winner == 4;
    };
    bool ours = (next.winner & 1) == (seat & 1);
    if (place < 3) ours = ours && !beats(left, next);
    if (place == 1 && !ours && beats(mate, next)) {
        const Cards best = highest(mate & trick.led ? mate & trick.led : mate & trumps);
        ours = !beats(left, next.with(best, 0, trumps));
    }
    int score = low + (ours ? 100 : 0);
    if (place == 2 && next.winner == seat && (trick.winner & 1) != (seat & 1)) score += 20;
    if (suit != trick.led) score += suit == trumps ? -30 : 2 * count(hands[seat] & suit);
    return score;
}

}  // namespace bridge
