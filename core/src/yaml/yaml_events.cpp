#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>

#include "base/codes/documents.hpp"
#include "base/text.hpp"
#include "yaml/parsers.hpp"
#include "yaml/scalar.hpp"

namespace playproof::yaml {
namespace {

constexpr std::string_view kStandardTags = "tag:yaml.org,2002:";

Origin origin_at(const YAML::Mark& mark) {
  return {static_cast<std::uint32_t>(std::max(mark.line, 0) + 1),
          static_cast<std::uint32_t>(std::max(mark.column, 0) + 1)};
}

/// yaml-cpp gives the escapes `\_` and `\N` as one Latin-1 byte.
std::string repair_escapes(std::string_view scalar) {
  std::string out;
  for (std::size_t valid = 0; (valid = text::utf8_prefix_length(scalar)) < scalar.size();
       scalar.remove_prefix(valid + 1)) {
    out += text::concat({scalar.substr(0, valid), "\xC2", scalar.substr(valid, 1)});
  }
  return out += scalar;
}

class YamlEvents final : public YAML::EventHandler {
 public:
  YamlEvents(std::string_view text, bool keep_tags, Builder& builder)
      : text_(text), keep_tags_(keep_tags), builder_(builder) {}

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (started_) {
      refuse(origin_at(mark), codes::malformed_yaml,
             "A second document, or stray text, starts here. The file must hold one document.");
    }
    started_ = true;
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    // As a key it is text, and only the source tells how it was spelt.
    const std::string_view rest = text_.substr(std::min<std::size_t>(mark.pos, text_.size()));
    const std::string_view word = rest.substr(0, rest.starts_with('~') ? 1 : 4);
    builder_.scalar(nullptr, resolve_plain(word).is_null() ? word : "", origin_at(mark), anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    const std::string written = repair_escapes(value);
    const bool plain = tag == "?" || (tag.starts_with(kStandardTags) && tag.substr(kStandardTags.size()) != "str");
    Origin origin = tagged(mark, tag);
    if (plain && written == "<<") origin.tag = kMergeTag;
    builder_.scalar(plain ? resolve_plain(written) : Json(written), written, std::move(origin), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override { builder_.alias(origin_at(mark), anchor); }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    builder_.begin(false, tagged(mark, tag), anchor);
  }
  void OnSequenceEnd() override { builder_.end(); }

  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    builder_.begin(true, tagged(mark, tag), anchor);
  }
  void OnMapEnd() override { builder_.end(); }

 private:
  Origin tagged(const YAML::Mark& mark, const std::string& tag) const {
    Origin origin = origin_at(mark);
    if (tag.empty() || tag == "?" || tag == "!") return origin;
    for (const std::string_view type : {"str", "int", "float", "bool", "null", "seq", "map"}) {
      if (tag == text::concat({kStandardTags, type})) return origin;
    }
    if (!keep_tags_)
      refuse(origin, codes::malformed_yaml,
             "A tag such as `!vault` has no meaning in this file. Write the plain value.");
    origin.tag = tag;
    return origin;
  }

  std::string_view text_;
  bool keep_tags_;
  Builder& builder_;
  bool started_ = false;
};

/// The quote that begins a key or value on this line and does not end on it, or 0.
char quote_left_open(std::string_view line) {
  char quote = 0;
  char before = ':';  // The last character outside quotes that is no space.
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (quote == '"' && c == '\\') {
      ++at;
    } else if (quote != 0) {
      if (c == quote) quote = 0;
    } else if (c == '#' && (at == 0 || line[at - 1] == ' ')) {
      break;
    } else if ((c == '"' || c == '\'') && std::string_view(":-[{,").find(before) != std::string_view::npos) {
      quote = c;
    } else if (c != ' ') {
      before = c;
    }
  }
  return quote;
}

/// An open quote takes in all up to the next one, so the parser stumbles there, or at the end. This finds its line.
std::optional<std::uint32_t> line_of_open_quote(const std::vector<std::string_view>& lines, std::uint32_t error_line) {
  std::string quotes_between;
  for (std::uint32_t number = lines.empty() ? 0 : error_line; number > 0; --number) {
    const std::string_view line = lines[number - 1];
    const char open = quote_left_open(line);
    if (open != 0 && quotes_between.find(open) == std::string::npos) return number;
    for (const char quote : {'"', '\''}) {
      if (number < error_line && line.find(quote) != std::string_view::npos) quotes_between += quote;
    }
  }
  return std::nullopt;
}

[[noreturn]] void refuse_syntax(const YAML::Exception& error, const std::vector<std::string_view>& lines) {
  Origin origin = origin_at(error.mark);
  origin.line = std::min(origin.line, static_cast<std::uint32_t>(std::max<std::size_t>(lines.size(), 1)));
  const std::string_view line = lines.empty() ? "" : lines[origin.line - 1];
  const std::string nearby = text::concat({origin.line > 1 ? lines[origin.line - 2] : "", line});
  std::string_view help = "This is not YAML. Check the indentation, brackets and quotes here and on the line before.";
  if (line.substr(0, line.find_first_not_of(" \t")).find('\t') != std::string_view::npos) {
    help = "This line is indented with a tab. YAML takes spaces only.";
  } else if (nearby.find("\xC2\xA0") != std::string_view::npos) {
    help = "This is not YAML. There is a no-break space here or on the line before.";
  } else if (error.msg.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR)) {
    help = "No anchor of this name comes before the alias. Put quotes around text that starts with `*`.";
  } else if (const auto opened = line_of_open_quote(lines, origin.line)) {
    origin = {*opened, 1};
    help = "A quote is opened on this line and not closed. Close it.";
  } else if (error.msg == YAML::ErrorMsg::EOF_IN_SCALAR) {
    help = "A quote is still open at the end of the file.";
  } else if (error.msg == YAML::ErrorMsg::MAP_VALUE &&
             line.substr(0, origin.column - 1).find(": ") != std::string_view::npos) {
    help = "A colon in a plain value starts a mapping. Put quotes around the value.";
  }
  refuse(origin, codes::malformed_yaml, help);
}

/// yaml-cpp is slow, and reads a bracketed value whole before its first event, so the builder would refuse too late.
void check_entries(const std::vector<std::string_view>& lines) {
  std::size_t entries = 0;
  std::uint32_t number = 0;
  for (const std::string_view line : lines) {
    ++number;
    const std::string_view content = text::trim(line);
    if (!content.empty() && !content.starts_with('#')) ++entries;
    entries += std::count_if(content.begin(), content.end(), [](char c) { return c == ',' || c == '[' || c == '{'; });
    if (entries <= limits::kYamlEntries) continue;
    refuse({number, 1}, codes::document_too_complex,
           text::concat({"YAML may hold ", std::to_string(limits::kYamlEntries),
                         " lines, commas and opening brackets in all. Split the file, or write it as JSON."}));
  }
}

}  // namespace

void read_yaml(std::string_view text, bool keep_tags, Builder& builder) {
  const std::vector<std::string_view> lines = text::lines(text);
  check_entries(lines);
  std::string source;
  for (const std::string_view line : lines) source.append(line).push_back('\n');
  source += '#';  // yaml-cpp notices an open quote only when the last line is not empty.
  std::istringstream stream(source);
  YamlEvents events(source, keep_tags, builder);
  try {
    YAML::Parser parser(stream);
    if (parser.HandleNextDocument(events)) parser.HandleNextDocument(events);
  } catch (const YAML::Exception& error) {
    refuse_syntax(error, lines);
  }
}

}  // namespace playproof::yaml
