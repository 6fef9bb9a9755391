// The transposition table: verdicts between tricks, each kept with only the ranks that mattered (partition search).
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "grounds.hpp"
#include "lengths.hpp"

namespace bridge {

// A hash table finds the list of entries for a leader and a shape. An entry fits any position of that shape in
// which the same hands hold the highest few live cards of each suit, whatever those cards' real ranks are.
class Table {
public:
    struct Key {
        Key(const Hands& hands, Shape shape, int leader)
            : list(list_key(shape, leader)),
              live(hands[0] | hands[1] | hands[2] | hands[3]),
              east_or_west(squeeze(hands[1] | hands[3], live)),
              south_or_west(squeeze(hands[2] | hands[3], live)) {}

        std::uint64_t list;
        Cards live, east_or_west, south_or_west;
    };

    // When it would outgrow `bytes`, the table starts afresh.
    explicit Table(std::size_t bytes)
        : most_entries_(bytes / 2 / sizeof(Entry)), most_lists_(bytes / 8 / sizeof(List)) {
        clear();
    }

    void clear() {
        lists_.assign(FIRST_LISTS, List{});
        last_list_ = FIRST_LISTS - 1;
        lists_used_ = entries_used_ = 0;
    }

    void prefetch([[maybe_unused]] Shape shape, [[maybe_unused]] int leader) const {
#ifdef __GNUC__
        __builtin_prefetch(&lists_[hash(list_key(shape, leader)) & last_list_]);
#endif
    }

    std::optional<Verdict> find(const Key& key, int need) {
        const List& list = list_for(key.list);
        const Entry* const oldest = entries_.data() + list.start;
        for (const Entry* entry = oldest + list.size; entry != oldest;) {
            --entry;
            if (((entry->east_or_west ^ key.east_or_west) | (entry->south_or_west ^ key.south_or_west)) & entry->ranks)
                continue;
            const int tricks = int(entry->east_or_west >> TRICKS_AT);
            const bool made = entry->south_or_west >> 63;
            if (made ? tricks < need : tricks > need) continue;
            return Verdict(made, down_to_each(spread(entry->ranks, key.live)) | unpack_facts(entry->south_or_west));
        }
        return std::nullopt;
    }

    void store(const Key& key, int need, Verdict verdict) {
        List& list = list_with_room(key.list);
        entries_[list.start + list.size++] = {
            squeeze(verdict.grounds(), key.live),
            key.east_or_west | std::uint64_t(need) << TRICKS_AT,
            key.south_or_west | pack_facts(verdict.grounds()) | std::uint64_t(verdict.made()) << 63,
        };
    }

private:
    // A bit for each live card. Above those 52 bits ride the tricks needed, the verdict and its other grounds.
    struct Entry {
        std::uint64_t ranks, east_or_west, south_or_west;
    };
    struct List {
        std::uint64_t key;
        std::uint32_t start, size;
    };
    static constexpr std::size_t FIRST_LISTS = 256;
    static constexpr int TRICKS_AT = 52;

    // Each multiplication moves the four lanes' pairs of spare bits at once, and no two of its terms overlap.
    static std::uint64_t pack_facts(Grounds grounds) {
        return ((grounds >> 13 & ACES * 3) * 0x0000040010004001 >> 42 & 255) << 52;
    }
    static Grounds unpack_facts(std::uint64_t word) {
        return ((word >> 52 & 255) * 0x0000040010004001 & ACES * 3) << 13;
    }

    // The last length follows from the other fifteen, so its place is free for the leader.
    static std::uint64_t list_key(Shape shape, int leader) { return shape << 4 | Shape(leader + 1); }
    static std::size_t hash(std::uint64_t key) { return std::size_t(key * 0x9E3779B97F4A7C15 >> 36); }

    List& list_for(std::uint64_t key) {
        for (std::size_t place = hash(key);; ++place) {
            List& list = lists_[place & last_list_];
            if (list.key == key || !list.key) return list;
        }
    }

    // A list's room is a power of two. A full one moves to the end of the entries, with twice as much.
    List& list_with_room(std::uint64_t key) {
        if (2 * lists_used_ > last_list_) grow_lists();
        List& list = list_for(key);
        if (list.size & (list.size - 1)) return list;
        const std::size_t end = entries_used_ + std::max(1u, 2 * list.size);
        if (end > most_entries_) return clear(), list_with_room(key);
        if (end > entries_.size()) {
            const std::size_t size = std::min(2 * end + FIRST_LISTS, most_entries_);
            if (size > entries_.capacity()) entries_.reserve(2 * size > most_entries_ ? most_entries_ : size);
            entries_.resize(size);
        }
        std::copy_n(entries_.data() + list.start, list.size, entries_.data() + entries_used_);
        lists_used_ += !list.key;
        list = {key, std::uint32_t(entries_used_), list.size};
        entries_used_ = end;
        return list;
    }

    void grow_lists() {
        if (2 * lists_.size() > most_lists_) return clear();
        const std::vector<List> old = lists_;
        lists_.assign(2 * old.size(), List{});
        last_list_ = lists_.size() - 1;
        for (const List& list : old)
            if (list.key) list_for(list.key) = list;
    }

    std::vector<List> lists_;
    std::vector<Entry> entries_;
    std::size_t last_list_ = 0, lists_used_ = 0, entries_used_ = 0;
    const std::size_t most_entries_, most_lists_;
};

}  // namespace bridge
