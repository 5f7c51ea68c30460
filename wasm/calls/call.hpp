#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "calls/session.hpp"

namespace playproof::calls {

/// The arguments of one call. One that was left out is empty.
class Arguments {
 public:
  explicit Arguments(std::span<const std::string_view> values) : values_(values) {}

  std::string_view operator[](std::size_t index) const { return index < values_.size() ? values_[index] : ""; }
  std::span<const std::string_view> from(std::size_t index) const {
    return values_.subspan(std::min(index, values_.size()));
  }

 private:
  std::span<const std::string_view> values_;
};

struct Call {
  std::string_view name;
  Answer (*run)(Session& session, const Arguments& arguments);
};

template <class T>
Answer json_of(const Result<T>& result) {
  if (!result) return result.diagnostics();
  return to_json(*result);
}

std::span<const Call> checking_calls();
std::span<const Call> catalog_calls();
std::span<const Call> evolution_calls();
std::span<const Call> fleet_calls();
std::span<const Call> operations_calls();
std::span<const Call> report_calls();

/// The tables of all files.
std::vector<std::span<const Call>> call_tables();

}  // namespace playproof::calls
