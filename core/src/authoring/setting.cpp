#include "authoring/setting.hpp"

#include "authoring/places.hpp"
#include "base/text.hpp"

namespace playproof::authoring {

void Setting::enter_play(const yaml::Node& written, std::size_t number) {
  play = number;
  std::vector<std::string> patterns;
  for (const yaml::Node& pattern : list_at(written, "hosts")) patterns.emplace_back(text_of(pattern.value()));
  hosts = text::join(patterns, ",");
  serial = written.find("serial");
  strategy = written.find("strategy");
  inherit(written);
}

void Setting::inherit(const yaml::Node& written) {
  inherit_control(written);
  if (const auto keyword = written.find("no_log"); keyword && !keyword->value().is_null()) no_log = keyword;
  for (const yaml::Node& defaults : list_at(written, "module_defaults")) {
    hides_defaults = hides_defaults || is_template(text_of(defaults.value()));
    for (const yaml::Node& module : defaults.children()) {
      if (short_name(module.key()) != "set_stats") continue;
      hides_defaults = is_template(text_of(module.value()));
      stats_defaults.clear();
      for (const yaml::Node& argument : module.children()) stats_defaults.emplace(argument.key(), Argument{argument});
    }
  }
}

void Setting::inherit_control(const yaml::Node& written) {
  for (const yaml::Node& keyword : written.children()) {
    if (keyword.value().is_null()) continue;
    if (keyword.key() == "ignore_errors" || keyword.key() == "always") survives_failure = true;
    if (keyword.key() == "vars") vars.push_back(keyword);
    if (keyword.key() == "run_once") run_once = keyword;
    if (keyword.key() == "loop" || keyword.key().starts_with("with_")) {
      loop = keyword;
      whens_outside_loop = whens;
    }
  }
  for (const yaml::Node& when : list_at(written, "when")) {
    if (when.value().is_boolean()) never_runs = never_runs || !when.value().get<bool>();
    if (!when.value().is_string()) continue;
    add_conditions(text_of(when.value()), conditions);
    ++whens;
  }
  for (const yaml::Node& tag : list_at(written, "tags")) {
    if (text_of(tag.value()) == "never") depend_on(text::concat({"tag line ", std::to_string(tag.origin().line)}));
  }
}

}  // namespace playproof::authoring
