// The transposition table.
#pragma once

#include <algorithm>
#include <vector>

#include "cards.hpp"

namespace bridge {

class Table {
public:
    struct Key { std::uint64_t shape; Cards live, odd, far; };
    explicit Table(std::size_t bytes) : limit_(bytes) { clear(); }

    void clear() {
        slots_.assign(256, Slot{});
        entries_.clear();
        used_ = 0;
    }

    // +1 if the leader's side is known to take `need` tricks, -1 if it is known not to, else 0.
    int find(const Key& key, int need, Cards& ranks) {
        const Slot& slot = slot_for(key.shape);
        for (const Entry *first = entries_.data() + slot.start, *entry = first + slot.size; entry-- != first;) {
            if (((entry->odd ^ key.odd) | (entry->far ^ key.far)) & entry->mask) continue;
            if (entry->least < need && entry->most >= need) continue;
            ranks = down_to_each(spread(entry->mask, key.live));
            return entry->least >= need ? 1 : -1;
        }
        return 0;
    }

    void store(const Key& key, int need, bool made, Cards ranks) {
        if (entries_.size() * sizeof(Entry) * 4 + slots_.size() * sizeof(Slot) * 3 > limit_) clear();
        if (2 * used_ > slots_.size()) {
            std::vector<Slot> old(slots_.size() * 2);
            old.swap(slots_);
            for (const Slot& slot : old)
                if (slot.shape) slot_for(slot.shape) = slot;
        }
        Slot& slot = slot_for(key.shape);
        if (!slot.shape) slot.shape = key.shape, ++used_;
        if (!(slot.size & (slot.size - 1))) {
            const std::size_t start = entries_.size();
            entries_.resize(start + std::max(1u, 2 * slot.size));
            std::copy_n(entries_.begin() + slot.start, slot.size, entries_.begin() + start);
            slot.start = std::uint32_t(start);
        }
        entries_[slot.start + slot.size++] = {squeeze(ranks, key.live), key.odd, key.far, made ? need : 0, made ? 13 : need - 1};
    }

private:
    struct Entry { Cards mask, odd, far; int least, most; };
    struct Slot { std::uint64_t shape; std::uint32_t start, size; };

    Slot& slot_for(std::uint64_t shape) {
        std::size_t place = shape * 0x9E3779B97F4A7C15 >> 38;
        for (;; ++place) {
            Slot& slot = slots_[place & (slots_.size() - 1)];
            if (slot.shape == shape || !slot.shape) return slot;
        }
    }

    std::vector<Slot> slots_;
    std::vector<Entry> entries_;
    std::size_t used_ = 0, limit_;
};

}  // namespace bridge
