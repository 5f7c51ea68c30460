#include "calls/session.hpp"

#include "calls/call.hpp"
#include "json/tree.hpp"

namespace playproof::calls {

std::vector<std::string_view> split_parts(std::string_view bytes) {
  constexpr std::size_t kLengthBytes = 4;
  std::vector<std::string_view> parts;
  parts.reserve(8);
  while (bytes.size() >= kLengthBytes) {
    std::size_t length = 0;
    for (std::size_t index = kLengthBytes; index-- > 0;) length = length << 8 | static_cast<std::uint8_t>(bytes[index]);
    parts.push_back(bytes.substr(kLengthBytes, length));
    bytes.remove_prefix(kLengthBytes + parts.back().size());
  }
  return parts;
}

Result<Secrets> parse_secrets(std::string_view text, std::string_view /*file_name*/) {
  if (text.empty()) return Secrets{};
  const Diagnostic refusal{.code = "invalid_argument", .help = "`secrets` must be an array of well-formed strings."};
  const Result<Json> list = json::parse(text);
  if (!list || !list->is_array()) return refusal;
  std::vector<std::string> values;
  for (const Json& value : *list) {
    if (!value.is_string()) return refusal;
    values.push_back(value.get_ref<const std::string&>());
  }
  return Secrets(values);
}

std::vector<std::span<const Call>> call_tables() {
  return {checking_calls(), catalog_calls(), fleet_calls(), evolution_calls(), report_calls(), operations_calls()};
}

Answer answer(Session& session, std::string_view request) {
  const std::vector<std::string_view> parts = split_parts(request);
  const Arguments all(parts);
  for (const auto calls : call_tables()) {
    for (const Call& call : calls) {
      if (call.name == all[0]) return call.run(session, Arguments(all.from(1)));
    }
  }
  return Diagnostic{.code = "load_failed",
                    .help = "playproof.wasm is of another version than the package. Copy it again."};
}

}  // namespace playproof::calls
