// What a verdict rests on. Whatever is not among its grounds could be changed, and the verdict would stand.
#pragma once

#include "cards.hpp"

namespace bridge {

// The card bits hold the ranks that mattered: in each suit, all down to the lowest that won a trick by being higher
// than another card. The cards below those are "small", and it is immaterial who holds which.
// The spare bits of the lanes hold the two kinds of fact below.
using Grounds = std::uint64_t;

// A trick in the suit was won because nobody else could follow, so even a small card there may be a winner.
constexpr Grounds won_by_length(int suit) { return Grounds{0x2000} << 16 * suit; }

// The seat won a trick.
constexpr Grounds won_by(int seat) { return Grounds{0x4000} << 16 * seat; }

// Whether the side on play gets the tricks it needs, and why. It fits in one register.
class Verdict {
public:
    Verdict(bool made, Grounds grounds) : bits_(grounds | (made ? MADE : 0)) {}
    bool made() const { return bits_ & MADE; }
    Grounds grounds() const { return bits_ & ~MADE; }

    // The same verdict as the other side sees it.
    Verdict reversed(bool reverse = true) const { return Verdict(bits_ ^ (reverse ? MADE : 0)); }
    Verdict with(Grounds more) const { return Verdict(bits_ | more); }

private:
    static constexpr std::uint64_t MADE = std::uint64_t{1} << 63;
    explicit Verdict(std::uint64_t bits) : bits_(bits) {}
    std::uint64_t bits_;
};

}  // namespace bridge
