#pragma once

#include <playproof/diagnostic.hpp>

#include <utility>
#include <variant>

namespace playproof {

/// A value, or the diagnostics (at least one) that say why there is none. Bad input is never an exception.
/// Reading the side that is not there throws std::bad_variant_access.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
  Result(Diagnostics diagnostics) : state_(std::in_place_index<1>, std::move(diagnostics)) {}
  Result(Diagnostic diagnostic) : Result(Diagnostics{std::move(diagnostic)}) {}

  explicit operator bool() const { return state_.index() == 0; }

  const T& operator*() const& { return std::get<0>(state_); }
  T& operator*() & { return std::get<0>(state_); }
  T operator*() && { return std::get<0>(std::move(state_)); }
  const T* operator->() const { return &std::get<0>(state_); }
  T* operator->() { return &std::get<0>(state_); }

  const Diagnostics& diagnostics() const { return std::get<1>(state_); }

 private:
  std::variant<T, Diagnostics> state_;
};

/// The result of a step that has no value to give. Success is `Done{}`.
using Done = std::monostate;

}  // namespace playproof
