#include "importers/lines.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace playproof::importers {
namespace {

/// A longer line is read in pieces of this size. Of a console line, only the first counts.
constexpr std::size_t kPieceBytes = 64 << 10;

}  // namespace

void LineRouter::feed(std::string_view bytes) {
  // Each kind of line end is searched for only once it has been passed, so no byte is looked at twice for it.
  const auto next = [bytes](char ending, std::size_t from) { return std::min(bytes.find(ending, from), bytes.size()); };
  std::size_t line_feed = next('\n', 0);
  std::size_t carriage_return = next('\r', 0);
  for (std::size_t at = 0; at < bytes.size();) {
    const std::size_t end = std::min(line_feed, carriage_return);
    const bool second_of_pair = after_return_ && at == line_feed;
    if (!second_of_pair) take(bytes.substr(at, end - at), end < bytes.size());
    at = end + 1;
    after_return_ = end < bytes.size() && end == carriage_return;
    if (end == line_feed) line_feed = next('\n', at);
    if (end == carriage_return) carriage_return = next('\r', at);
  }
}

void LineRouter::take(std::string_view part, bool ends_line) {
  while (partial_.size() + part.size() > kPieceBytes) {
    const std::size_t room = kPieceBytes - partial_.size();
    route(partial_.empty() ? part.substr(0, room) : partial_ += part.substr(0, room), false);
    partial_.clear();
    part.remove_prefix(room);
  }
  if (!ends_line || !partial_.empty()) part = partial_ += part;
  if (!ends_line) return;
  route(part, true);
  partial_.clear();
}

void LineRouter::route(std::string_view piece, bool ends_line) {
  const bool starts_line = std::exchange(starts_line_, ends_line);
  if (starts_line) {
    // Also within the input, because files that were joined keep their marks.
    piece = json::without_byte_order_mark(piece);
    // In a console log, indented JSON is some task's output.
    in_json_ =
        splitter_.inside_document() || Splitter::starts_document(console_.has_begun() ? piece : text::trim(piece));
  }
  const std::size_t recognised = documents_.recognised();
  in_json_ = in_json_ && splitter_.feed(piece, starts_line) && (!ends_line || splitter_.end_line());
  if (starts_line && !splitter_.inside_document() && documents_.recognised() == recognised)
    console_.read_line(piece, ends_line);
}

void LineRouter::close() {
  if (!partial_.empty()) route(partial_, false);
  partial_.clear();
  starts_line_ = true;
  after_return_ = false;
  splitter_.abandon();
  console_.end_input();
}

}  // namespace playproof::importers
