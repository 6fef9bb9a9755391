#include "batch.hpp"

#include <atomic>
#include <chrono>
#include <future>
#include <string>
#include <system_error>

#include "questions.hpp"

namespace bridge {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds LISTENING_INTERVAL{50};
constexpr std::uint64_t UNSOLVED = ~std::uint64_t{0};

struct Stopped {};

// Tells every thread when the deadline has passed or the caller has been interrupted.
class Watch {
public:
    explicit Watch(const Limits& limits) : limits_(limits) {}

    void stop() { stopped_ = true; }

    bool should_stop(bool on_calling_thread) {
        const auto now = Clock::now();
        if (std::chrono::duration<double>(now - began_).count() >= limits_.seconds) stop();
        if (on_calling_thread && !stopped_ && now - listened_ >= LISTENING_INTERVAL) {
            listened_ = now;
            if (limits_.interrupted && limits_.interrupted()) stop();
        }
        return stopped_;
    }

private:
    const Limits& limits_;
    const Clock::time_point began_ = Clock::now();
    Clock::time_point listened_ = began_;
    std::atomic<bool> stopped_{false};
};

// Call `solve(search, problem, row)` for each problem. A thread takes `group` problems in a row at a time.
template <class Solve>
Answers run(std::size_t problems, std::size_t group, std::size_t width, std::uint64_t budget, const Limits& limits,
            Solve solve) {
    Answers answers{std::vector<std::uint8_t>(problems * width), std::vector<std::uint64_t>(problems, UNSOLVED)};
    Watch watch(limits);
    std::atomic<std::size_t> next{0};
    std::atomic<std::uint64_t> spent{0};
    const auto work = [&](bool on_calling_thread) {
        const auto poll = [&] {
            if (watch.should_stop(on_calling_thread)) throw Stopped{};
        };
        try {
            Search search(limits.bytes, poll);
            while (spent < budget) {
                const std::size_t first = next.fetch_add(group);
                if (first >= problems) break;
                poll();
                for (std::size_t problem = first; problem < std::min(first + group, problems); ++problem) {
                    const std::uint64_t before = search.nodes();
                    solve(search, problem, answers.values.data() + problem * width);
                    spent += answers.nodes[problem] = search.nodes() - before;
                }
            }
        } catch (const Stopped&) {
        } catch (...) {
            watch.stop();
            throw;
        }
    };

    std::vector<std::future<void>> helpers;
    try {
        while (int(helpers.size()) + 1 < limits.threads && (helpers.size() + 1) * group < problems)
            helpers.push_back(std::async(std::launch::async, work, false));
    } catch (const std::system_error&) {  // The system has no more threads: those we have will do.
    }
    work(true);
    for (auto& helper : helpers) {
        while (helper.wait_for(LISTENING_INTERVAL) != std::future_status::ready) watch.should_stop(true);
        helper.get();
    }

    std::size_t kept = 0;
    for (std::uint64_t total = 0; kept < problems && total < budget && answers.nodes[kept] != UNSOLVED; ++kept)
        total += answers.nodes[kept];
    answers.values.resize(kept * width);
    answers.nodes.resize(kept);
    return answers;
}

std::vector<Position> checked_positions(const std::vector<Layout>& layouts, int strain, int leader,
                                        const std::vector<int>& played) {
    std::vector<Position> positions;
    positions.reserve(layouts.size());
    for (const Layout& layout : layouts) positions.push_back(checked_position(layout, strain, leader, played));
    return positions;
}

}  // namespace

Answers solve_layouts(const std::vector<Layout>& layouts, int strain, int leader, const std::vector<int>& played,
                      Question question, int target, std::uint64_t budget, const Limits& limits) {
    const std::vector<Position> positions = checked_positions(layouts, strain, leader, played);
    if (positions.empty()) return {};
    const int turn = positions[0].turn;
    const Cards hand = positions[0].hands[turn];
    for (const Position& position : positions)
        require(position.hands[turn] == hand, "the hand on play is not the same in every layout");
    const int size = count(hand);
    const bool by_card = question == Question::CardTricks || question == Question::CardTargets;
    const std::size_t width = by_card ? count(positions[0].trick.legal(hand)) : 1;

    return run(positions.size(), 1, width, budget, limits, [&](Search& search, std::size_t index, std::uint8_t* row) {
        const Position& position = positions[index];
        search.start(strain);
        if (question == Question::Target) {
            *row = search.can_take(position, target);
        } else if (question == Question::CardTargets) {
            for_each_card(position, row, [&](Cards card) { return search.can_take(position, target, card); });
        } else {
            const int best = best_tricks(search, position, (size + 1) / 2, size);
            if (by_card)
                for_each_card(position, row, [&](Cards card) { return best_tricks(search, position, best, best, card); });
            else
                *row = std::uint8_t(best);
        }
    });
}

Answers solve_tables(const std::vector<Layout>& deals, const std::vector<int>& strains, const Limits& limits) {
    for (int strain : strains) require(0 <= strain && strain <= NOTRUMP, "there is no such strain");
    const std::vector<Position> positions = checked_positions(deals, NOTRUMP, 0, {});
    const auto solve = [&](Search& search, std::size_t index, std::uint8_t* row) {
        solve_strain(search, positions[index / strains.size()].hands, strains[index % strains.size()], row);
    };
    return run(deals.size() * strains.size(), 1, 4, UNSOLVED, limits, solve);
}

}  // namespace bridge
