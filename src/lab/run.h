#pragma once

#include <span>
#include <vector>

#include "lab/transformer.h"

namespace ropescope::lab {

// A model and its place in a training schedule.
class Run {
 public:
  Run(const Kernels& kernels, const Setup& setup);

  // A copy of the weights, at the start of a short schedule at the extended length.
  Run fine_tuned(const Extension& extension) const;

  // Stops early at the end of the schedule. The result does not depend on how steps are split.
  void train(Index steps);

  std::span<const double> losses() const { return losses_; }  // one for each step taken
  Index steps_left() const { return schedule_.steps - std::ssize(losses_); }
  const Setup& setup() const { return setup_; }

  // Reads this run's weights, so it must not outlive it.
  Transformer transformer(const Extension& extension, Index tokens) const;

 private:
  struct Schedule {
    Index steps = 0, sequences = 0, tokens = 0;
    double peak_rate = 0;
    std::uint64_t data_seed = 0;
    Extension extension = {};
  };

  Run(const Kernels& kernels, const Setup& setup, std::vector<float> weights,
      const Schedule& schedule);
  AdamStep next_adam_step();

  const Kernels* kernels_;
  Setup setup_;
  Schedule schedule_;
  Random data_;
  std::vector<float> weights_, mean_, variance_;
  std::vector<double> losses_;
};

}  // namespace ropescope::lab
