#include "rope/frequencies.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ropescope::rope {
namespace {

constexpr double turn_rad = 2 * std::numbers::pi;

std::vector<double> unscaled(double theta, Count rotated_dims) {
  // An odd width still gets its last pair, as arange(0, d, 2) gives it one.
  std::vector<double> inv_freq(static_cast<std::size_t>(divide_up(rotated_dims, 2)));
  for (std::size_t pair = 0; pair < inv_freq.size(); ++pair)
    inv_freq[pair] = std::pow(theta, -2 * static_cast<double>(pair) / real(rotated_dims));
  return inv_freq;
}

double blended(double inv_freq, double factor, double stretched_share) {
  return inv_freq * (1 - stretched_share + stretched_share / factor);
}

double yarn_magnitude(double factor, double mscale) {
  return factor <= 1 ? 1 : 1 + 0.1 * mscale * std::log(factor);
}

struct Scale {
  const Settings& settings;
  Count context_tokens;
  Table& table;

  void operator()(const Unscaled& /*scaling*/) const {}

  void operator()(const Linear& linear) const {
    for (double& inv_freq : table.inv_freq) inv_freq /= linear.factor;
  }

  void operator()(const Dynamic& dynamic) const {
    const double lengths = std::max(real(context_tokens) / real(dynamic.max_tokens), 1.0);
    const double stretch = dynamic.alpha.value_or(dynamic.factor * (lengths - 1) + 1);
    const double theta = ntk_theta(settings.theta, settings.rotated_dims, stretch);
    table.inv_freq = unscaled(theta, settings.rotated_dims);
  }

  // The ramp is linear in the pair index, as in every engine; the paper's is linear in turns.
  void operator()(const Yarn& yarn) const {
    const double dims = real(settings.rotated_dims);
    const auto pair_with_turns = [&](double turns) {
      return dims * std::log(real(yarn.original_tokens) / (turn_rad * turns)) /
             (2 * std::log(settings.theta));
    };
    double low = pair_with_turns(yarn.beta_fast), high = pair_with_turns(yarn.beta_slow);
    low = std::max(yarn.truncate ? std::floor(low) : low, 0.0);
    high = std::min(yarn.truncate ? std::ceil(high) : high, dims - 1);
    if (low == high) high += 0.001;
    for (std::size_t pair = 0; pair < table.inv_freq.size(); ++pair) {
      const double ramp = std::clamp((static_cast<double>(pair) - low) / (high - low), 0.0, 1.0);
      table.inv_freq[pair] = blended(table.inv_freq[pair], yarn.factor, ramp);
    }

    const double mscale = yarn.mscale.value_or(0), all_dim = yarn.mscale_all_dim.value_or(0);
    const double all_dim_magnitude = yarn_magnitude(yarn.factor, all_dim);
    table.attention_factor = yarn.attention_factor.value_or(
        mscale != 0 && all_dim != 0 ? yarn_magnitude(yarn.factor, mscale) / all_dim_magnitude
                                    : yarn_magnitude(yarn.factor, 1));
    if (settings.scales_softmax) table.softmax_scale_factor = all_dim_magnitude * all_dim_magnitude;
  }

  void operator()(const Llama3& llama3) const {
    const double low = llama3.low_freq_factor, high = llama3.high_freq_factor;
    for (double& inv_freq : table.inv_freq) {
      const double turns = real(llama3.original_tokens) * inv_freq / turn_rad;
      double kept = turns < low ? 0 : 1;
      if (high > low) kept = std::clamp((turns - low) / (high - low), 0.0, 1.0);
      inv_freq = blended(inv_freq, llama3.factor, 1 - kept);
    }
  }

  void operator()(const LongRope& long_rope) const {
    const bool is_long = context_tokens > long_rope.original_tokens;
    const std::vector<double>& factors = is_long ? long_rope.long_factor : long_rope.short_factor;
    for (std::size_t pair = 0; pair < std::min(factors.size(), table.inv_freq.size()); ++pair)
      table.inv_freq[pair] /= factors[pair];

    const double derived =
        long_rope.factor <= 1
            ? 1
            : std::sqrt(1 + std::log(long_rope.factor) / std::log(real(long_rope.original_tokens)));
    table.attention_factor = (is_long ? long_rope.long_mscale : long_rope.short_mscale)
                                 .value_or(long_rope.attention_factor.value_or(derived));
  }

  void operator()(const Proportional& proportional) const {
    Count pair = 0;
    for (double& inv_freq : table.inv_freq)
      inv_freq = pair++ < proportional.turning_pairs ? inv_freq / proportional.factor : 0;
  }
};

}  // namespace

Table table(const Settings& settings, Count context_tokens) {
  Table result{.inv_freq = unscaled(settings.theta, settings.rotated_dims)};
  std::visit(Scale{settings, context_tokens, result}, settings.scaling);
  return result;
}

double ntk_theta(double theta, Count rotated_dims, double factor) {
  if (rotated_dims <= 2) return theta;  // the only pair is pair 0, which no base moves
  return theta * std::pow(factor, real(rotated_dims) / real(rotated_dims - 2));
}

double wavelength_tokens(double inv_freq) { return turn_rad / inv_freq; }

double slowest_wavelength_tokens(const Table& table) {
  double slowest = 0;
  for (const double inv_freq : table.inv_freq)
    if (inv_freq > 0) slowest = std::max(slowest, wavelength_tokens(inv_freq));
  return slowest;
}

}  // namespace ropescope::rope
