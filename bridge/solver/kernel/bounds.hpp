// Tricks that can be counted without a search. A count that succeeds also gives its grounds.
#pragma once

#include <algorithm>

#include "grounds.hpp"
#include "lengths.hpp"

namespace bridge {

// Whether one hand's trumps alone are worth `need` tricks, whoever is on lead: each enemy trump can beat only one.
inline bool has_trump_tricks(Cards mine, Cards theirs, int need, Grounds& grounds) {
    if (count(mine) < need) return false;
    if (count(mine) - count(theirs) >= need) return grounds = 0, true;
    for (int held = 1; mine; mine &= mine - 1, ++held)
        if (held - count(theirs & (highest(mine) - 1)) >= need) return grounds = down_to(highest(mine)), true;
    return false;
}

// The same for either hand of a side.
INLINE bool has_trump_tricks(const Hands& hands, int seat, Cards trumps, int need, Grounds& grounds) {
    const Cards theirs = (hands[lho(seat)] | hands[rho(seat)]) & trumps;
    return has_trump_tricks(hands[seat] & trumps, theirs, need, grounds) ||
           has_trump_tricks(hands[partner(seat)] & trumps, theirs, need, grounds);
}

// Whether the side on lead can take `need` tricks by this plan: the leader draws trumps with top cards and cashes
// winners; crosses to a top card of partner's, who does the same; and the long trumps come in at the end.
INLINE bool has_quick_tricks(const Hands& hands, Shape shape, int seat, Cards trumps, int need, Grounds& grounds) {
    const Cards me = hands[seat], mate = hands[partner(seat)], they = hands[lho(seat)] | hands[rho(seat)];
    const PerSuit my_length = lengths(shape, seat), mate_length = lengths(shape, partner(seat));
    const PerSuit left_length = lengths(shape, lho(seat)), right_length = lengths(shape, rho(seat));
    const PerSuit their_length = greater(left_length, right_length);

    // Each suit by itself. After the contested rounds, the hand on lead runs the rest.
    const Cards my_top_cards = me & above_each(they | mate);
    const PerSuit my_tops = count_each(my_top_cards);
    const PerSuit mate_tops = count_each(mate & above_each(they | (me ^ my_top_cards)));
    const PerSuit against_me = greater(their_length, mate_length), against_mate = greater(their_length, my_length);
    const PerSuit i_run = where_at_least(my_tops, against_me);
    const PerSuit my_winners = my_tops + ((my_length - my_tops) & i_run);
    const PerSuit mate_runs = where_at_least(my_tops + mate_tops, against_mate);
    const PerSuit mate_winners = lesser(mate_tops | (PLENTY & mate_runs), excess(mate_length, my_tops));
    const int longest = total(greater(my_length, mate_length) & trumps);
    if (total((my_winners + mate_winners) & ~trumps) + longest < need) return false;

    // What depends on how many rounds of trumps have been drawn.
    const int left_trumps = count(hands[lho(seat)] & trumps), right_trumps = count(hands[rho(seat)] & trumps);
    const int their_trumps = std::max(left_trumps, right_trumps);
    const auto unruffed = [&](int drawn) {
        return lesser(left_length | (left_trumps > drawn ? 0 : PLENTY),
                      right_length | (right_trumps > drawn ? 0 : PLENTY)) &
               ~trumps;
    };
    const auto trump_tricks = [&](int drawn) {
        return drawn + std::max(0, longest - std::max(left_trumps, drawn) - std::max(0, right_trumps - drawn));
    };
    // A hand with only trumps left would have to ruff its partner's winner, and then lead into the enemy's trumps.
    const auto side_cards = [&](Cards hand, int drawn) {
        return std::min(count(hand & trumps), their_trumps) > drawn ? count(hand & ~trumps) : 13;
    };
    const auto succeed = [&](PerSuit side_rounds, int drawn) {
        const PerSuit rounds = side_rounds + (in_every_suit(drawn) & trumps);
        const PerSuit by_rank = lesser(rounds, (against_me & i_run) | (against_mate & ~i_run));
        Cards winners = 0;
        for (int suit = 0; suit < 4; ++suit)
            winners |= top_cards((me | mate) & whole_suit(suit), by_rank >> 16 * suit & 15);
        grounds = down_to_each(winners) | (in_every_suit(int(won_by_length(0))) & ~where_at_least(by_rank, rounds));
        return true;
    };

    // The leader's part.
    const int my_top_trumps = total(my_winners & trumps);
    const int drawn = std::min({my_top_trumps, their_trumps, need});
    const PerSuit safe = unruffed(drawn), cashed = lesser(my_winners, safe);
    int room = side_cards(mate, drawn);
    const int short_by = std::max(0, need - trump_tricks(drawn));
    if (short_by <= std::min(total(cashed), room)) return succeed(at_most(short_by, cashed), drawn);
    need -= total(cashed), room -= total(cashed);
    if (room < 0) return false;

    // Partner's part, in the suits where the leader's winners are out of the way.
    const PerSuit can_lead = ~where_at_least(my_winners, lesser(my_length, safe | (PLENTY & trumps)));
    const PerSuit entries = ACES & can_lead & where_at_least(mate_winners, ACES);
    if (!entries) return false;
    const int mate_top_trumps = total(mate_winners & trumps);
    const bool mate_draws = mate_top_trumps && (their_trumps > drawn || !(entries & ~trumps));
    const int all_drawn =
        mate_draws ? my_top_trumps + std::clamp(their_trumps - my_top_trumps, 1, mate_top_trumps) : drawn;
    const PerSuit entry = mate_draws && entries & trumps ? 0 : highest(entries & ~trumps);
    const PerSuit unblocked = where_at_least(safe, my_winners);
    const PerSuit rest = excess(lesser(mate_winners, excess(unruffed(all_drawn), cashed)) & unblocked, entry);
    const int more = std::max(0, need - trump_tricks(all_drawn) - total(entry));
    const int my_room = std::max(0, side_cards(me, all_drawn) - total(cashed + entry));
    return more <= std::min({total(rest), room - total(entry), my_room}) &&
           succeed(cashed + entry + at_most(more, rest), all_drawn);
}

}  // namespace bridge
