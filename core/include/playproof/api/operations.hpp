#pragma once

#include <playproof/api/accepting.hpp>
#include <playproof/api/checking.hpp>
#include <playproof/operations.hpp>

#include <optional>
#include <string>
#include <string_view>

/// What this build can do, and the requests that know the bundled reports by name.
namespace playproof::api {

struct ShowCapabilities {
  Capabilities answer() const { return {}; }
};

struct NormalizeOptions {
  Secrets secrets;
  bool plan = false;  ///< Give what the report's playbook should do next, in place of the report.
};

struct Normalize {
  std::string schema_name;
  std::string_view module_output;
  NormalizeOptions options;
  Result<JsonText> answer() const;
};

struct AuditResult {
  std::string_view result;
  Result<Audit> answer() const { return audit_result(result); }
};

struct AuditOptions {
  std::optional<bool> check_mode;
};

struct AuditReport {
  std::string schema_name;
  std::string_view data;
  AuditOptions options;
  Result<Audit> answer() const { return audit_report(schema_name, data, options.check_mode); }
};

struct VerifyAndAudit {
  const Contract* contract = nullptr;
  std::string_view result;
  AcceptOptions options;
  AuditedVerification answer() const;
};

}  // namespace playproof::api
