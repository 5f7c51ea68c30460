#pragma once

#include <playproof/api/calls.hpp>

#include <string>
#include <vector>

#include "base/text.hpp"

/// Writes wasm/src/engine/calls.ts from <playproof/api/calls.hpp>.
namespace playproof::parity {

template <class T>
std::string shape_of() {
  if constexpr (std::is_pointer_v<T>) {
    return text::concat({"\"", api::kHandle<std::remove_const_t<std::remove_pointer_t<T>>>, "\""});
  } else if constexpr (api::kIsHandle<T>) {
    return text::concat({"\"", api::kHandle<T>, "?\""});
  } else if constexpr (std::is_same_v<T, std::optional<std::string_view>>) {
    return "\"bytes?\"";
  } else if constexpr (std::is_same_v<T, SharedText>) {
    return "\"bytes\"";
  } else if constexpr (api::kIs<T, std::optional>) {
    return shape_of<typename T::value_type>();
  } else if constexpr (api::kIs<T, std::vector>) {
    return text::concat({"[", shape_of<typename T::value_type>(), "]"});
  } else if constexpr (api::kIsRecord<T>) {
    std::vector<std::string> fields;
    api::for_each(api::kFields<T>, [&fields]<class Described>(const Described& field) {
      fields.push_back(text::concat({field.name, ": ", shape_of<api::FieldType<T, Described>>()}));
    });
    return text::concat({"{", text::join(fields, ", "), "}"});
  } else if constexpr (std::is_enum_v<T>) {
    return text::concat({"\"", text::join({kNames<T>.begin(), kNames<T>.end()}, "|"), "\""});
  } else if constexpr (std::is_integral_v<T>) {
    return std::is_same_v<T, bool> ? "\"flag\"" : "\"count\"";
  } else if constexpr (std::is_same_v<T, Timestamp>) {
    return "\"time\"";
  } else if constexpr (std::is_same_v<T, api::Labels>) {
    return "\"labels\"";
  } else {
    static_assert(std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>, "No shape is known for this");
    return std::is_same_v<T, std::string> ? "\"text\"" : "\"bytes\"";
  }
}

inline std::string calls_as_typescript() {
  std::string out =
      "// Written from <playproof/api/calls.hpp> by `build/native/bin/parity_runner --calls`. Do not edit.\n"
      "// biome-ignore format: one call a line.\n"
      "export const calls = {\n";
  api::for_each(api::kCalls, [&out]<class Request>(const api::Call<Request>& call) {
    using Answer = api::AnswerType<Request>;
    const char* answer = api::kIsHandle<Answer>                 ? "handle"
                         : std::is_same_v<Answer, api::Text>    ? "text"
                         : std::is_same_v<Answer, api::Numbers> ? "numbers"
                                                                : "json";
    out += text::concat({"  ", call.name, ": {answer: \"", answer, "\", request: ", shape_of<Request>(), "},\n"});
  });
  return out + "} as const;\n";
}

}  // namespace playproof::parity
