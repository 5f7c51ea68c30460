#pragma once

#include <playproof/evolution.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The sentences of changes.
namespace playproof::evolution {

constexpr Breaks breaks_of(bool backward, bool forward) {
  return static_cast<Breaks>((backward ? 1 : 0) | (forward ? 2 : 0));
}
constexpr Breaks operator|(Breaks one, Breaks other) {
  return static_cast<Breaks>(static_cast<int>(one) | static_cast<int>(other));
}
constexpr bool includes(Breaks all, Breaks any) { return (static_cast<int>(all) & static_cast<int>(any)) != 0; }

/// `The type changed from string to integer.`
std::string changed(std::string_view subject, std::string_view from, std::string_view to);

/// A bound that was added, removed, raised or lowered.
std::string bound_changed(std::string_view keyword, std::optional<double> from, std::optional<double> to);

/// Empty when both have the same members, in whatever order.
std::string enum_changed(const std::optional<std::vector<std::string>>& from,
                         const std::optional<std::vector<std::string>>& to);

}  // namespace playproof::evolution
