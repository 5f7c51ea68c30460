#include "importers/documents.hpp"

#include "base/codes/documents.hpp"
#include "result/keys.hpp"

namespace playproof::importers {

Diagnostic torn_result() {
  return {.code = codes::malformed_json,
          .help = "A result in this input is cut short or is not valid JSON. Fetch or write it again."};
}

void DocumentReader::take(Role role, std::string_view key, std::string_view text) {
  if (runs_.refused()) return;
  const std::optional<json::Object> object = json::Object::read(text, json::Dialect::python);
  const json::Object nothing;
  const json::Object& members = object ? *object : nothing;
  if (role == Role::host_result) return posix_.read_result(json::View(key).string(), members);
  if (role == Role::task) return posix_.read_task(members);
  if (role != Role::page_item && !object) return take_torn(text);
  recognised_ += role == Role::page_item ? events_.read_document(members, true) : read_document(members, text);
}

void DocumentReader::take_torn(std::string_view text) {
  met_damage_ = true;
  met_result_ |= text.find(kTargetsProtocol) != std::string_view::npos || text.starts_with(R"({"version":"1.)");
  posix_.abandon_document();
}

bool DocumentReader::read_document(const json::Object& document, std::string_view text) {
  if (posix_.read_document(document)) return true;
  posix_.abandon_document();
  return read_run_result(document, text) || events_.read_document(document, false);
}

bool DocumentReader::read_run_result(const json::Object& document, std::string_view text) {
  // `run --events` ends with the result.
  const bool is_final_event = document.has("result") && document["protocol"].string() == kProgressProtocol;
  const bool is_result = result::has_keys_of_result([&document](const char* key) { return document.has(key); });
  if (!is_final_event && !is_result) return false;
  if (is_final_event) text = document["result"].text();
  met_result_ = true;
  runs_.add_stored(text);
  return true;
}

void DocumentReader::end_input() {
  // A lost event leaves a gap that shows. A lost result would take its hosts out of the fleet unnoticed.
  if (met_damage_ && met_result_) runs_.refuse({torn_result()});
  met_damage_ = met_result_ = false;
  posix_.end_input();
  events_.end_input();
}

}  // namespace playproof::importers
