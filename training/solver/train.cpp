// Fits the weights that order the solver's moves. docs/solver.md says how to run it.
#include <cstdio>
#include <cstdlib>

#include "network.hpp"

using namespace bridge;

constexpr int EPOCHS = 8;
constexpr float RATE = 0.025f;

int main(int argc, char** argv) {
    if (argc != 4) return std::fputs("usage: train FOLDER DEALS SEED\n", stderr), 2;
    const int deals = std::atoi(argv[2]), seed = std::atoi(argv[3]);
    std::mt19937 random(seed);

    Sampler sampler(seed);
    for (int deal = 0; deal < deals; ++deal) {
        int size = 8;  // Each further card makes a deal about four times as dear, and a third as frequent.
        while (size < 13 && random() % 3 == 0) ++size;
        sampler.add_deal(size);
    }
    std::vector<Sample>& samples = sampler.samples;

    Network network(random);
    for (int epoch = 0; epoch < EPOCHS; ++epoch) {
        std::shuffle(samples.begin(), samples.end(), random);
        double regret = 0;
        for (std::size_t index = 0; index < samples.size(); ++index) {
            const float done = (float(epoch) + float(index) / float(samples.size())) / EPOCHS;
            regret += network.learn(samples[index], RATE * (1 - done), epoch == 0);
        }
        std::printf("%zu samples, epoch %d: regret %.4f\n", samples.size(), epoch + 1, regret / double(samples.size()));
    }
    network.save(argv[1]);
}
