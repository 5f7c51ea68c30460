#pragma once

#include <playproof/acceptance.hpp>
#include <playproof/api/answers.hpp>
#include <playproof/result.hpp>
#include <playproof/secrets.hpp>

#include <optional>
#include <string>
#include <string_view>

/// What a reader asks of a result beyond its consistency.
namespace playproof::api {

struct CompileAcceptance {
  std::optional<std::string_view> signature;
  std::optional<std::string_view> signers;
  std::optional<std::string> revision;
  std::optional<std::string> max_age;  ///< Such as `26h`.
  std::optional<std::string> now;      ///< RFC 3339. Its zone is that of the signers' times which name none.
  Result<Acceptance> answer() const;
};

struct AcceptOptions {
  Secrets secrets;
  Acceptance acceptance;
};

/// For a result that was verified against a contract: `{accepted, signature, refusals}`, or `{}` if nothing is asked.
struct AcceptResult {
  std::string_view result;
  bool consistent = false;
  AcceptOptions options;
  JsonText answer() const;
};

struct ShowSigners {
  std::string_view source;
  JsonText answer() const { return {to_json(Signers(source))}; }
};

}  // namespace playproof::api
