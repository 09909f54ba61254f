// The lab's module. web/lab/model.ts checks every argument before it gets here.

#include <emscripten/bind.h>
#include <emscripten/heap.h>
#include <emscripten/val.h>

#include <array>

#include "lab/evaluation.h"

namespace {

using namespace ropescope::lab;  // NOLINT(*-using-namespace): this file is a list of its names
using emscripten::val;

// A typed array of JavaScript's own, which stays valid when the module's memory moves.
template <typename Number>
val copied(std::span<const Number> values) {
  return val(emscripten::typed_memory_view(values.size(), values.data())).call<val>("slice");
}

val token_value(const Token& token, Index predicted_digit) {
  val result = val::object();
  if (token.tag != offset_tag) result.set("key", token.tag % key_count);
  result.set("digit", token.question ? token.question->answer : token.digit);
  if (token.question) {
    constexpr std::array skill_names{"offset", "near", "far"};
    val question = val::object();
    question.set("skill", val(skill_names[static_cast<std::size_t>(token.question->skill)]));
    question.set("source", token.question->source);
    question.set("predicted", predicted_digit);
    result.set("question", question);
  }
  return result;
}

val example_value(const Run& run, const Extension& extension, Index length, std::uint32_t number) {
  const Example shown = example(run, extension, length, number);
  val tokens = val::array(), attention = val::array(), result = val::object();
  for (std::size_t at = 0; at < shown.sequence.size(); ++at)
    tokens.set(at, token_value(shown.sequence[at], shown.predicted_digits[at]));
  for (const Matrix& map : shown.attention) attention.call<void>("push", copied(map.values()));
  result.set("tokens", tokens);
  result.set("attention", attention);
  return result;
}

Run start(const Setup& setup) { return {module_kernels(), setup}; }
val losses(const Run& run) { return copied(run.losses()); }

}  // namespace

EMSCRIPTEN_BINDINGS(lab) {
  emscripten::enum_<Position>("Position")
      .value("none", Position::none)
      .value("learned", Position::learned)
      .value("sinusoidal", Position::sinusoidal)
      .value("alibi", Position::alibi)
      .value("rope", Position::rope);
  emscripten::enum_<Method>("Method")
      .value("none", Method::none)
      .value("linear", Method::linear)
      .value("ntk", Method::ntk)
      .value("yarn", Method::yarn)
      .value("abf", Method::abf);
  emscripten::value_object<Setup>("Setup")
      .field("position", &Setup::position)
      .field("seed", &Setup::seed)
      .field("layers", &Setup::layers)
      .field("theta", &Setup::theta)
      .field("rotatedPairs", &Setup::rotated_pairs);
  emscripten::value_object<Extension>("Extension")
      .field("method", &Extension::method)
      .field("factor", &Extension::factor)
      .field("raisedTheta", &Extension::raised_theta);
  emscripten::value_object<Accuracy>("Accuracy")
      .field("offset", &Accuracy::offset)
      .field("near", &Accuracy::near)
      .field("far", &Accuracy::far);
  emscripten::class_<Run>("Run")
      .function("fineTuned", &Run::fine_tuned)
      .function("train", &Run::train)
      .function("stepsLeft", &Run::steps_left)
      .function("losses", &losses)
      .function("evaluate", &evaluate)
      .function("example", &example_value);
  emscripten::function("start", &start);
  emscripten::function("heapBytes", &emscripten_get_heap_size);
}
