#include <playproof/api/operations.hpp>

namespace playproof::api {

Result<JsonText> Normalize::answer() const {
  Result<std::string> json = (options.plan ? plan : normalize)(schema_name, module_output, options.secrets);
  if (!json) return json.diagnostics();
  return JsonText{*std::move(json)};
}

}  // namespace playproof::api
