#include "words/style.hpp"

#include <array>

#include "base/text.hpp"

namespace playproof::words {

std::string paint(std::string_view text, Tone tone, TextStyle style) {
  constexpr std::array<std::string_view, 5> kCodes = {"32", "33", "31", "1", "2"};
  return style.colour ? text::concat({"\x1b[", kCodes[static_cast<std::size_t>(tone)], "m", text, "\x1b[0m"})
                      : std::string(text);
}

std::string describe(const Diagnostic& diagnostic, TextStyle style) {
  std::string place = diagnostic.file.value_or("");
  if (diagnostic.line) place += text::concat({diagnostic.file ? ":" : "line ", std::to_string(*diagnostic.line)});
  if (diagnostic.line && diagnostic.column)
    place += text::concat({diagnostic.file ? ":" : ", column ", std::to_string(*diagnostic.column)});
  for (const std::string& part : {diagnostic.host.value_or(""), diagnostic.path.value_or("")}) {
    if (!part.empty()) place += text::concat({place.empty() ? "" : " ", part});
  }
  return text::concat({place.empty() ? "" : paint(text::printable(place), Tone::strong, style) + ": ",
                       text::printable(diagnostic.help), " ",
                       paint(text::concat({"[", text::printable(diagnostic.code), "]"}), Tone::faint, style)});
}

std::vector<std::string> describe(const Diagnostics& diagnostics, TextStyle style) {
  std::vector<std::string> lines;
  for (std::size_t first = 0, end = 0; first < diagnostics.size(); first = end) {
    while (end < diagnostics.size() && diagnostics[end] == diagnostics[first]) ++end;
    lines.push_back(describe(diagnostics[first], style));
    if (end - first > 1) lines.back() += text::concat({" (", text::count_of(end - first, "time"), ")"});
  }
  return lines;
}

std::string describe(const SignatureCheck& signature, TextStyle style) {
  const Tone tone = signature.status == SignatureStatus::trusted   ? Tone::good
                    : signature.status == SignatureStatus::invalid ? Tone::bad
                                                                   : Tone::warning;
  return paint(playproof::describe(signature), tone, style);
}

std::string describe(const StatusCounts& counts) {
  std::vector<std::string> parts;
  for (std::size_t status = 0; status < counts.by_status.size(); ++status) {
    if (counts.by_status[status] > 0)
      parts.push_back(text::concat({std::to_string(counts.by_status[status]), " ", kNames<EntryStatus>[status]}));
  }
  return text::join(parts, ", ");
}

}  // namespace playproof::words
