#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace playproof::awx {

/// The top of an answer, from which the client reads its few plain fields. The importer gets the text as it came.
/// An answer that is no JSON object has no members.
nlohmann::json outline_of(std::string text);

/// Null where there is no such member.
const nlohmann::json& member_of(const nlohmann::json& object, const char* key);

std::optional<std::uint32_t> count_in(const nlohmann::json& object, const char* key);

}  // namespace playproof::awx
