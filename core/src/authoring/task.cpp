#include "authoring/task.hpp"

#include <algorithm>
#include <array>

#include "authoring/places.hpp"
#include "base/text.hpp"

namespace playproof::authoring {
namespace {

constexpr std::array<std::string_view, 15> kModules = {
    "set_stats", "import_tasks", "include_tasks", "include", "import_role", "include_role", "include_vars", "set_fact",
    "meta",      "fail",         "template",      "script",  "copy",        "win_template", "win_copy"};

bool is_followed(std::string_view module) {
  return std::find(kModules.begin(), kModules.end(), short_name(module)) != kModules.end();
}

/// Splits at white space outside quotes and templates, and drops the quotes.
std::vector<std::string> words_of(std::string_view line) {
  std::vector<std::string> words(1);
  char quote = 0;
  std::size_t braces = 0;
  for (const char c : line) {
    if (c == '{') ++braces;
    if (c == '}' && braces > 0) --braces;
    if (braces == 0 && (quote == 0 ? c == '"' || c == '\'' : c == quote)) {
      quote = quote == 0 ? c : '\0';
    } else if (braces > 0 || quote != 0 || !json::is_space(c)) {
      words.back() += c;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

/// Arguments that are already there win.
void add_arguments(const yaml::Node& written, Action& action) {
  if (written.value().is_object()) {
    for (const yaml::Node& argument : written.children()) action.arguments.emplace(argument.key(), Argument{argument});
  }
  for (const std::string& word : words_of(text_of(written.value()))) {
    const std::size_t equals = word.find('=');
    if (equals < word.find('{')) {
      action.arguments.emplace(word.substr(0, equals), Argument{written, Json(word.substr(equals + 1))});
    } else if (action.name.empty()) {
      action.name = word;
    } else {
      action.free_form += action.free_form.empty() ? word : " " + word;
      action.hides_arguments = action.hides_arguments || is_template(word);
    }
  }
}

std::optional<Action> action_under(const yaml::Node& member) {
  const bool names_module = member.key() == "action" || member.key() == "local_action";
  if (!names_module && !is_followed(member.key())) return std::nullopt;
  Action action{.name = std::string(names_module ? "" : member.key()), .place = member};
  if (const auto module = names_module ? member.find("module") : std::nullopt) add_arguments(*module, action);
  add_arguments(member, action);
  if (const auto nested = names_module ? member.find("args") : std::nullopt) add_arguments(*nested, action);
  if (!is_followed(action.name) && !is_template(action.name)) return std::nullopt;
  return action;
}

}  // namespace

Flag flag_of(const Json& value) {
  if (value.is_boolean()) return value.get<bool>() ? Flag::yes : Flag::no;
  if (value.is_number()) return value.get<double>() == 1 ? Flag::yes : Flag::no;
  if (is_template(text_of(value))) return Flag::templated;
  const std::string word = text::ascii_lower(text::trim(text_of(value)));
  const bool yes = word == "y" || word == "yes" || word == "on" || word == "1" || word == "true" || word == "t";
  return yes ? Flag::yes : Flag::no;
}

std::string_view text_of(const Json& value) {
  return value.is_string() ? std::string_view(value.get_ref<const std::string&>()) : std::string_view();
}

std::string_view text_at(const yaml::Node& mapping, std::string_view key) {
  const std::optional<yaml::Node> member = mapping.find(key);
  return member ? text_of(member->value()) : std::string_view();
}

std::vector<yaml::Node> list_at(const yaml::Node& mapping, std::string_view key) {
  const std::optional<yaml::Node> member = mapping.find(key);
  if (!member || member->value().is_null()) return {};
  return member->value().is_array() ? member->children() : std::vector{*member};
}

std::string_view short_name(std::string_view name) {
  for (const std::string_view prefix : {"ansible.builtin.", "ansible.legacy.", "ansible.windows."}) {
    if (name.starts_with(prefix)) return name.substr(prefix.size());
  }
  return name;
}

std::string_view Action::target(std::initializer_list<std::string_view> keys) const {
  for (const std::string_view key : keys) {
    if (const auto found = arguments.find(key); found != arguments.end()) return text_of(found->second.value());
  }
  return free_form;
}

std::optional<Action> action_of(const yaml::Node& task) {
  for (const yaml::Node& member : task.children()) {
    std::optional<Action> action = action_under(member);
    if (!action) continue;
    if (const auto more = task.find("args")) add_arguments(*more, *action);
    return action;
  }
  return std::nullopt;
}

}  // namespace playproof::authoring
