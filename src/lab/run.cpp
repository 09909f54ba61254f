#include "lab/run.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ropescope::lab {

Run::Run(const Kernels& kernels, const Setup& setup)
    : Run(kernels, setup, initial_weights(setup),
          {.steps = 800,
           .sequences = 8,
           .tokens = training_tokens,
           .peak_rate = 0.02,
           .data_seed = std::uint64_t{1000} + setup.seed}) {}

Run::Run(const Kernels& kernels, const Setup& setup, std::vector<float> weights,
         const Schedule& schedule)
    : kernels_(&kernels),
      setup_(setup),
      schedule_(schedule),
      data_(schedule.data_seed),
      weights_(std::move(weights)),
      mean_(weight_count(setup, schedule.tokens)),
      variance_(mean_.size()) {
  losses_.reserve(static_cast<std::size_t>(schedule.steps));
}

Run Run::fine_tuned(const Extension& extension) const {
  const Schedule schedule{.steps = 100,
                          .sequences = 2,
                          .tokens = std::lround(extension.factor * training_tokens),
                          .peak_rate = 0.01,
                          .data_seed = std::uint64_t{2000} + setup_.seed,
                          .extension = extension};
  return {*kernels_, setup_, weights_, schedule};
}

Transformer Run::transformer(const Extension& extension, Index tokens) const {
  return {*kernels_, setup_, extension, weights_, tokens};
}

// The rate rises over the first 5% of the steps, and falls linearly to 0.
AdamStep Run::next_adam_step() {
  const auto taken = static_cast<double>(losses_.size());
  const auto steps = static_cast<double>(schedule_.steps);
  const double warmth = std::min((taken + 1) / (0.05 * steps), 1.0);
  const double rate = schedule_.peak_rate * warmth * (1 - taken / steps);
  const auto unbiased = [&](double value, double beta) {
    return static_cast<float>(value / (1 - std::pow(beta, taken + 1)));
  };
  return {.step_size = unbiased(rate, AdamStep::beta1),
          .variance_scale = unbiased(1, AdamStep::beta2),
          .mean = mean_,
          .variance = variance_};
}

void Run::train(Index steps) {
  Transformer model = transformer(schedule_.extension, schedule_.tokens);
  std::vector<float> gradient(mean_.size());
  std::vector<Sequence> batch(static_cast<std::size_t>(schedule_.sequences));
  for (Index left = std::min(steps, steps_left()); left > 0; --left) {
    for (Sequence& sequence : batch) sequence = draw_sequence(data_, schedule_.tokens);
    const double loss = model.backpropagate(batch, gradient);
    kernels_->adam(std::span(weights_).first(gradient.size()), gradient, next_adam_step());
    losses_.push_back(loss);
  }
}

}  // namespace ropescope::lab
