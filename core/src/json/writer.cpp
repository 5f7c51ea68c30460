#include "json/writer.hpp"

#include <double-conversion/double-conversion.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "base/text.hpp"
#include "json/lexer.hpp"

namespace playproof::json {
namespace {

void append_escaped(char c, Output& out) {
  out += '\\';
  if (const char letter = short_escape(c)) {
    out += letter;
  } else {
    out += "u00";
    out += text::hex({&c, 1});
  }
}

void append_quoted(std::string_view text, Output& out) {
  out += '"';
  const char* end = text.data() + text.size();
  for (const char* at = text.data(); at != end;) {
    const char* stop = simd::find_string_stop(at, end);
    out += std::string_view(at, stop - at);
    if (stop == end) break;
    const std::size_t length = text::utf8_sequence_length(stop, end);
    if (length == 1) {
      append_escaped(*stop, out);
    } else {
      out += length == 0 ? kReplacementCharacter : std::string_view(stop, length);
    }
    at = stop + std::max<std::size_t>(length, 1);
  }
  out += '"';
}

using NumberBuffer = std::array<char, 32>;

std::string_view print_number(double number, NumberBuffer& buffer) {
  if (!std::isfinite(number)) return "null";
  if (std::abs(number) < 1e15 && number == std::trunc(number)) {
    const char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), static_cast<long long>(number)).ptr;
    return {buffer.data(), static_cast<std::size_t>(end - buffer.data())};
  }
  double_conversion::StringBuilder builder(buffer.data(), static_cast<int>(buffer.size()));
  double_conversion::DoubleToStringConverter::EcmaScriptConverter().ToShortest(number, &builder);
  return builder.Finalize();
}

}  // namespace

void Writer::separate() {
  if (after_value_) out_ += ',';
  after_value_ = true;
}

Writer& Writer::begin_object() {
  separate();
  out_ += '{';
  after_value_ = false;
  return *this;
}

Writer& Writer::end_object() {
  out_ += '}';
  after_value_ = true;
  return *this;
}

Writer& Writer::begin_array() {
  separate();
  out_ += '[';
  after_value_ = false;
  return *this;
}

Writer& Writer::end_array() {
  out_ += ']';
  after_value_ = true;
  return *this;
}

Writer& Writer::key(std::string_view name) {
  value(name);
  out_ += ':';
  after_value_ = false;
  return *this;
}

Writer& Writer::null() { return raw("null"); }
Writer& Writer::value(bool flag) { return raw(flag ? "true" : "false"); }

Writer& Writer::value(double number) {
  NumberBuffer buffer;
  return raw(print_number(number, buffer));
}

Writer& Writer::value(std::string_view text) {
  separate();
  append_quoted(text, out_);
  return *this;
}

Writer& Writer::raw(std::string_view json_text) {
  separate();
  out_ += json_text;
  return *this;
}

Writer& Writer::value(const Diagnostic& diagnostic) {
  begin_object().member("code", diagnostic.code);
  if (diagnostic.host) member("host", diagnostic.host);
  return finish_diagnostic(diagnostic);
}

Writer& Writer::finish_diagnostic(const Diagnostic& diagnostic) {
  member("path", diagnostic.path).member("schema_path", diagnostic.schema_path).member("help", diagnostic.help);
  if (diagnostic.file) member("file", diagnostic.file);
  if (diagnostic.line) member("line", diagnostic.line);
  if (diagnostic.column) member("column", diagnostic.column);
  return end_object();
}

std::string format_number(double number) {
  NumberBuffer buffer;
  return std::string(print_number(number, buffer));
}

std::string quote(std::string_view text) {
  Output out;
  append_quoted(text, out);
  return out.take();
}

std::string compact(std::string_view json_text) {
  Output out;
  out.reserve(json_text.size());
  std::string scratch;
  const char* end = json_text.data() + json_text.size();
  const char* kept = json_text.data();  // The text from here to `at` needs no change, and is copied in one piece.
  for (const char* at = kept; at != end;) {
    const char* start = at;
    const auto drop_token = [&] {
      out += std::string_view(kept, start - kept);
      kept = at;
    };
    if (*at == '"') {
      StringToken token;
      at = lex_string(at + 1, end, Dialect::python, token);
      if (at == nullptr) break;
      if (!token.needs_decoding) continue;
      drop_token();
      append_quoted(decode_escapes(token.raw, scratch), out);
    } else if (*at == '-' || is_digit(*at)) {
      NumberToken token;
      at = lex_number(at, end, token);
      if (at == nullptr) break;
      if (token.as_written) continue;
      drop_token();
      out += format_number(token.value);
    } else if (is_space(*at)) {
      at = skip_space(at, end);
      drop_token();
    } else {
      ++at;
    }
  }
  out += std::string_view(kept, end - kept);
  return out.take();
}

std::string pointer_to(std::string_view pointer, std::string_view key) {
  std::string out = text::concat({pointer, "/"});
  for (const char c : key) {
    if (c == '~' || c == '/') {
      out += c == '~' ? "~0" : "~1";
    } else {
      out += c;
    }
  }
  return out;
}

std::string pointer_to(std::string_view pointer, std::size_t index) {
  return text::concat({pointer, "/", std::to_string(index)});
}

}  // namespace playproof::json

namespace playproof {

std::string to_json(const Diagnostics& diagnostics) { return json::Writer().value(diagnostics).take(); }

}  // namespace playproof
