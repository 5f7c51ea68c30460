#include "importers/documents.hpp"

#include <algorithm>

#include "base/codes/documents.hpp"
#include "result/keys.hpp"

namespace playproof::importers {
namespace {

Diagnostic data_beside_results(std::uint32_t line) {
  return {.code = codes::malformed_json,
          .help =
              "This line may stand for a lost run: it is a result behind a prefix or without its start, text in "
              "another encoding, or other JSON. Mend it, or take it out.",
          .line = line};
}

/// Whether the text is part of a result, a recording or an error of playproof's, or is no text at all. An empty
/// answer in JSON counts too.
bool shows_lost_run(std::string_view text) {
  const json::View value = json::View::read(text, json::Dialect::python);
  if (value.is_object() || value.is_array() || value.is_null()) return true;
  constexpr std::string_view kMarks[] = {kTargetsProtocol, R"("diagnostics":)", "playproof-recording ", {"\0", 1}};
  return std::any_of(std::begin(kMarks), std::end(kMarks),
                     [text](std::string_view mark) { return text.find(mark) != std::string_view::npos; });
}

}  // namespace

Diagnostic torn_result(std::optional<std::uint32_t> line) {
  return {.code = codes::malformed_json,
          .help = "A result in this input is cut short or is not valid JSON. Fetch or write it again.",
          .line = line};
}

void DocumentReader::take(Role role, std::string_view key, std::string_view text) {
  if (runs_.refused()) return;
  const std::optional<json::Object> object = json::Object::read(text, json::Dialect::python);
  const json::Object nothing;
  const json::Object& members = object ? *object : nothing;
  if (role == Role::host_result) return posix_.read_result(json::View(key).string(), members);
  if (role == Role::task) return posix_.read_task(members);
  if (role != Role::page_item && !object) return take_torn(text);
  if (role == Role::document && read_run_result(members, text)) return;
  const bool is_known = role == Role::page_item ? events_.read_document(members, true) : read_document(members);
  recognised_ += is_known;
  input_.has_other_run |= is_known;
  if (!is_known) note_unread_data();
}

void DocumentReader::take_text(std::string_view text) {
  if (shows_lost_run(text)) note_unread_data();
}

void DocumentReader::take_torn(std::string_view text) {
  input_.damage_at = input_.damage_at.value_or(line_);
  input_.has_result |= text.find(kTargetsProtocol) != std::string_view::npos || text.starts_with(R"({"version":"1.)");
  posix_.abandon_document();
}

bool DocumentReader::read_document(const json::Object& document) {
  if (posix_.read_document(document)) return true;
  posix_.abandon_document();
  return events_.read_document(document, false);
}

bool DocumentReader::read_run_result(const json::Object& document, std::string_view text) {
  const bool is_progress = document["protocol"].string() == kProgressProtocol;
  if (!is_progress && !result::has_keys_of_result([&document](const char* key) { return document.has(key); }))
    return false;
  posix_.abandon_document();
  // `run --events` ends with the result.
  if (is_progress && !document.has("result")) {
    input_.progress_at = input_.progress_at.value_or(line_);
    return true;
  }
  if (is_progress) input_.progress_at.reset();
  input_.has_result = true;
  ++recognised_;
  runs_.add_stored(is_progress ? document["result"].text() : text);
  return true;
}

void DocumentReader::end_input() {
  // A lost event leaves a gap that shows. A lost result would take its hosts out of the fleet unnoticed.
  if (input_.has_result && input_.damage_at) runs_.refuse({torn_result(input_.damage_at)});
  if (input_.has_result && input_.progress_at) runs_.refuse({torn_result(input_.progress_at)});
  if (input_.has_result && input_.unread_data_at && !input_.has_other_run)
    runs_.refuse({data_beside_results(*input_.unread_data_at)});
  input_ = {};
  posix_.end_input();
  events_.end_input();
}

}  // namespace playproof::importers
