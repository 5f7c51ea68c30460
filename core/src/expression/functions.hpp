#pragma once

#include <optional>
#include <string_view>

#include "expression/syntax.hpp"

/// What Python, Jinja2 and Ansible compute for known values. Where they would fail, the answer is unknown.
namespace playproof::expression {

Value arithmetic(Op op, const Value& left, const Value& right);

/// Whether a sign from `order` satisfies the comparison.
Value satisfies(Op comparison, const Value& sign);

/// Either may be unknown: nothing at all is in an empty list.
Value contains(const Value& whole, const Value& part);
Value element(const Value& whole, const Value& key);
Value has_affix(Op op, const Value& text, const Value& affixes);
Value length_of(const Value& value);
Value sum_of(const Value& list);
Value extreme_of(Op op, const Value& list);
/// `path` is keys with dots between them.
Value attributes_of(const Value& list, std::string_view path);
Value lower_case(const Value& text);
/// `method` is `common`, `ceil` or `floor`.
Value rounded(double number, int precision, std::string_view method);
Value human_to_bytes(const Value& size);

/// The comparison that Ansible's `version` test knows by this name.
std::optional<Op> version_operator(std::string_view name);
/// As `order`, for Ansible's loose versions.
Value order_versions(std::string_view left, std::string_view right);

}  // namespace playproof::expression
