#include "intake/seal.hpp"

#include <utility>

#include "intake/unpacker.hpp"
#include "json/view.hpp"
#include "result/keys.hpp"
#include "signature/acceptor.hpp"

namespace playproof::intake {
namespace {

bool is_one_result(std::string_view text) {
  const std::optional<json::Object> object = json::Object::read(text, json::Dialect::python);
  return object && result::has_keys_of_result([&object](const char* key) { return object->has(key); });
}

}  // namespace

Seal seal_of(Original file, const IntakeOptions& options) {
  if (options.acceptance.signature) file.signature = options.acceptance.signature;
  Seal seal{signing::check_for(options.acceptance, file.bytes, file.signature)};
  if (!options.keep_originals || (file.signature && options.secrets.occur_in(*file.signature))) return seal;
  Result<std::optional<std::string>> unpacked = unpack(file.bytes);
  if (!unpacked || !is_one_result(unpacked->has_value() ? **unpacked : file.bytes)) return seal;
  if (unpacked->has_value() && !file.signature) file.bytes = **std::move(unpacked);
  seal.original = std::make_shared<const Original>(std::move(file));
  return seal;
}

}  // namespace playproof::intake
