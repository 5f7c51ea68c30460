// YAML and schema compilation: no text crashes them, and a schema survives being written and read again.

#include <playproof/playproof.hpp>

#include "support.hpp"
#include "yaml/document.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using playproof::fuzz::require;
  const std::string_view text = playproof::fuzz::as_text(data, size);
  const auto document = playproof::yaml::parse(text, "", {.playbook = true});
  if (!document) return 0;
  const std::string as_json = playproof::json::stringify(document->value);
  require(static_cast<bool>(playproof::json::parse(as_json)), "a document is JSON data with distinct keys");

  const auto schema = playproof::Schema::compile(text);
  if (!schema) {
    require(schema.diagnostics().at(0).line.has_value(), "an error has a line");
    return 0;
  }
  const auto again = playproof::Schema::compile(to_json(*schema));
  require(again && again->digest() == schema->digest(), "the JSON form has the same digest");
  require(to_json(again->validate(as_json)) == to_json(schema->validate(as_json)),
          "the JSON form gives the same verdict");
  return 0;
}
