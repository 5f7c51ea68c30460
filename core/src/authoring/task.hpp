#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "yaml/document.hpp"

/// Ansible's ways to write a task and its keywords.
namespace playproof::authoring {

enum class Flag { no, yes, templated };

/// A keyword or an argument as Ansible reads it: text that it does not recognise is false.
Flag flag_of(const Json& value);

/// The text of a string; empty for anything else.
std::string_view text_of(const Json& value);
/// The same for a member that may be absent.
std::string_view text_at(const yaml::Node& mapping, std::string_view key);

/// The items of the list under `key`. One value stands for a list of it.
std::vector<yaml::Node> list_at(const yaml::Node& mapping, std::string_view key);

/// `name` without `ansible.builtin.`, `ansible.legacy.` or `ansible.windows.`.
std::string_view short_name(std::string_view name);

/// An argument of a module. One written as `key=value` has the place of the whole line.
struct Argument {
  yaml::Node place;
  std::optional<Json> word;

  const Json& value() const { return word ? *word : place.value(); }
};

using Arguments = std::map<std::string, Argument, std::less<>>;

/// A task's module and arguments, from `module:`, `action:` or `local_action:`, together with `args:`.
struct Action {
  std::string name;  ///< As written.
  yaml::Node place;
  Arguments arguments;
  std::string free_form;         ///< What is neither a mapping nor `key=value`, such as the file of an include.
  bool hides_arguments = false;  ///< A template may give further ones.

  /// The text of the first of these arguments that is given, or else the free form.
  std::string_view target(std::initializer_list<std::string_view> keys) const;
};

/// Nothing for a module that the walk has no interest in. A templated module's name is given as it is.
std::optional<Action> action_of(const yaml::Node& task);

}  // namespace playproof::authoring
