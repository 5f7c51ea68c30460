#include "calls/session.hpp"

#include "calls/call.hpp"
#include "json/tree.hpp"

namespace playproof::calls {
namespace {

constexpr std::size_t kLengthBytes = 4;

std::vector<std::string_view> split_request(std::string_view request) {
  std::vector<std::string_view> parts;
  parts.reserve(8);
  while (request.size() >= kLengthBytes) {
    std::size_t length = 0;
    for (std::size_t index = kLengthBytes; index-- > 0;)
      length = length << 8 | static_cast<std::uint8_t>(request[index]);
    parts.push_back(request.substr(kLengthBytes, length));
    request.remove_prefix(kLengthBytes + parts.back().size());
  }
  return parts;
}

}  // namespace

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

std::vector<std::span<const Call>> call_tables() { return {checking_calls()}; }

Answer answer(Session& session, std::string_view request) {
  const std::vector<std::string_view> parts = split_request(request);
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
