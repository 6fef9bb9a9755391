#include "search.hpp"

#include "bounds.hpp"
#include "ordering.hpp"

namespace bridge {

static std::uint64_t length_unit(int seat, int suit) { return std::uint64_t{1} << (16 * suit + 4 * seat); }

void Search::start(int strain) {
    trumps_ = trumps_in(strain);
    table_.clear();
}

bool Search::can_take(const Position& position, int need, Cards first) {
    hands_ = position.hands;
    const int seat = position.turn;
    left_ = count(hands_[seat]);
    if (need <= 0 || need > left_) return need <= 0;
    shape_ = 0;
    for (int holder = 0; holder < 4; ++holder)
        for (int suit = 0; suit < 4; ++suit) shape_ += length_unit(holder, suit) * count(hands_[holder] & whole_suit(suit));
    const Trick& trick = position.trick;
    const Cards allowed = first ? first : trick.legal(hands_[seat]);
    switch (count(trick.played)) {
        case 0: return (first ? choose<0>(seat, need, trick, allowed) : new_trick(seat, need)).made;
        case 1: return choose<1>(seat, need, trick, allowed).made;
        case 2: return choose<2>(seat, need, trick, allowed).made;
        default: return choose<3>(seat, need, trick, allowed).made;
    }
}

Search::Verdict Search::new_trick(int seat, int need) {
    if (need <= 0 || need > left_) return {need <= 0, 0};
    if (++nodes_ % 4096 == 0) poll_();
    Cards ranks = 0;
    const Cards ours = (hands_[seat] | hands_[partner(seat)]) & trumps_, theirs = (hands_[lho(seat)] | hands_[rho(seat)]) & trumps_;
    for (int holder : {lho(seat), rho(seat)})
        if (has_trump_tricks(hands_[holder] & trumps_, ours, left_ - need + 1, ranks)) return {false, ranks};
    for (int holder : {seat, partner(seat)})
        if (has_trump_tricks(hands_[holder] & trumps_, theirs, need, ranks)) return {true, ranks};
    if (has_quick_tricks(hands_, seat, trumps_, need, ranks)) return {true, ranks};
    const Cards live = hands_[0] | hands_[1] | hands_[2] | hands_[3];
    const Table::Key key{shape_ << 4 | (seat + 1), live, squeeze(hands_[1] | hands_[3], live), squeeze(hands_[2] | hands_[3], live)};
    if (const int known = table_.find(key, need, ranks)) return {known > 0, ranks};
    const Verdict verdict = choose<0>(seat, need, Trick{}, hands_[seat]);
    table_.store(key, need, verdict.made, verdict.ranks);
    return verdict;
}

template <int Place>
Search::Verdict Search::choose(int seat, int need, const Trick& trick, Cards allowed) {
    const Cards live = hands_[0] | hands_[1] | hands_[2] | hands_[3] | trick.winning;
    int moves[13], size = 0;
    for (Cards rest = tops_of_equals(allowed, live); rest; rest &= rest - 1)
        moves[size++] = promise(hands_, seat, Place, trick, trumps_, highest(rest)) * 64 + first_bit(rest);
    Cards ranks = 0, refuted = 0;
    while (size) {
        int* best = std::max_element(moves, moves + size);
        const Cards card = Cards{1} << (*best & 63);
        *best = moves[--size];
        if (card & refuted) continue;
        const Verdict verdict = play<Place>(seat, need, trick, card);
        if (verdict.made) return verdict;
        ranks |= verdict.ranks;
        if (!(card & verdict.ranks)) refuted |= whole_suit(suit_of(card)) & ~verdict.ranks;
    }
    for (int suit = 0; suit < 4; ++suit)
        if (allowed & whole_suit(suit) && !(refuted & whole_suit(suit))) ranks |= down_to(lowest(allowed & whole_suit(suit)));
    return {false, ranks};
}

template <int Place>
Search::Verdict Search::play(int seat, int need, const Trick& trick, Cards card) {
    const Trick next = trick.with(card, seat, trumps_);
    const std::uint64_t unit = length_unit(seat, suit_of(card));
    const int their_need = left_ - need + 1;
    hands_[seat] ^= card;
    shape_ -= unit;
    Verdict verdict;
    if constexpr (Place < 3) {
        verdict = choose<Place + 1>(lho(seat), their_need, next, next.legal(hands_[lho(seat)]));
        verdict.made = !verdict.made;
    } else {
        const bool ours = (next.winner & 1) == (seat & 1);
        --left_;
        verdict = new_trick(next.winner, (ours ? need : their_need) - 1);
        ++left_;
        verdict.made = verdict.made == ours;
        if ((next.played ^ next.winning) & whole_suit(suit_of(next.winning))) verdict.ranks |= down_to(next.winning);
    }
    hands_[seat] ^= card;
    shape_ += unit;
    return verdict;
}

}  // namespace bridge
