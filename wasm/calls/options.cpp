#include "calls/options.hpp"

#include <algorithm>
#include <limits>

#include "base/text.hpp"

namespace playproof::calls {
namespace {

bool is_flag(const Json& value) { return value.is_boolean(); }
bool is_text(const Json& value) { return value.is_string(); }
bool is_texts(const Json& value) { return value.is_array() && std::all_of(value.begin(), value.end(), is_text); }
bool is_labels(const Json& value) { return value.is_object() && std::all_of(value.begin(), value.end(), is_text); }

bool is_count(const Json& value) {
  return value.is_number_integer() && value.get<double>() >= 0 &&
         value.get<double>() <= std::numeric_limits<int>::max();
}

const std::string& text_of(const Json& value) { return value.get_ref<const std::string&>(); }

}  // namespace

Options::Options(std::string_view text) {
  Result<Json> parsed = json::parse(text.empty() ? "{}" : text);
  if (parsed && parsed->is_object()) {
    object_ = std::move(*parsed);
  } else {
    problems_.push_back({.code = "invalid_argument", .help = "Options must be an object with well-formed strings."});
  }
}

const Json* Options::find(std::string_view name, bool (*accepts)(const Json&), std::string_view expected) {
  const Json* value = json::find(object_, name);
  if (value == nullptr || value->is_null()) return nullptr;
  if (accepts(*value)) return value;
  problems_.push_back({.code = "invalid_argument", .help = text::concat({"`", name, "` must be ", expected, "."})});
  return nullptr;
}

void Options::read(std::string_view name, std::optional<bool>& flag) {
  if (const Json* value = find(name, is_flag, "true or false")) flag = value->get<bool>();
}

void Options::read(std::string_view name, std::optional<int>& count) {
  if (const Json* value = find(name, is_count, "a whole number from 0")) count = static_cast<int>(value->get<double>());
}

void Options::read(std::string_view name, std::optional<std::string>& text) {
  if (const Json* value = find(name, is_text, "a string")) text = text_of(*value);
}

void Options::read(std::string_view name, std::vector<std::string>& texts) {
  const Json* value = find(name, is_texts, "an array of strings");
  if (value == nullptr) return;
  for (const Json& item : *value) texts.push_back(text_of(item));
}

void Options::read(std::string_view name, std::optional<std::vector<std::string>>& texts) {
  const Json* value = json::find(object_, name);
  if (value != nullptr && !value->is_null()) read(name, texts.emplace());
}

void Options::read(std::string_view name, std::map<std::string, std::string>& labels) {
  const Json* value = find(name, is_labels, "an object of strings");
  if (value == nullptr) return;
  for (auto member = value->begin(); member != value->end(); ++member) labels[member.key()] = text_of(*member);
}

Result<ReplayOptions> replay_options(Session& session, std::string_view secrets, std::string_view labels) {
  const Result<Secrets> compiled = session.secrets.get(secrets);
  if (!compiled) return compiled.diagnostics();
  ReplayOptions replay{.secrets = *compiled};
  Options options(labels);
  options.read("operation", replay.operation);
  options.read("exitCode", replay.exit_code);
  options.read("meta", replay.meta);
  if (!options.problems().empty()) return options.problems();
  return replay;
}

}  // namespace playproof::calls
