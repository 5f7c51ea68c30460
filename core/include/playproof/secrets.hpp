#pragma once

#include <playproof/result.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace playproof {

namespace secrets {
class Matcher;
}

/// Values that must not appear in any output. Immutable, cheap to copy, and safe to share between threads.
class Secrets {
 public:
  Secrets() = default;
  /// Empty values are left out; any other length is matched.
  explicit Secrets(const std::vector<std::string>& values);

  /// Whether any secret is a substring of `text`, which is decoded text and not JSON.
  bool occur_in(std::string_view text) const;

  /// Whether any secret is a decimal number of this value.
  bool equal_number(double number) const;

  /// For the library's own use. Null when there are no secrets.
  const secrets::Matcher* matcher() const { return matcher_.get(); }

 private:
  std::shared_ptr<const secrets::Matcher> matcher_;
};

/// Gives the plain text of each text that Ansible Vault encrypted, or nothing when it cannot open them all.
using VaultReader = std::function<std::optional<std::vector<std::string>>(const std::vector<std::string>& encrypted)>;

struct FoundSecrets {
  std::vector<std::string> values;
  Diagnostics warnings;  ///< `ineffective_secrets`, for a file with no secret and for a value that was left out.
};

/// The secrets in a file's text: the values of a YAML or JSON list or mapping, or else its lines, which may be quoted
/// or `NAME=value`. A vault, or a `!vault` value, that `decrypt` does not open fails with `encrypted_secrets`.
Result<FoundSecrets> read_secrets(std::string_view text, std::string_view file_name = {},
                                  const VaultReader& decrypt = {});

/// The same, without the warnings.
Result<std::vector<std::string>> read_secrets_file(std::string_view text, std::string_view file_name = {});

/// The values, booleans aside, of the variables with secret names in a YAML or JSON mapping, at any depth.
Result<std::vector<std::string>> secrets_in_variables(std::string_view text, std::string_view file_name = {});

/// The same for a mapping that may be a vault. Its `!vault` values are taken whatever their names.
Result<std::vector<std::string>> secrets_in_variables(std::string_view text, std::string_view file_name,
                                                      const VaultReader& decrypt);

/// Whether a field or variable is named like a password, token or key.
bool is_secret_name(std::string_view name);

}  // namespace playproof
