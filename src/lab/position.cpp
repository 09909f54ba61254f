#include "lab/position.h"

#include <algorithm>
#include <cmath>

#include "rope/frequencies.h"

namespace ropescope::lab {
namespace {

rope::Settings rope_settings(const Setup& setup, const Extension& extension) {
  rope::Settings settings{.theta = setup.theta, .rotated_dims = Count{2} * setup.rotated_pairs};
  switch (extension.method) {
    case Method::none:
      break;
    case Method::linear:
      settings.scaling = rope::Linear{.factor = extension.factor};
      break;
    case Method::ntk:
      settings.theta = rope::ntk_theta(setup.theta, settings.rotated_dims, extension.factor);
      break;
    case Method::yarn:
      settings.scaling = rope::Yarn{.factor = extension.factor, .original_tokens = training_tokens};
      break;
    case Method::abf:
      settings.theta = extension.raised_theta;
      break;
  }
  return settings;
}

Matrix rotations(const rope::Table& table, Index tokens) {
  Matrix result(tokens, head_dim);
  const View angles = result.view();
  for (Index token = 0; token < tokens; ++token) {
    std::fill_n(angles.row(token), head_pairs, 1.0F);  // an unrotated pair keeps cos 1 and sin 0
    Index pair = 0;
    for (const double inv_freq : table.inv_freq) {
      const double angle_rad = static_cast<double>(token) * inv_freq, gain = table.attention_factor;
      angles(token, pair) = static_cast<float>(gain * std::cos(angle_rad));
      angles(token, head_pairs + pair) = static_cast<float>(gain * std::sin(angle_rad));
      ++pair;
    }
  }
  return result;
}

// arXiv:1706.03762, section 3.5. Its frequencies are those of RoPE over the whole width.
Matrix sinusoids(double theta, Index tokens) {
  const rope::Table table = rope::table({.theta = theta, .rotated_dims = width}, tokens);
  Matrix result(tokens, width);
  const View added = result.view();
  for (Index token = 0; token < tokens; ++token) {
    Index column = 0;
    for (const double inv_freq : table.inv_freq) {
      const double angle_rad = static_cast<double>(token) * inv_freq;
      added(token, column++) = static_cast<float>(std::sin(angle_rad));
      added(token, column++) = static_cast<float>(std::cos(angle_rad));
    }
  }
  return result;
}

}  // namespace

PositionTables position_tables(const Setup& setup, const Extension& extension, Index tokens) {
  PositionTables tables;
  if (setup.position == Position::sinusoidal) tables.added = sinusoids(setup.theta, tokens);
  // The first two slopes that arXiv:2108.12409 gives eight heads. Its rule for two heads gives
  // 1/16 and 1/256, which barely tell 32 positions apart.
  if (setup.position == Position::alibi) tables.slopes = {0.5F, 0.25F};
  if (setup.position == Position::rope)
    tables.angles = rotations(rope::table(rope_settings(setup, extension), tokens), tokens);
  return tables;
}

}  // namespace ropescope::lab
