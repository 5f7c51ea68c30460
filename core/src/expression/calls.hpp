#pragma once

#include <array>
#include <string_view>

#include "expression/syntax.hpp"

namespace playproof::expression {

enum class CallKind : std::uint8_t { test, method, filter };

/// A test, method or filter, with its parameters under Jinja2's and Ansible's names.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the columns are in reading order.
struct Call {
  CallKind kind;
  std::string_view name;
  Op op;
  std::size_t required = 0;
  std::array<std::string_view, 2> parameters{};
};

inline constexpr Call kCalls[] = {
    {CallKind::test, "none", Op::is_none},
    {CallKind::test, "defined", Op::is_defined},
    {CallKind::test, "version", Op::version, 1, {"version", "operator"}},
    {CallKind::method, "startswith", Op::starts_with, 1, {"prefix"}},
    {CallKind::method, "endswith", Op::ends_with, 1, {"suffix"}},
    {CallKind::filter, "length", Op::length},
    {CallKind::filter, "default", Op::fallback, 1, {"default_value", "boolean"}},
    {CallKind::filter, "sum", Op::sum, 0, {"attribute"}},
    {CallKind::filter, "min", Op::min},
    {CallKind::filter, "max", Op::max},
    {CallKind::filter, "map", Op::map, 1, {"attribute"}},
    {CallKind::filter, "list", Op::to_list},
    {CallKind::filter, "lower", Op::lower},
    {CallKind::filter, "abs", Op::abs},
    {CallKind::filter, "round", Op::round, 0, {"precision", "method"}},
    {CallKind::filter, "human_to_bytes", Op::human_to_bytes},
};

}  // namespace playproof::expression
