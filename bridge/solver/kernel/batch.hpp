// Many problems at once, across threads. This is all that Python calls.
#pragma once

#include <functional>
#include <vector>

#include "position.hpp"

namespace bridge {

struct Limits {
    int threads = 1;
    std::size_t bytes = 256 << 20;  // for each thread
    double seconds = 1e9;
    std::function<bool()> interrupted;  // asked some twenty times a second, on the calling thread only
};

enum class Question {
    Tricks,      // one value: the most tricks for the side on play
    Target,      // one value: 1 if that side can take `target` tricks
    CardTricks,  // the same two, with a value for each legal card
    CardTargets,
};

// The answers to the problems, from the first on. They fall short if the time or the budget ran out.
struct Answers {
    std::vector<std::uint8_t> values;  // a row for each problem
    std::vector<std::uint64_t> nodes;
};

// Stops after the layout that brings the nodes searched up to `budget`. Nothing but a deadline or an interruption
// makes the answers, their number or their node counts depend on the threads.
Answers solve_layouts(const std::vector<Layout>& layouts, int strain, int leader, const std::vector<int>& played,
                      Question question, int target, std::uint64_t budget, const Limits& limits);

// A row for each deal and strain: the tricks with North, East, South and West as declarer.
Answers solve_tables(const std::vector<Layout>& deals, const std::vector<int>& strains, const Limits& limits);

}  // namespace bridge
