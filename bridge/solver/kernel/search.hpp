// The zero-window search: can the side on play take so many tricks?
#pragma once

#include <functional>

#include "position.hpp"
#include "table.hpp"

namespace bridge {

class Search {
public:
    // `poll` is called every millisecond or so, and may throw to abandon the search.
    Search(std::size_t bytes, std::function<void()> poll) : table_(bytes), poll_(std::move(poll)) {}

    // Forget everything, and play in this strain from now on.
    void start(int strain);

    // Whether the side on play can take `need` of the tricks left; if `first` is a card, by playing that one.
    Verdict can_take(const Position& position, int need, Cards first = 0);

    // The positions between tricks that have been looked at.
    std::uint64_t nodes() const { return nodes_; }

private:
    // `Place` is how many cards are in the trick, and `need` is for the side of `seat`, counting this trick.
    Verdict new_trick(int seat, int need);
    template <int Place>
    Verdict choose(int seat, int need, const Trick& trick);
    template <int Place>
    Verdict play(int seat, int need, const Trick& trick, Cards card);

    Hands hands_{};
    Shape shape_ = 0;
    Cards trumps_ = 0;
    int tricks_left_ = 0;
    Cards won_by_rank_ = 0;  // of the cards played, those that beat another of their suit in some line searched
    std::array<Hands, 14> good_leads_{};  // by tricks left and seat: the last lead that worked
    std::uint64_t nodes_ = 0;
    Table table_;
    std::function<void()> poll_;
};

}  // namespace bridge
