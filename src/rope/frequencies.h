#pragma once

// RoPE (arXiv:2104.09864) and its scaling methods, as transformers 5.17 computes them in
// modeling_rope_utils.py.

#include <optional>
#include <variant>
#include <vector>

#include "base/count.h"

namespace ropescope::rope {

struct Unscaled {
  bool operator==(const Unscaled&) const = default;
};

struct Linear {  // arXiv:2306.15595
  double factor = 1;
  bool operator==(const Linear&) const = default;
};

struct Dynamic {  // NTK-aware scaling that grows with the context
  double factor = 1;
  Count max_tokens = 1;
  std::optional<double> alpha = {};  // Hunyuan: a fixed stretch, whatever the context
  bool operator==(const Dynamic&) const = default;
};

struct Yarn {  // arXiv:2309.00071
  double factor = 1;
  Count original_tokens = 1;
  double beta_fast = 32, beta_slow = 1;
  bool truncate = true;
  std::optional<double> attention_factor = {}, mscale = {}, mscale_all_dim = {};
  bool operator==(const Yarn&) const = default;
};

struct Llama3 {
  double factor = 1;
  Count original_tokens = 1;
  double low_freq_factor = 1, high_freq_factor = 4;
  bool operator==(const Llama3&) const = default;
};

struct LongRope {  // arXiv:2402.13753
  double factor = 1;
  Count original_tokens = 1;
  std::vector<double> short_factor = {}, long_factor = {};  // one for each pair
  std::optional<double> attention_factor = {}, short_mscale = {}, long_mscale = {};
  bool operator==(const LongRope&) const = default;
};

struct Proportional {  // the table spans the whole head, and only its fastest pairs turn
  double factor = 1;
  Count turning_pairs = 0;
  bool operator==(const Proportional&) const = default;
};

using Scaling = std::variant<Unscaled, Linear, Dynamic, Yarn, Llama3, LongRope, Proportional>;

struct Settings {
  double theta = 10'000;
  Count rotated_dims = 0;
  Scaling scaling = {};
  Count unrotated_dims = 0;     // the rest of a query head
  bool scales_softmax = false;  // latent attention applies mscale_all_dim to the scores
  bool operator==(const Settings&) const = default;
};

struct Table {
  std::vector<double> inv_freq;     // radians a position, for each pair
  double attention_factor = 1;      // multiplies cos and sin
  double softmax_scale_factor = 1;  // multiplies the scores besides
};

// The context matters only to Dynamic and LongRope.
Table table(const Settings& settings, Count context_tokens);

// The base that keeps pair 0 and slows the last pair by exactly `factor`.
double ntk_theta(double theta, Count rotated_dims, double factor);

double wavelength_tokens(double inv_freq);

// Among the pairs that turn; 0 if none does.
double slowest_wavelength_tokens(const Table& table);

}  // namespace ropescope::rope
