#include <playproof/schema.hpp>

#include "json/writer.hpp"
#include "schema/compiled.hpp"
#include "schema/scanner.hpp"

namespace playproof {

Result<Schema> Schema::compile(std::string_view text, std::string_view file_name) {
  const auto document = yaml::parse(text, file_name);
  if (!document) return document.diagnostics();
  return schema::compile(document->root());
}

Validation Schema::validate(std::string_view json_text, const Secrets& secrets) const {
  if (const auto refusal = json::refuse_input(json_text, limits::kInputBytes)) return {false, {*refusal}};
  json::Reader reader(json_text);
  schema::Scanner scanner(compiled_->tables, secrets);
  const schema::Findings& findings = scanner.scan(reader);
  if (!reader.finish()) return {false, {reader.error()}};
  scanner.check_size(0, limits::kEnvelopeBytes);
  return {findings.problems == 0, findings.diagnostics};
}

const std::string& Schema::digest() const { return compiled_->digest; }

const Diagnostics& Schema::warnings() const { return compiled_->warnings; }

std::string to_json(const Schema& schema) { return schema.compiled().json; }

std::string to_json(const Validation& validation) {
  return json::Writer()
      .begin_object()
      .member("valid", validation.valid)
      .member("diagnostics", validation.diagnostics)
      .end_object()
      .take();
}

}  // namespace playproof
