// Choices met in real searches, with what each card would have cost.
#pragma once

#include <random>
#include <vector>

#include "ordering.hpp"
#include "questions.hpp"

namespace bridge {

struct Trial {
    Cards card;
    bool made;
    float nodes;  // to search it with an empty table
    int ranks;    // how many mattered: the fewer, the more positions the verdict serves
};

struct Sample {
    Position position;
    int strain, need;
    std::vector<Trial> trials;
};

// Walks down the trees that the search visits, more often into the costlier branches.
class Sampler {
public:
    explicit Sampler(unsigned seed) : random_(seed) {}

    std::vector<Sample> samples;

    // Deal a random ending, and walk the two searches that fix its value.
    void add_deal(int size) {
        std::vector<int> deck(52);
        for (int index = 0; index < 52; ++index) deck[index] = index;
        std::shuffle(deck.begin(), deck.end(), random_);
        Position position{{}, {}, 0};
        for (int index = 0; index < 4 * size; ++index) position.hands[index % 4] |= card_at(deck[index]);
        strain_ = int(random_() % 5);
        search_.start(strain_);
        const int tricks = best_tricks(search_, position, size / 2, size);
        walk(position, tricks, 1);
        walk(position, tricks + 1, 1);
    }

private:
    Trial trial(const Position& position, int need, Cards card) {
        search_.start(strain_);
        const std::uint64_t before = search_.nodes();
        const Verdict verdict = search_.can_take(position, need, card);
        const Hands& hands = position.hands;
        const int ranks =
            count(verdict.grounds() & (hands[0] | hands[1] | hands[2] | hands[3] | position.trick.winning));
        return {card, verdict.made(), float(search_.nodes() - before), ranks};
    }

    void walk(const Position& position, int need, double walkers) {
        const auto& [hands, trick, seat] = position;
        const int left = count(hands[seat]), place = count(trick.played);
        if (need <= 0 || need > left || left < 3) return;
        if (place == 0 && left < 8 && trial(position, need, 0).nodes <= 1) return;

        Sample sample{position, strain_, need, {}};
        Cards cards =
            tops_of_equals(trick.legal(hands[seat]), hands[0] | hands[1] | hands[2] | hands[3] | trick.winning);
        const bool is_forced = count(cards) == 1;
        const Order order(hands, seat, place, trick, trumps_in(strain_), need, cards, 0);
        std::size_t searched = 0;  // The search stops at the first card that makes.
        double all_nodes = 0;
        for (bool made = false; cards; cards ^= sample.trials.back().card) {
            sample.trials.push_back(is_forced ? Trial{cards, false, 1, 0} : trial(position, need, order.next(cards)));
            if (made) continue;
            ++searched, all_nodes += sample.trials.back().nodes + 0.01;
            made = sample.trials.back().made;
        }
        if (sample.trials[searched - 1].made) samples.push_back(sample);

        // Walkers multiply on the way down, where samples are cheaper.
        walkers *= left > 10 ? 1.25 : left > 7 ? 1.15 : left > 5 ? 1.05 : 0.95;
        double share = std::uniform_real_distribution<>()(random_);
        for (std::size_t index = 0; index < searched; ++index) {
            share += walkers * (sample.trials[index].nodes + 0.01) / all_nodes;
            if (share >= 1) walk_after(position, need, sample.trials[index].card, int(share));
            share -= int(share);
        }
    }

    void walk_after(Position position, int need, Cards card, int walkers) {
        auto& [hands, trick, turn] = position;
        const int seat = turn, to_prevent = count(hands[seat]) - need + 1;
        hands[seat] ^= card;
        trick = trick.led ? trick.with(card, seat, trumps_in(strain_)) : Trick::led_with(card, seat);
        turn = lho(seat);
        if (count(trick.played) < 4) return walk(position, to_prevent, walkers);
        turn = trick.winner, trick = {};
        walk(position, ((turn ^ seat) & 1 ? to_prevent : need) - 1, walkers);
    }

    std::mt19937 random_;
    Search search_{256 << 20, [] {}};
    int strain_ = NOTRUMP;
};

}  // namespace bridge
