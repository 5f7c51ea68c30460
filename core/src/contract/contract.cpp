#include <playproof/contract.hpp>

#include "base/codes/documents.hpp"
#include "base/codes/results.hpp"
#include "contract/fields.hpp"
#include "json/writer.hpp"
#include "schema/compiled.hpp"

namespace playproof {

Result<Contract> Contract::parse(std::string_view text, std::string_view file_name) {
  const auto document = yaml::parse(text, file_name);
  if (!document) return document.diagnostics();
  return contract::read_contract(*document);
}

Result<Contract> contract::read_contract(const yaml::Document& document) {
  const yaml::Node root = document.root().find("result_contract").value_or(document.root());
  if (root.value().is_null())
    return root.problem(codes::invalid_contract,
                        "There is no contract here: it is empty, or its operation declares no report.");

  Diagnostics problems;
  contract::Fields fields(root, "A contract", contract::declaration_keys({"data_schema", "schema_digest"}),
                          codes::invalid_contract, problems);
  Declaration declaration = contract::read_declaration(fields);
  const auto written = fields.require("data_schema");
  const auto stated = fields.optional("schema_digest");
  const auto digest = fields.text(stated);
  if (!written || !problems.empty()) return problems;

  auto schema = schema::compile(*written);
  if (!schema) return schema.diagnostics();
  if (stated && digest != schema->digest()) {
    return stated->problem(
        codes::schema_changed,
        "The schema has changed: `schema_digest` is not that of `data_schema`. Prepare the operation again.");
  }
  Contract contract{std::move(declaration), *std::move(schema)};
  if (const auto name = document.root().find("operation"); name && name->value().is_string())
    contract.operation = name->value().get<std::string>();
  return contract;
}

std::string to_json(const Contract& contract) {
  const Declaration& declaration = contract.declaration;
  json::Writer out;
  out.begin_object()
      .member("protocol", kPublisherProtocol)
      .member("schema", declaration.schema)
      .member("scope", declaration.scope);
  out.member("required", declaration.required)
      .member("sensitivity", "safe")
      .member("max_bytes_per_host", declaration.max_bytes_per_host);
  out.key("data_schema").raw(to_json(contract.schema)).member("schema_digest", contract.schema.digest());
  return out.end_object().take();
}

}  // namespace playproof
