#include "importers/lines.hpp"

#include <utility>

#include "base/text.hpp"
#include "importers/console/escaped.hpp"
#include "json/lexer.hpp"

namespace playproof::importers {

LineRouter::Route LineRouter::route_for(std::string_view line) const {
  // In a console log, indented JSON is some task's output.
  if (splitter_.inside_document() || Splitter::starts_document(console_.has_begun() ? line : text::trim(line)))
    return Route::json;
  return console_.is_mid_run() || console::find_escaped_log(line).empty() ? Route::console : Route::escaped_log;
}

void LineRouter::take_piece(const LinePiece& piece) {
  std::string_view text = piece.text;
  if (piece.starts_line) {
    // Also within the input, because files that were joined keep their marks.
    text = json::without_byte_order_mark(text);
    route_ = route_for(text);
    if (!splitter_.inside_document()) documents_.begin_at(piece.number);
  }
  bool is_taken = false;
  if (route_ == Route::escaped_log) {
    held_ += text;
    if (!piece.ends_line || read_escaped_log(std::exchange(held_, {}))) return;
  } else if (route_ == Route::json) {
    const std::size_t used_before = documents_used_;
    if (!splitter_.feed(text, piece.starts_line) || (piece.ends_line && !splitter_.end_line())) route_ = Route::console;
    // A line that only looked like a document of ours may be a log's, behind a prefix in JSON.
    is_taken = splitter_.inside_document() || documents_used_ != used_before;
  }
  if (route_ != Route::json && !console_.has_begun()) documents_.take_text(text);
  if (piece.starts_line && !is_taken) console_.read_line(text, piece.number, piece.ends_line);
}

void LineRouter::take(Role role, std::string_view key, std::string_view text) {
  const std::size_t recognised = documents_.recognised();
  documents_.take(role, key, text);
  const bool is_ours = documents_.recognised() != recognised;
  if (is_ours) console_.note_document();
  documents_used_ += is_ours || (role == Role::document && !console_.is_mid_run() && read_escaped_log(text));
}

bool LineRouter::read_escaped_log(std::string_view text) {
  const std::string_view string = console::find_escaped_log(text);
  const std::string log = string.empty() ? std::string() : console::unescape_log(string);
  std::uint32_t number = 0;
  for (const std::string_view line : text::lines(log)) console_.read_line(line, ++number, true);
  return !log.empty();
}

void LineRouter::close() {
  cutter_.close();
  read_escaped_log(std::exchange(held_, {}));
  splitter_.abandon();
  if (console_.has_begun()) documents_.note_console_run();
  console_.end_input();
}

}  // namespace playproof::importers
