#include "reconcile/redaction.hpp"

#include "reconcile/causes.hpp"

namespace playproof::reconciler {

std::string_view without_secrets(std::string_view text, const Secrets& secrets) {
  return secrets.occur_in(text) ? "[REDACTED]" : text;
}

std::string_view safe_action(std::string_view action, const Secrets& secrets) {
  return secrets.occur_in(action) && !contacts_nobody(action) ? without_secrets(action, secrets) : action;
}

std::map<std::string, std::string> without_secrets(const std::map<std::string, std::string>& meta,
                                                   const Secrets& secrets) {
  std::map<std::string, std::string> safe;
  for (const auto& [name, value] : meta)
    safe[std::string(without_secrets(name, secrets))] = without_secrets(value, secrets);
  return safe;
}

std::vector<std::string> without_secrets(std::vector<std::string> names, const Secrets& secrets) {
  for (std::string& name : names) name = std::string(without_secrets(name, secrets));
  return names;
}

}  // namespace playproof::reconciler
