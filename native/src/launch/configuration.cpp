#include "launch/configuration.hpp"

#include <nlohmann/json.hpp>

namespace playproof::launching {
namespace {

using Json = nlohmann::json;

class Settings {
 public:
  explicit Settings(const Json& dump) : dump_(dump) {}

  bool flag(std::string_view name) const {
    const Json* value = find(name);
    return value != nullptr && value->is_boolean() && value->get<bool>();
  }

  std::string word(std::string_view name, const char* fallback) const {
    const Json* value = find(name);
    return value != nullptr && value->is_string() ? value->get<std::string>() : fallback;
  }

  std::vector<std::string> list(std::string_view name) const {
    std::vector<std::string> items;
    const Json* value = find(name);
    if (value == nullptr) return items;
    for (const Json& item : *value) {
      if (item.is_string() && !item.get_ref<const std::string&>().empty()) items.push_back(item.get<std::string>());
    }
    return items;
  }

 private:
  const Json* find(std::string_view name) const {
    for (const Json& setting : dump_) {
      const auto its_name = setting.find("name");
      const auto value = setting.find("value");
      if (its_name != setting.end() && value != setting.end() && *its_name == name) return &*value;
    }
    return nullptr;
  }

  const Json& dump_;
};

}  // namespace

std::optional<Configuration> Configuration::parse(std::string_view dump) {
  const Json tree = Json::parse(dump, nullptr, false);
  if (!tree.is_array()) return std::nullopt;
  const Settings settings(tree);
  Configuration configuration{.callbacks = settings.list("CALLBACKS_ENABLED"),
                              .collection_folders = settings.list("COLLECTIONS_PATHS"),
                              .finds_collections_on_python_path = settings.flag("COLLECTIONS_SCAN_SYS_PATH"),
                              .ask_pass = settings.flag("DEFAULT_ASK_PASS"),
                              .ask_become_pass = settings.flag("DEFAULT_BECOME_ASK_PASS"),
                              .ask_vault_pass = settings.flag("DEFAULT_ASK_VAULT_PASS"),
                              .vault_ids = settings.list("DEFAULT_VAULT_IDENTITY_LIST"),
                              .vault_identity = settings.word("DEFAULT_VAULT_IDENTITY", "default")};
  if (!settings.flag("AGNOSTIC_BECOME_PROMPT")) {
    configuration.become_method_in_prompt = settings.word("DEFAULT_BECOME_METHOD", "sudo");
  }
  return configuration;
}

}  // namespace playproof::launching
