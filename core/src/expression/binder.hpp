#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "expression/syntax.hpp"
#include "expression/types.hpp"

namespace playproof::expression {

/// What names mean. Without `item`, a name is a field of the report. Without `report`, only a host's own can be used.
struct Names {
  Type report;
  Type item;
};

struct Builtin {
  std::string_view name;
  Variable variable;
  Type type;  ///< Null where it is not there.
};

/// The names that are no fields.
std::vector<Builtin> builtins(const Names& names);
/// Those that follow `host.`
std::vector<Builtin> host_facts();

/// Resolves the node's names, checks its types, and computes what is constant. It stops at the first mistake.
Type bind(Node& node, std::string_view text, const Names& names, std::optional<Mistake>& mistake);

/// Makes a variable, or a field of one, of a name or of `host.NAME`. Null after a mistake.
Type bind_name(Node& node, const Names& names, std::optional<Mistake>& mistake);
bool is_host_fact(const Node& node);

/// ` Did you mean…?`, or else the names that there are.
std::string name_the_choices(std::string_view typed, const std::vector<std::string_view>& names);

}  // namespace playproof::expression
