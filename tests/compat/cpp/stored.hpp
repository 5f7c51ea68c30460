#pragma once

#include <gtest/gtest.h>
#include <playproof/playproof.hpp>

#include <fstream>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

/// The files beside these tests, and what they compile to.
namespace compat {

namespace pp = playproof;
using Names = std::vector<std::string>;

inline std::string path_of(const std::string& name) { return PLAYPROOF_COMPAT "/" + name; }

inline std::string stored(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(path_of(name)).rdbuf();
  return text.str();
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

inline bool holds(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

template <class T>
std::string refusal(const pp::Result<T>& result) {
  return result ? "" : result.diagnostics().at(0).code;
}

inline pp::Catalog catalog_of(const std::string& text = stored("project/catalog.yml")) {
  const pp::Catalog::SchemaReader read = [](const std::string& name) { return stored("project/schemas/" + name); };
  return *pp::Catalog::parse(text, read, "catalog.yml");
}

inline pp::Contract stored_contract() { return *pp::Contract::parse(stored("contract-1.0.json"), "contract.json"); }

/// web1 was rescued and has a report, web2 failed, and web3 was unreachable.
inline std::string result_text(const std::string& cpu_count = "4") {
  return replaced(stored("result-1.0.json"), R"("cpu_count":4)", R"("cpu_count":)" + cpu_count);
}

inline pp::Secrets secret(const std::string& value) { return pp::Secrets(Names{value}); }

}  // namespace compat
