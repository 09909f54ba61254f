// Truth: scripts/oracle/lab_reference.py, the same recipe in PyTorch, which draws the same numbers.

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <map>

#include "lab/evaluation.h"

namespace ropescope::lab {
namespace {

// PyTorch sums in another order, and twenty steps of Adam magnify the difference.
constexpr double loss_tolerance = 1e-4;

TEST_CASE("lab: the losses of steps 0 and 20 are PyTorch's") {
  struct Case {
    Setup setup;
    double first = 0, twentieth = 0;
  };
  const std::array cases{Case{{.position = Position::none}, 2.269085, 2.220125},
                         Case{{.position = Position::none, .layers = 2}, 2.265987, 2.135453},
                         Case{{.position = Position::learned}, 2.369035, 2.283544},
                         Case{{.position = Position::sinusoidal}, 2.342094, 2.244446},
                         Case{{.position = Position::alibi}, 2.273250, 2.080188},
                         Case{{.position = Position::rope}, 2.268172, 2.178456},
                         Case{{.position = Position::rope, .layers = 2}, 2.264466, 2.086336}};
  for (const Kernels* kernels : {&scalar_kernels, &simd_kernels}) {
    for (const Case& expected : cases) {
      Run run(*kernels, expected.setup);
      run.train(21);
      CHECK(std::abs(run.losses()[0] - expected.first) < loss_tolerance);
      CHECK(std::abs(run.losses()[20] - expected.twentieth) < loss_tolerance);
    }
  }
}

TEST_CASE("lab: fine-tuning fresh weights under each extension gives PyTorch's losses") {
  const std::map<Method, double> twentieth{{Method::none, 2.351080},
                                           {Method::linear, 2.362061},
                                           {Method::ntk, 2.359885},
                                           {Method::yarn, 2.357325},
                                           {Method::abf, 2.361945}};
  for (const auto& [method, expected] : twentieth) {
    Run tuned = Run(simd_kernels, {}).fine_tuned({.method = method});
    tuned.train(21);
    CHECK(std::abs(tuned.losses()[20] - expected) < loss_tolerance);
  }
}

TEST_CASE("lab: training in slices, with tests between them, changes nothing") {
  Run whole(simd_kernels, {}), sliced(simd_kernels, {});
  whole.train(30);
  for (const Index steps : {1, 12, 17}) {
    sliced.train(steps);
    example(sliced, {.method = Method::yarn}, 40, 0);
  }
  CHECK(std::ranges::equal(whole.losses(), sliced.losses()));
  CHECK(sliced.steps_left() == 770);
}

TEST_CASE("lab: every question's answer follows the task's rules") {
  Random random(11);
  std::map<Skill, int> asked;
  for (int round = 0; round < 50; ++round) {
    const Sequence sequence = draw_sequence(random, 100);
    const auto token_at = [&](Index at) { return sequence[static_cast<std::size_t>(at)]; };
    for (Index position = 0; position < 100; ++position) {
      const Token token = token_at(position);
      REQUIRE(token.question.has_value() == (token.tag >= first_recall_tag));
      if (!token.question) continue;
      Index source = position - 2;
      Skill skill = Skill::offset;
      if (token.tag != offset_tag) {
        source = position - 1;
        while (token_at(source).tag != token.tag - first_recall_tag) --source;
        skill = position - source < 32 ? Skill::near : Skill::far;
      }
      REQUIRE(token.digit == blank_digit);
      REQUIRE(token.question->source == source);
      REQUIRE(token.question->answer == token_at(source).digit);
      REQUIRE(token.question->answer < digit_count);
      REQUIRE(token.question->skill == skill);
      ++asked[skill];
    }
  }
  CHECK(asked.size() == 3);
}

}  // namespace
}  // namespace ropescope::lab
