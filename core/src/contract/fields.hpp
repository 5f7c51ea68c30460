#pragma once

#include <playproof/contract.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "yaml/document.hpp"

namespace playproof::contract {

/// Reads the members of a mapping in a catalog or contract, and notes each thing that is wrong with them.
class Fields {
 public:
  /// `what` names the mapping in messages. Any key outside `known` is a problem.
  Fields(const yaml::Node& mapping, std::string_view what, const std::vector<std::string_view>& known,
         std::string_view code, Diagnostics& problems);

  /// The member, which may be null.
  std::optional<yaml::Node> require(std::string_view key);
  /// The member, unless it is absent or null.
  std::optional<yaml::Node> optional(std::string_view key) const;
  /// Its text, which must not be empty.
  std::optional<std::string> text(const std::optional<yaml::Node>& member);
  /// Notes that the member must be `what`, unless `holds`. Gives `holds`.
  bool expect(bool holds, const yaml::Node& member, std::string_view what);

 private:
  yaml::Node mapping_;
  std::string_view what_;
  std::string_view code_;
  Diagnostics& problems_;
};

/// The keys of a declaration, and `more`.
std::vector<std::string_view> declaration_keys(const std::vector<std::string_view>& more);

/// The part that a catalog's `result` and a contract share. It means nothing if a problem was noted.
Declaration read_declaration(Fields& fields);

/// Whether a name is safe as a label, and as a file name on every system: letters, digits, `_`, `-` and `.`.
bool is_plain_name(std::string_view name);

/// As Contract::parse, from a document that is already parsed.
Result<Contract> read_contract(const yaml::Document& document);

}  // namespace playproof::contract
