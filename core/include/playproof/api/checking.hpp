#pragma once

#include <playproof/api/answers.hpp>
#include <playproof/evolution.hpp>
#include <playproof/verify.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Compiling a schema or a contract, and checking one value or one result against it.
namespace playproof::api {

struct SecretsOption {
  Secrets secrets;
};

struct RowsOption {
  std::optional<std::string> rows;
};

struct CompileSecrets {
  std::vector<std::string> values;
  Secrets answer() const { return Secrets(values); }
};

/// From YAML or JSON.
struct CompileSchema {
  std::string_view source;
  Result<Schema> answer() const { return Schema::compile(source); }
};

/// From YAML or JSON: a `result_contract`, or the PreparedRun that holds one.
struct CompileContract {
  std::string_view source;
  Result<Contract> answer() const { return Contract::parse(source); }
};

/// From JSON alone, so that a program need not link a YAML parser.
struct CompileJsonSchema {
  std::string_view source;
  Result<Schema> answer() const;
};

struct CompileJsonContract {
  std::string_view source;
  Result<Contract> answer() const;
};

struct ShowSchema {
  const Schema* schema = nullptr;
  JsonText answer() const { return {to_json(*schema)}; }
};

struct SchemaDigest {
  const Schema* schema = nullptr;
  Text answer() const { return {schema->digest()}; }
};

struct SchemaWarnings {
  const Schema* schema = nullptr;
  JsonText answer() const { return {to_json(schema->warnings())}; }
};

struct ShowContract {
  const Contract* contract = nullptr;
  JsonText answer() const { return {to_json(*contract)}; }
};

struct ContractSchema {
  const Contract* contract = nullptr;
  Schema answer() const { return contract->schema; }
};

struct Validate {
  const Schema* schema = nullptr;
  std::string_view data;
  SecretsOption options;
  Validation answer() const { return schema->validate(data, options.secrets); }
};

/// Takes label, scope and `required` from the result.
struct VerifyBySchema {
  const Schema* schema = nullptr;
  std::string_view result;
  SecretsOption options;
  Verification answer() const { return verify(*schema, result, options.secrets); }
};

struct VerifyByContract {
  const Contract* contract = nullptr;
  std::string_view result;
  SecretsOption options;
  Verification answer() const { return verify(*contract, result, options.secrets); }
};

/// One stored RunResult, judged and redacted as by intake, or the reasons why it does not hold.
struct ReadByContract {
  const Contract* contract = nullptr;
  std::string_view result;
  SecretsOption options;
  Result<JsonText> answer() const;
};

/// Whether a reader that was written for `expected` can take the contract's reports.
struct CheckExpected {
  const Contract* contract = nullptr;
  const Schema* expected = nullptr;
  std::optional<std::string> digest;  ///< What `expected` is said to have. Another is `schema_changed`.
  bool ignores_added_properties = false;
  Result<Expectation> answer() const;
};

}  // namespace playproof::api
