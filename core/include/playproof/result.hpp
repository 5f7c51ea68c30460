#pragma once

#include <playproof/diagnostic.hpp>

#include <memory>
#include <utility>
#include <variant>

namespace playproof {

/// What reading the value of a Result that has none throws. `what()` has each diagnostic's code and help.
class FailedResult : public std::bad_variant_access {
 public:
  explicit FailedResult(const Diagnostics& diagnostics) {
    std::string text = "A failed playproof::Result was read.";
    for (const Diagnostic& each : diagnostics) text.append("\n").append(each.code).append(": ").append(each.help);
    text_ = std::make_shared<const std::string>(std::move(text));
  }

  const char* what() const noexcept override { return text_->c_str(); }

  [[noreturn, gnu::cold, gnu::noinline]] static void raise(const Diagnostics& diagnostics) {
    throw FailedResult(diagnostics);
  }

 private:
  std::shared_ptr<const std::string> text_;  ///< Copying an exception must not throw.
};

/// A value, or the diagnostics (at least one) that say why there is none. Bad input is never an exception.
/// Reading the side that is not there throws std::bad_variant_access, which for the value is a FailedResult.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
  Result(Diagnostics diagnostics) : state_(std::in_place_index<1>, std::move(diagnostics)) {}
  Result(Diagnostic diagnostic) : Result(Diagnostics{std::move(diagnostic)}) {}

  explicit operator bool() const { return state_.index() == 0; }

  const T& operator*() const& { return value_in(state_); }
  T& operator*() & { return value_in(state_); }
  T operator*() && { return std::move(value_in(state_)); }
  const T* operator->() const { return &value_in(state_); }
  T* operator->() { return &value_in(state_); }

  const Diagnostics& diagnostics() const { return std::get<1>(state_); }

 private:
  template <class State>
  static auto& value_in(State& state) {
    if (state.index() != 0) FailedResult::raise(std::get<1>(state));
    return std::get<0>(state);
  }

  std::variant<T, Diagnostics> state_;
};

/// The result of a step that has no value to give. Success is `Done{}`.
using Done = std::monostate;

}  // namespace playproof
