#include "lab/transformer.h"

#include <algorithm>
#include <cmath>

namespace ropescope::lab {
namespace {

void add_row(float* __restrict to, const float* __restrict from) {
  for (Index column = 0; column < width; ++column) to[column] += from[column];
}

Index question_count(std::span<const Sequence> batch) {
  Index count = 0;
  for (const Sequence& sequence : batch)
    for (const Token& token : sequence) count += token.question ? 1 : 0;
  return count;
}

}  // namespace

Transformer::Transformer(const Kernels& kernels, const Setup& setup, const Extension& extension,
                         std::span<const float> weights, Index tokens)
    : kernels_(&kernels),
      weights_(weights, setup.layers),
      tables_(position_tables(setup, extension, padded(tokens))),
      residual_(padded(tokens), width),
      logits_(padded(tokens), logit_columns),
      head_transposed_(logit_columns, width),
      mixed_gradient_(padded(tokens), width),
      qkv_gradient_(padded(tokens), 3 * width) {
  const Index rows = padded(tokens);
  for (Index layer = 0; layer < setup.layers; ++layer) {
    layers_.push_back({.input = Matrix(rows, width),
                       .qkv = Matrix(rows, 3 * width),
                       .mixed = Matrix(rows, width),
                       .attention = Attention(kernels, rows),
                       .qkv_transposed = Matrix(3 * width, width),
                       .output_transposed = Matrix(width, width)});
  }
}

// Rows of padding stay at zero. They come last, so the causal mask hides them from every token.
void Transformer::embed(const Sequence& sequence) {
  std::ranges::fill(residual_.values(), 0.0F);
  const ConstView added = weights_.positions.rows > 0 ? weights_.positions : tables_.added.view();
  Index position = 0;
  for (const Token& token : sequence) {
    float* const row = residual_.view().row(position);
    add_row(row, weights_.tags.row(token.tag));
    add_row(row, weights_.digits.row(token.digit));
    if (added.rows > 0) add_row(row, added.row(position));
    ++position;
  }
}

void Transformer::forward(const Sequence& sequence) {
  const Kernels& kernels = *kernels_;
  embed(sequence);
  for (std::size_t index = 0; index < layers_.size(); ++index) {
    Layer& layer = layers_[index];
    const auto& weights = weights_.layers[index];
    std::ranges::copy(residual_.values(), layer.input.values().begin());
    kernels.multiply(layer.qkv.view(), layer.input.view(), weights.qkv, Write::replace);
    layer.attention.forward(layer.mixed.view(), layer.qkv.view(), tables_);
    kernels.multiply(residual_.view(), layer.mixed.view(), weights.output, Write::add);
  }
  kernels.multiply(logits_.view(), residual_.view(), weights_.head, Write::replace);
}

Index Transformer::predicted_digit(Index position) const {
  const float* const logits = logits_.view().row(position);
  return std::max_element(logits, logits + digit_count) - logits;
}

const Attention& Transformer::attention(Index layer) const {
  return layers_[static_cast<std::size_t>(layer)].attention;
}

double Transformer::cross_entropy(const Sequence& sequence, float share) {
  const View logits = logits_.view();
  double loss = 0;
  for (Index position = 0; position < logits.rows; ++position) {
    const std::span<float> row(logits.row(position), digit_count);
    const auto at = static_cast<std::size_t>(position);
    const std::optional<Question> question =
        at < sequence.size() ? sequence[at].question : std::nullopt;
    if (!question) {
      std::ranges::fill(row, 0.0F);
      continue;
    }
    float& answer = logits(position, question->answer);
    const float highest = std::ranges::max(row), shortfall = highest - answer;
    float sum = 0;
    for (float& logit : row) {
      logit = std::exp(logit - highest);
      sum += logit;
    }
    loss += static_cast<double>(shortfall + std::log(sum));
    for (float& logit : row) logit *= share / sum;
    answer -= share;
  }
  return loss;
}

void Transformer::backward(const Sequence& sequence, const Tensors<float>& gradient) {
  const Kernels& kernels = *kernels_;
  const View residual = residual_.view();
  kernels.multiply_transposed(gradient.head, residual, logits_.view(), Write::add);
  kernels.multiply(residual, logits_.view(), head_transposed_.view(), Write::replace);
  for (std::size_t index = layers_.size(); index-- > 0;) {
    Layer& layer = layers_[index];
    const auto& of_layer = gradient.layers[index];
    const View mixed = mixed_gradient_.view(), qkv = qkv_gradient_.view();
    kernels.multiply_transposed(of_layer.output, layer.mixed.view(), residual, Write::add);
    kernels.multiply(mixed, residual, layer.output_transposed.view(), Write::replace);
    layer.attention.backward(qkv, mixed, layer.qkv.view(), tables_);
    kernels.multiply_transposed(of_layer.qkv, layer.input.view(), qkv, Write::add);
    kernels.multiply(residual, qkv, layer.qkv_transposed.view(), Write::add);
  }
  Index position = 0;
  for (const Token& token : sequence) {
    const float* const row = residual.row(position);
    add_row(gradient.tags.row(token.tag), row);
    add_row(gradient.digits.row(token.digit), row);
    if (gradient.positions.rows > 0) add_row(gradient.positions.row(position), row);
    ++position;
  }
}

double Transformer::backpropagate(std::span<const Sequence> batch, std::span<float> gradient) {
  kernels_->transpose(head_transposed_.view(), weights_.head);
  for (std::size_t index = 0; index < layers_.size(); ++index) {
    kernels_->transpose(layers_[index].qkv_transposed.view(), weights_.layers[index].qkv);
    kernels_->transpose(layers_[index].output_transposed.view(), weights_.layers[index].output);
  }
  std::ranges::fill(gradient, 0.0F);
  const Tensors<float> tensors(gradient, std::ssize(layers_));
  const double share = 1 / static_cast<double>(std::max<Index>(question_count(batch), 1));
  double loss = 0;
  for (const Sequence& sequence : batch) {
    forward(sequence);
    loss += cross_entropy(sequence, static_cast<float>(share));
    backward(sequence, tensors);
  }
  return loss * share;
}

}  // namespace ropescope::lab
