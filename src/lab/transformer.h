#pragma once

#include <span>
#include <vector>

#include "lab/attention.h"
#include "lab/weights.h"

namespace ropescope::lab {

// The forward and backward passes, over weights that must outlive it, for sequences of one length.
// It takes one sequence at a time, so that its activations stay in the first-level cache.
class Transformer {
 public:
  Transformer(const Kernels& kernels, const Setup& setup, const Extension& extension,
              std::span<const float> weights, Index tokens);

  void forward(const Sequence& sequence);

  // Of the last forward.
  Index predicted_digit(Index position) const;
  const Attention& attention(Index layer) const;

  // Returns the mean cross-entropy of the batch's questions, and writes its gradient.
  double backpropagate(std::span<const Sequence> batch, std::span<float> gradient);

 private:
  struct Layer {
    Matrix input, qkv, mixed;
    Attention attention;
    Matrix qkv_transposed, output_transposed;  // of the weights, for the backward pass
  };

  void embed(const Sequence& sequence);
  // Replaces the logits with their gradient, times `share`, and returns the summed loss.
  double cross_entropy(const Sequence& sequence, float share);
  void backward(const Sequence& sequence, const Tensors<float>& gradient);

  const Kernels* kernels_;
  Tensors<const float> weights_;
  PositionTables tables_;
  std::vector<Layer> layers_;
  Matrix residual_;  // on the way back, its gradient
  Matrix logits_, head_transposed_, mixed_gradient_, qkv_gradient_;
};

}  // namespace ropescope::lab
