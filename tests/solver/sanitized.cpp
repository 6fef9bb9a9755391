// Drives the kernel under the sanitizers (.ci/sanitize), checking its answers against plain minimax.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <random>

#include "batch.hpp"

using namespace bridge;

namespace {

constexpr std::uint64_t NO_BUDGET = ~std::uint64_t{0};
std::mt19937 rng(1);

void check(bool fact, const char* what) {
    if (fact) return;
    std::fprintf(stderr, "failed: %s\n", what);
    std::exit(1);
}

// Some deals come from a short pack, for long suits and voids.
Layout deal(int size) {
    std::vector<int> pack(std::max(4 * size, 13 * int(1 + rng() % 4)));
    std::iota(pack.begin(), pack.end(), 0);
    std::shuffle(pack.begin(), pack.end(), rng);
    Layout layout{};
    for (int index = 0; index < 4 * size; ++index) layout[index % 4] |= std::uint64_t{1} << pack[index];
    return layout;
}

std::vector<int> legal(std::uint64_t hand, const std::vector<int>& played) {
    const std::uint64_t following = played.empty() ? 0 : hand & std::uint64_t{0x1FFF} << played[0] / 13 * 13;
    std::vector<int> cards;
    for (int card = 51; card >= 0; --card)
        if ((following ? following : hand) >> card & 1) cards.push_back(card);
    return cards;
}

// North-South's tricks.
int minimax(Layout hands, int strain, int leader, std::vector<int> played) {
    if (played.size() == 4) {
        const auto power = [&](int card) {
            return card + (card / 13 == strain ? 200 : card / 13 == played[0] / 13 ? 100 : 0);
        };
        const auto best =
            std::max_element(played.begin(), played.end(), [&](int a, int b) { return power(a) < power(b); });
        const int winner = (leader + int(best - played.begin())) % 4;
        return (winner % 2 == 0) + (hands[0] ? minimax(hands, strain, winner, {}) : 0);
    }
    const int seat = (leader + int(played.size())) % 4;
    int value = seat % 2 ? 13 : 0;
    for (int card : legal(hands[seat], played)) {
        hands[seat] ^= std::uint64_t{1} << card, played.push_back(card);
        const int tricks = minimax(hands, strain, leader, played);
        value = seat % 2 ? std::min(value, tricks) : std::max(value, tricks);
        hands[seat] ^= std::uint64_t{1} << card, played.pop_back();
    }
    return value;
}

void small_endings() {
    for (int round = 0; round < 400; ++round) {
        const int size = 1 + round % 3 + (round % 40 == 2), strain = int(rng() % 5), leader = int(rng() % 4);
        Layout hands = deal(size);
        std::vector<int> played;
        int seat = leader;
        for (int more = int(rng() % 4); more; --more, seat = lho(seat)) {
            const std::vector<int> cards = legal(hands[seat], played);
            played.push_back(cards[rng() % cards.size()]);
            hands[seat] ^= std::uint64_t{1} << played.back();
        }
        const int north_south = minimax(hands, strain, leader, played),
                  best = seat % 2 ? size - north_south : north_south;
        for (int question = 0; question < 4; ++question) {
            const int target = int(rng() % 7) - 1;
            const auto values =
                solve_layouts({hands}, strain, leader, played, Question(question), target, NO_BUDGET, {}).values;
            const int expected = question % 2 ? best >= target : best;
            check(*std::max_element(values.begin(), values.end()) == expected, "agrees with minimax");
        }
    }
}

void tables_in_little_memory() {
    std::vector<Layout> deals{deal(0), {0x1FFF, 0x1FFFull << 13, 0x1FFFull << 26, 0x1FFFull << 39}};
    for (int size : {7, 8, 9, 10, 10, 11, 12, 13}) deals.push_back(deal(size));
    const Answers roomy = solve_tables(deals, {0, 3, NOTRUMP}, {});
    const Answers cramped = solve_tables(deals, {0, 3, NOTRUMP}, {2, 1 << 19, 1e9, {}});
    check(roomy.values == cramped.values, "memory does not change an answer");
    check(roomy.nodes != cramped.nodes, "the small table filled up");
}

void batches_and_stops() {
    const std::vector<Layout> layouts(300, deal(7));
    const auto solve = [&](int threads) {
        return solve_layouts(layouts, 1, 0, {}, Question::CardTricks, 0, 3000, {threads, 1 << 20, 1e9, {}}).nodes;
    };
    check(solve(1) == solve(5), "threads do not change the nodes");
    const std::vector<Layout> deals(2000, deal(13));
    check(solve_tables(deals, {0, NOTRUMP}, {3, 1 << 20, 0.05, {}}).nodes.size() < 4000, "a deadline stops it");
    check(solve_tables(deals, {0, NOTRUMP}, {3, 1 << 20, 1e9, [] { return true; }}).nodes.size() < 4000,
          "so does a signal");
}

void impossible_positions() {
    int refused = 0;
    for (int round = 0; round < 2000; ++round) {
        Layout hands = deal(int(rng() % 4));
        if (rng() % 2) hands[rng() % 4] ^= std::uint64_t{1} << rng() % 64;
        std::vector<int> played(rng() % 2 ? 0 : rng() % 6);
        for (int& card : played) card = int(rng() % 70) - 5;
        try {
            solve_layouts({hands}, int(rng() % 7) - 1, int(rng() % 6) - 1, played, Question::CardTricks, 0, NO_BUDGET,
                          {});
        } catch (const std::invalid_argument&) {
            ++refused;
        }
    }
    check(1000 < refused && refused < 2000, "impossible positions are refused, and only those");
}

}  // namespace

int main() {
    small_endings();
    tables_in_little_memory();
    batches_and_stops();
    impossible_positions();
}
