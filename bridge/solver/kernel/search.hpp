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
    bool can_take(const Position& position, int need, Cards first = 0);

    std::uint64_t nodes() const { return nodes_; }

private:
    struct Verdict {
        bool made;
        Cards ranks;
    };

    Verdict new_trick(int seat, int need);
    template <int Place>
    Verdict choose(int seat, int need, const Trick& trick, Cards allowed);
    template <int Place>
    Verdict play(int seat, int need, const Trick& trick, Cards card);

    Hands hands_{};
    std::uint64_t shape_ = 0;
    Cards trumps_ = 0;
    int left_ = 0;
    std::uint64_t nodes_ = 0;
    Table table_;
    std::function<void()> poll_;
};

}  // namespace bridge
