#include "json/reader.hpp"
#include "yaml/parsers.hpp"

namespace playproof::yaml {
namespace {

/// JSON is nearly YAML, but yaml-cpp reads it slowly and gets surrogate pairs wrong.
class JsonEvents {
 public:
  JsonEvents(std::string_view text, Builder& builder)
      : reader_(text), builder_(builder), counted_(reader_.position()) {}

  void value() {
    const json::Kind kind = reader_.peek();
    const char* start = reader_.position();
    if (kind == json::Kind::object) {
      builder_.begin(true, here());
      reader_.members([this](std::string_view key) {
        builder_.scalar(std::string(key), key, key_origin());
        value();
      });
      builder_.end();
    } else if (kind == json::Kind::array) {
      builder_.begin(false, here());
      reader_.items([this] { value(); });
      builder_.end();
    } else {
      Origin origin = here();
      Json content = scalar(kind);
      builder_.scalar(std::move(content), {start, static_cast<std::size_t>(reader_.position() - start)},
                      std::move(origin));
    }
    here();
  }

 private:
  Json scalar(json::Kind kind) {
    if (kind == json::Kind::string) return reader_.string();
    if (kind == json::Kind::number) return json::make_number(reader_.number());
    if (kind == json::Kind::boolean) return reader_.boolean();
    reader_.take_null();
    return nullptr;
  }

  Origin here() { return origin_of(reader_.position()); }

  /// The reader is past the key, which begins at the first quote after the previous value.
  Origin key_origin() {
    const char* quote = counted_;
    while (*quote != '"') ++quote;
    return origin_of(quote);
  }

  Origin origin_of(const char* position) {
    for (; counted_ != position; ++counted_) {
      column_ = *counted_ == '\n' ? 1 : column_ + 1;
      if (*counted_ == '\n') ++line_;
    }
    return {line_, column_};
  }

  json::Reader reader_;
  Builder& builder_;
  const char* counted_;
  std::uint32_t line_ = 1;
  std::uint32_t column_ = 1;
};

}  // namespace

void read_json(std::string_view text, Builder& builder) { JsonEvents(text, builder).value(); }

}  // namespace playproof::yaml
