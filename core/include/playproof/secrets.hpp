#pragma once

#include <playproof/result.hpp>

#include <memory>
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

  /// For the library's own use. Null when there are no secrets.
  const secrets::Matcher* matcher() const { return matcher_.get(); }

 private:
  std::shared_ptr<const secrets::Matcher> matcher_;
};

/// The secrets in a file's text: its lines or, when it is a YAML or JSON mapping, the values in it.
Result<std::vector<std::string>> read_secrets_file(std::string_view text, std::string_view file_name = {});

/// The values, booleans aside, of the variables with secret names in a YAML or JSON mapping, at any depth.
Result<std::vector<std::string>> secrets_in_variables(std::string_view text, std::string_view file_name = {});

/// Whether a field or variable is named like a password, token or key.
bool is_secret_name(std::string_view name);

}  // namespace playproof
