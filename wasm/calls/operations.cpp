#include <playproof/operations.hpp>

#include <array>

#include "calls/call.hpp"
#include "calls/options.hpp"

namespace playproof::calls {
namespace {

/// (schema name, secrets, module output)
Answer normalize_output(Session& session, const Arguments& arguments) {
  const Result<Secrets> secrets = session.secrets.get(arguments[1]);
  if (!secrets) return secrets.diagnostics();
  return normalize(arguments[0], arguments[2], *secrets);
}

/// (result)
Answer audit_run(Session& /*session*/, const Arguments& arguments) { return json_of(audit_result(arguments[0])); }

/// (schema name, {checkMode?}, data)
Answer audit_data(Session& /*session*/, const Arguments& arguments) {
  Options options(arguments[1]);
  std::optional<bool> check_mode;
  options.read("checkMode", check_mode);
  if (!options.problems().empty()) return options.problems();
  return json_of(audit_report(arguments[0], arguments[2], check_mode));
}

/// (contract, secrets, result)
Answer verify_and_audit(Session& session, const Arguments& arguments) {
  const Result<Contract> contract = session.contracts.get(arguments[0]);
  if (!contract) return contract.diagnostics();
  const Result<Secrets> secrets = session.secrets.get(arguments[1]);
  if (!secrets) return secrets.diagnostics();
  return to_json(with_audit(verify(*contract, arguments[2], *secrets), arguments[2]));
}

constexpr std::array kOperationsCalls = {
    Call{"normalize", normalize_output},
    Call{"audit", audit_run},
    Call{"auditReport", audit_data},
    Call{"contract.audit", verify_and_audit},
};

}  // namespace

std::span<const Call> operations_calls() { return kOperationsCalls; }

}  // namespace playproof::calls
