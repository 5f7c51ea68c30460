#include <playproof/evolution.hpp>

#include <array>

#include "calls/call.hpp"

namespace playproof::calls {
namespace {

/// (old schema, new schema)
Answer schema_diff(Session& session, const Arguments& arguments) {
  const Result<Schema> old_schema = session.schemas.get(arguments[0]);
  if (!old_schema) return old_schema.diagnostics();
  const Result<Schema> new_schema = session.schemas.get(arguments[1]);
  if (!new_schema) return new_schema.diagnostics();
  return to_json(diff(*old_schema, *new_schema));
}

/// (contract, expected schema, its digest or nothing)
Answer contract_expect(Session& session, const Arguments& arguments) {
  const Result<Contract> contract = session.contracts.get(arguments[0]);
  if (!contract) return contract.diagnostics();
  const Result<Schema> expected = session.schemas.get(arguments[1]);
  if (!expected) return expected.diagnostics();
  if (!arguments[2].empty() && arguments[2] != expected->digest()) {
    return Diagnostic{.code = "schema_changed",
                      .help = "The digest of `expected` is not that of its schema. Run `schema types` again."};
  }
  return to_json(check_expected(*expected, contract->schema));
}

constexpr std::array kEvolutionCalls = {
    Call{"schema.diff", schema_diff},
    Call{"contract.expect", contract_expect},
};

}  // namespace

std::span<const Call> evolution_calls() { return kEvolutionCalls; }

}  // namespace playproof::calls
