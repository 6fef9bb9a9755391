// The network of ordering.hpp in floating point, and how it learns from a sample.
#pragma once

#include <cmath>
#include <fstream>
#include <string>

#include "samples.hpp"

namespace bridge {

class Network {
public:
    explicit Network(std::mt19937& random) : weights_(CHOICES * ROWS) {
        for (Units& row : weights_)
            for (float& weight : row) weight = std::normal_distribution<float>(0, 0.05f)(random);
    }

    // One step of gradient descent. Returns the regret: how much more the top-rated card cost than the best.
    // Learning `by_pairs` finds its way from a random start; the expected cost is the true aim, and finishes the job.
    float learn(const Sample& sample, float rate, bool by_pairs) {
        const std::size_t size = sample.trials.size();
        const Trial& best = *std::min_element(sample.trials.begin(), sample.trials.end(), [](auto& a, auto& b) {
            return a.made != b.made ? a.made : a.nodes < b.nodes;
        });
        std::array<Sum, 13> sums;
        std::array<float, 13> costs, ratings, pushes{};
        for (std::size_t card = 0; card < size; ++card) {
            const Trial& trial = sample.trials[card];
            sums[card] = describe(sample, trial.card);
            ratings[card] = sums[card].rating();
            // A card that fails is paid for, and then so is one that makes.
            const float nodes = trial.made ? trial.nodes : 1.5f * trial.nodes + 1.3f * best.nodes;
            costs[card] = std::log(nodes + 2) + 0.05f * float((trial.made ? trial : best).ranks);
        }
        const std::size_t top = std::max_element(ratings.begin(), ratings.begin() + size) - ratings.begin();

        if (by_pairs) {
            for (std::size_t good = 0; good < size; ++good)
                for (std::size_t bad = 0; bad < size; ++bad) {
                    const float gain = std::max(0.0f, costs[bad] - costs[good]) / float(size);
                    const float push = gain / (1 + std::exp(ratings[good] - ratings[bad]));
                    pushes[good] += push, pushes[bad] -= push;
                }
        } else {
            float all_odds = 0, mean = 0;
            for (std::size_t card = 0; card < size; ++card)
                all_odds += pushes[card] = std::exp(ratings[card] - ratings[top]);
            for (std::size_t card = 0; card < size; ++card) mean += (pushes[card] /= all_odds) * costs[card];
            for (std::size_t card = 0; card < size; ++card) pushes[card] *= mean - costs[card];
        }
        rate *= std::pow((best.nodes + 2) / 30, 0.4f);  // Choices near the root are rare here, but count for more.
        for (std::size_t card = 0; card < size; ++card) sums[card].push(rate * pushes[card]);
        return costs[top] - *std::min_element(costs.begin(), costs.begin() + size);
    }

    void save(const std::string& folder) const {
        const char* const names[CHOICES] = {"lead_without_trumps", "lead_with_trumps", "follow", "ruff_or_discard"};
        for (int choice = 0; choice < CHOICES; ++choice) {
            std::ofstream file(folder + "/" + names[choice] + ".inc");
            file.exceptions(std::ios::failbit | std::ios::badbit);
            file << "// Written by training/solver. Rows as in features.hpp.\n";
            for (int row = 0; row < ROWS; ++row) {
                for (int unit = 0; unit < UNITS; ++unit)
                    file << (unit ? "," : "{{") << std::lround(SCALE * weights_[choice * ROWS + row][unit]);
                file << (row % 2 || row == ROWS - 1 ? "}},\n" : "}}, ");
            }
        }
    }

private:
    using Units = std::array<float, UNITS>;
    static constexpr float SCALE = 32;

    struct Sum {
        Units* weights;
        Units units;
        int rows[8], size;

        static float sign(int unit) { return unit < UNITS / 2 ? 1 : -1; }

        void add(int row) {
            rows[size++] = row;
            for (int unit = 0; unit < UNITS; ++unit) units[unit] += weights[row][unit];
        }

        float rating() const {
            float total = 0;
            for (int unit = 0; unit < UNITS; ++unit) total += sign(unit) * std::max(0.0f, units[unit]);
            return total;
        }

        void push(float step) const {
            Units change;
            for (int unit = 0; unit < UNITS; ++unit) change[unit] = units[unit] > 0 ? sign(unit) * step : 0;
            for (int index = 0; index < size; ++index)
                for (int unit = 0; unit < UNITS; ++unit) weights[rows[index]][unit] += change[unit];
        }
    };

    Sum describe(const Sample& sample, Cards card) {
        const auto& [hands, trick, seat] = sample.position;
        const Features features(hands, seat, count(trick.played), trick, trumps_in(sample.strain));
        Sum sum{&weights_[features.choice() * ROWS], {}, {}, 0};
        features.of_position(sample.need, sum);
        features.of_suit(whole_suit(suit_of(card)), sum);
        features.of_card(whole_suit(suit_of(card)), card, sum);
        return sum;
    }

    std::vector<Units> weights_;
};

}  // namespace bridge
