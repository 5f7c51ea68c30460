#include "importers/line_cutter.hpp"

#include <algorithm>
#include <utility>

namespace playproof::importers {
namespace {

constexpr std::size_t kPieceBytes = 64 << 10;

}  // namespace

void LineCutter::feed(std::string_view bytes) {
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
    if (end < bytes.size()) ++(after_return_ ? returns_ : line_feeds_);
    if (end == line_feed) line_feed = next('\n', at);
    if (end == carriage_return) carriage_return = next('\r', at);
  }
}

void LineCutter::take(std::string_view part, bool ends_line) {
  while (partial_.size() + part.size() > kPieceBytes) {
    const std::size_t room = kPieceBytes - partial_.size();
    give(partial_.empty() ? part.substr(0, room) : partial_ += part.substr(0, room), false);
    partial_.clear();
    part.remove_prefix(room);
  }
  if (!ends_line || !partial_.empty()) part = partial_ += part;
  if (!ends_line) return;
  give(part, true);
  partial_.clear();
}

void LineCutter::give(std::string_view text, bool ends_line) {
  const std::uint32_t number = 1 + (line_feeds_ > 0 ? line_feeds_ : returns_);
  sink_->take_piece({text, std::exchange(starts_line_, ends_line), ends_line, number});
}

void LineCutter::close() {
  if (!partial_.empty()) give(partial_, false);
  *this = LineCutter(*sink_);
}

}  // namespace playproof::importers
