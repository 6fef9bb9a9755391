#include "search.hpp"

#include "bounds.hpp"
#include "ordering.hpp"

namespace bridge {

constexpr std::uint64_t NODES_A_POLL = 4096;

void Search::start(int strain) {
    trumps_ = trumps_in(strain);
    good_leads_ = {};
    table_.clear();
}

Verdict Search::can_take(const Position& position, int need, Cards first) {
    const int seat = position.turn;
    const Trick& trick = position.trick;
    hands_ = position.hands;
    shape_ = shape_of(hands_);
    tricks_left_ = count(hands_[seat]);
    if (need <= 0 || need > tricks_left_) return {need <= 0, 0};
    switch (count(trick.played)) {
        case 0:
            return first ? play<0>(seat, need, trick, first) : new_trick(seat, need);
        case 1:
            return first ? play<1>(seat, need, trick, first) : choose<1>(seat, need, trick);
        case 2:
            return first ? play<2>(seat, need, trick, first) : choose<2>(seat, need, trick);
        default:
            return first ? play<3>(seat, need, trick, first) : choose<3>(seat, need, trick);
    }
}

// Between tricks: count what is sure, else look the position up, else search it.
Verdict Search::new_trick(int seat, int need) {
    if (need <= 0 || need > tricks_left_) return {need <= 0, 0};
    if (++nodes_ % NODES_A_POLL == 0) poll_();
    table_.prefetch(shape_, seat);

    Grounds grounds = 0;
    if (has_trump_tricks(hands_, lho(seat), trumps_, tricks_left_ - need + 1, grounds)) return {false, grounds};
    if (has_trump_tricks(hands_, seat, trumps_, need, grounds)) return {true, grounds};
    if (has_quick_tricks(hands_, shape_, seat, trumps_, need, grounds)) return {true, grounds};

    const Table::Key key(hands_, shape_, seat);
    if (const auto known = table_.find(key, need)) return *known;
    const Verdict verdict = choose<0>(seat, need, Trick{});
    table_.store(key, need, verdict);
    return verdict;
}

// The side succeeds if any card does. A card's failure often shows that others fail too, and those are not tried.
template <int Place>
Verdict Search::choose(int seat, int need, const Trick& trick) {
    const Cards hand = hands_[seat], legal = Place ? trick.legal(hand) : hand;
    const Cards live = hands_[0] | hands_[1] | hands_[2] | hands_[3];
    Cards untried = tops_of_equals(legal, live | trick.winning);
    Cards& good_lead = good_leads_[tricks_left_][seat];
    const Order order(hands_, seat, Place, trick, trumps_, need, untried, Place ? 0 : good_lead);

    Grounds grounds = 0;
    Cards small = 0;  // ranks that are known to fail because one of them did, and none of them mattered
    for (Cards card = order.first(untried);; card = order.next(untried)) {
        const Cards suit = whole_suit(suit_of(card));
        won_by_rank_ &= ~card;
        const Verdict verdict = play<Place>(seat, need, trick, card);
        const Grounds why = verdict.grounds();
        if (verdict.made()) {
            if (Place == 0) good_lead = card;
            // If this card's rank mattered only because its equals' did, the last of those could have been played.
            const Cards run = live & suit & why & ~(card - 1);
            if ((run & ~card) == 0 || (run & ~hand) | (card & won_by_rank_)) return verdict;
            return {true, (why & ~suit) | down_to(lowest(run ^ lowest(run)))};
        }
        grounds |= why;

        // A hand without trumps that never wins a trick, and has thrown a card that never could, has no better discard.
        const bool is_idle = !(why & ((hand & suit) | won_by_length(suit_of(card)) | won_by(seat)));
        if (Place > 0 && !(hand & (trick.led | trumps_)) && is_idle) return {false, grounds};

        small |= card & why ? 0 : suit & ~why;
        untried &= ~(card | small);
        // Where no small card was tried, the lowest was passed over as an equal, and so its rank matters.
        if (!untried) return {false, grounds | down_to_each(legal & where_at_least(0, small))};
    }
}

template <int Place>
INLINE Verdict Search::play(int seat, int need, const Trick& trick, Cards card) {
    const Trick next = Place ? trick.with(card, seat, trumps_) : Trick::led_with(card, seat);
    const int to_prevent = tricks_left_ - need + 1;
    const Shape shape = shape_;
    hands_[seat] ^= card;
    shape_ -= one_card(seat, card);
    Verdict verdict(false, 0);
    if constexpr (Place < 3) {
        verdict = choose<Place + 1>(lho(seat), to_prevent, next).reversed();
    } else {
        const bool lost = (next.winner ^ seat) & 1;
        const int suit = suit_of(next.winning);
        const bool by_rank = (next.played ^ next.winning) & whole_suit(suit);
        const Grounds this_trick = won_by(next.winner) | (by_rank ? down_to(next.winning) : won_by_length(suit));
        won_by_rank_ |= by_rank ? next.winning : 0;
        --tricks_left_;
        verdict = new_trick(next.winner, (lost ? to_prevent : need) - 1).reversed(lost).with(this_trick);
        ++tricks_left_;
    }
    hands_[seat] ^= card;
    shape_ = shape;
    return verdict;
}

}  // namespace bridge
