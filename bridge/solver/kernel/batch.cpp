#include "batch.hpp"

#include <atomic>
#include <chrono>
#include <future>
#include <mutex>
#include <numeric>
#include <system_error>
#include <tuple>
#include <utility>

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

// The problems in the order of solving. One thread solves a `group` in a row, starting with an empty table.
// A `wave` is a whole number of groups, and the order differs from the caller's only within a wave.
struct Plan {
    std::vector<std::size_t> order;
    std::size_t group = 1, wave = 1;

    explicit Plan(std::size_t problems) : order(problems) { std::iota(order.begin(), order.end(), 0); }
};

// Layouts of one shape have many endings in common, so they are brought together to share a table.
// The longer a layout takes, the smaller the wave, so that little is wasted when the budget or the time runs out.
Plan plan_layouts(const std::vector<Position>& positions, int tricks_left) {
    Plan plan(positions.size());
    const std::size_t wave = std::min(positions.size(), std::size_t{1024} >> 2 * std::clamp(tricks_left - 8, 0, 5));
    plan.group = std::min<std::size_t>((wave + 7) / 8, 32);
    plan.wave = (wave + plan.group - 1) / plan.group * plan.group;
    std::vector<std::tuple<std::size_t, Shape, Hands, std::size_t>> keys;
    for (std::size_t index : plan.order)
        keys.emplace_back(index / plan.wave, shape_of(positions[index].hands), positions[index].hands, index);
    std::sort(keys.begin(), keys.end());
    for (std::size_t place = 0; place < keys.size(); ++place) plan.order[place] = std::get<3>(keys[place]);
    return plan;
}

// Call `solve(search, problem, is_first_in_group, row)` for each problem.
template <class Solve>
Answers run(const Plan& plan, std::size_t width, std::uint64_t budget, const Limits& limits, Solve solve) {
    const std::size_t problems = plan.order.size();
    Answers answers{std::vector<std::uint8_t>(problems * width), std::vector<std::uint64_t>(problems, UNSOLVED)};
    Watch watch(limits);
    std::mutex mutex;
    std::size_t next = 0;
    std::atomic<std::uint64_t> spent{0};
    const auto take_group = [&] {
        const std::lock_guard<std::mutex> lock(mutex);
        if (next % plan.wave == 0 && spent >= budget) return problems;
        return std::exchange(next, next + plan.group);
    };
    const auto work = [&](bool on_calling_thread) {
        const auto poll = [&] {
            if (watch.should_stop(on_calling_thread)) throw Stopped{};
        };
        try {
            Search search(limits.bytes, poll);
            for (std::size_t first; (first = take_group()) < problems;) {
                poll();
                for (std::size_t place = first; place < std::min(first + plan.group, problems); ++place) {
                    const std::size_t problem = plan.order[place];
                    const std::uint64_t before = search.nodes();
                    solve(search, problem, place == first, answers.values.data() + problem * width);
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
        while (int(helpers.size()) + 1 < limits.threads && (helpers.size() + 1) * plan.group < problems)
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

    const auto solve = [&](Search& search, std::size_t index, bool is_first_in_group, std::uint8_t* row) {
        const Position& position = positions[index];
        if (is_first_in_group) search.start(strain);
        if (question == Question::Target) {
            *row = search.can_take(position, target).made();
        } else if (question == Question::CardTargets) {
            for_each_card(position, row, [&](Cards card) { return search.can_take(position, target, card).made(); });
        } else {
            const int best = best_tricks(search, position, guess_tricks(position, strain), size);
            if (by_card)
                for_each_card(position, row,
                              [&](Cards card) { return best_tricks(search, position, best, best, card); });
            else
                *row = std::uint8_t(best);
        }
    };
    return run(plan_layouts(positions, size), width, budget, limits, solve);
}

Answers solve_tables(const std::vector<Layout>& deals, const std::vector<int>& strains, const Limits& limits) {
    for (int strain : strains) require(0 <= strain && strain <= NOTRUMP, "there is no such strain");
    const std::vector<Position> positions = checked_positions(deals, NOTRUMP, 0, {});
    const auto solve = [&](Search& search, std::size_t index, bool, std::uint8_t* row) {
        solve_strain(search, positions[index / strains.size()].hands, strains[index % strains.size()], row);
    };
    return run(Plan(deals.size() * strains.size()), 4, UNSOLVED, limits, solve);
}

}  // namespace bridge
