#pragma once

#include <playproof/result.hpp>
#include <playproof/secrets.hpp>

#include <memory>
#include <string>
#include <string_view>

namespace playproof {

namespace schema {
struct Compiled;
}

/// The verdict on one value.
struct Validation {
  bool valid = false;
  Diagnostics diagnostics;  ///< In document order, at most limits::kDiagnosticsPerValue. Empty exactly when valid.
};

/// A compiled report schema. Immutable, cheap to copy, and safe to share between threads.
class Schema {
 public:
  /// Compiles YAML or JSON text. `file_name` only labels diagnostics.
  static Result<Schema> compile(std::string_view text, std::string_view file_name = {});

  /// Checks UTF-8 JSON text against the schema, the protocol's limits and the secret rules. Keeps no reference to it.
  Validation validate(std::string_view json_text, const Secrets& secrets = {}) const;

  /// `sha256:` and the hash of the schema's RFC 8785 form, descriptions left out.
  const std::string& digest() const;

  /// What is valid and yet cannot be meant, such as `enum: [yes, no]` under `type: string`. Each has its line.
  const Diagnostics& warnings() const;

  /// For the library's own use.
  explicit Schema(std::shared_ptr<const schema::Compiled> compiled) : compiled_(std::move(compiled)) {}
  const schema::Compiled& compiled() const { return *compiled_; }

 private:
  std::shared_ptr<const schema::Compiled> compiled_;
};

/// The schema as it was written, as compact JSON.
std::string to_json(const Schema& schema);
/// `{valid, diagnostics}`
std::string to_json(const Validation& validation);

}  // namespace playproof
