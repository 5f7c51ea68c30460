#include <playproof/collector.hpp>
#include <playproof/playproof.hpp>

#include <array>

#include "calls/call.hpp"
#include "calls/options.hpp"
#include "json/writer.hpp"

namespace playproof::calls {
namespace {

Answer capabilities(Session& /*session*/, const Arguments& /*arguments*/) { return to_json(Capabilities{}); }

/// (schema)
Answer schema_digest(Session& session, const Arguments& arguments) {
  const Result<Schema> schema = session.schemas.get(arguments[0]);
  if (!schema) return schema.diagnostics();
  return json::quote(schema->digest());
}

/// (schema)
Answer schema_json(Session& session, const Arguments& arguments) { return json_of(session.schemas.get(arguments[0])); }

/// (schema, secrets, value)
Answer schema_validate(Session& session, const Arguments& arguments) {
  const Result<Schema> schema = session.schemas.get(arguments[0]);
  if (!schema) return schema.diagnostics();
  const Result<Secrets> secrets = session.secrets.get(arguments[1]);
  if (!secrets) return secrets.diagnostics();
  return to_json(schema->validate(arguments[2], *secrets));
}

/// (schema, secrets, result)
Answer schema_verify(Session& session, const Arguments& arguments) {
  const Result<Schema> schema = session.schemas.get(arguments[0]);
  if (!schema) return schema.diagnostics();
  const Result<Secrets> secrets = session.secrets.get(arguments[1]);
  if (!secrets) return secrets.diagnostics();
  return to_json(verify(*schema, arguments[2], *secrets));
}

/// (contract)
Answer contract_json(Session& session, const Arguments& arguments) {
  return json_of(session.contracts.get(arguments[0]));
}

/// (contract, secrets, result)
Answer contract_verify(Session& session, const Arguments& arguments) {
  const Result<Contract> contract = session.contracts.get(arguments[0]);
  if (!contract) return contract.diagnostics();
  const Result<Secrets> secrets = session.secrets.get(arguments[1]);
  if (!secrets) return secrets.diagnostics();
  return to_json(verify(*contract, arguments[2], *secrets));
}

/// (contract or nothing, secrets, result)
Answer read_run(Session& session, const Arguments& arguments) {
  const Result<Secrets> secrets = session.secrets.get(arguments[1]);
  if (!secrets) return secrets.diagnostics();
  if (arguments[0].empty()) return json_of(read_result(arguments[2], *secrets));
  const Result<Contract> contract = session.contracts.get(arguments[0]);
  if (!contract) return contract.diagnostics();
  return json_of(read_result(*contract, arguments[2], *secrets));
}

/// (contract, secrets, {exitCode?, operation?, meta?}, recording)
Answer contract_reconcile(Session& session, const Arguments& arguments) {
  const Result<Contract> contract = session.contracts.get(arguments[0]);
  if (!contract) return contract.diagnostics();
  const Result<ReplayOptions> options = replay_options(session, arguments[1], arguments[2]);
  if (!options) return options.diagnostics();
  return json_of(reconcile(*contract, arguments[3], *options));
}

constexpr std::array kCheckingCalls = {
    Call{"contract.verify", contract_verify},
    Call{"schema.validate", schema_validate},
    Call{"schema.verify", schema_verify},
    Call{"schema.digest", schema_digest},
    Call{"schema.json", schema_json},
    Call{"contract.json", contract_json},
    Call{"contract.reconcile", contract_reconcile},
    Call{"read", read_run},
    Call{"capabilities", capabilities},
};

}  // namespace

std::span<const Call> checking_calls() { return kCheckingCalls; }

}  // namespace playproof::calls
