#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace playproof {

/// The spellings of an enumeration in JSON, in the order of its values: a std::array beside each enumeration.
template <class Enum>
inline constexpr auto kNames = nullptr;

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return kNames<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> named(std::string_view name) {
  for (std::size_t index = 0; index < kNames<Enum>.size(); ++index) {
    if (kNames<Enum>[index] == name) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

}  // namespace playproof
