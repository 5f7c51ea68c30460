#pragma once

#include <string>
#include <string_view>

#include "../support/values.hpp"
#include "base/text.hpp"
#include "json/tree.hpp"
#include "json/writer.hpp"
#include "yaml/document.hpp"

/// Inputs and expected values are written as YAML, which needs fewer quotes.
namespace playproof::test {

inline Json tree_of(std::string_view yaml_text) { return must(yaml::parse(yaml_text)).value; }
inline std::string json_of(std::string_view yaml_text) { return json::stringify(tree_of(yaml_text)); }

/// The report, which must also pass its audit and hold no raw text.
inline Json normalized(std::string_view schema, std::string_view input) {
  const std::string data = must(normalize(schema, json_of(input)));
  EXPECT_EQ(to_text(must(audit_report(schema, data)).findings), "");
  EXPECT_THAT(data, ::testing::Not(::testing::HasSubstr("RAW")));
  return must(json::parse(data));
}

inline void expect_members(const Json& actual, std::string_view members) {
  const Json expected = tree_of(members);
  for (const auto& [name, value] : expected.get_ref<const Json::object_t&>()) {
    ASSERT_NE(json::find(actual, name), nullptr) << name;
    EXPECT_EQ(json::canonical(*json::find(actual, name)), json::canonical(value)) << name << " of " << members;
  }
}

inline std::string base64_of(std::string_view bytes) {
  constexpr std::string_view kAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string out;
  for (std::size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
    const auto byte = [&](std::size_t at) { return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U; };
    out += kAlphabet[(byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63];
  }
  return out.append((4 - out.size() % 4) % 4, '=');
}

/// The members `path`, `stat` and `slurp` for a check_mk.user.yml with this content.
inline std::string user_config(std::string_view content) {
  return text::concat({R"("path": "/etc/check_mk.user.yml", "stat": {"stat": {"exists": true, "isreg": true}}, )",
                       R"("slurp": {"content": ")", base64_of(content), "\"}"});
}

}  // namespace playproof::test
