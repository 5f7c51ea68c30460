#include "stream/frames.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>

#include "json/lexer.hpp"
#include "stream/fields.hpp"

namespace playproof::stream {
namespace {

std::uint32_t continued_checksum(std::string_view bytes, std::uint32_t previous) {
  return static_cast<std::uint32_t>(crc32_z(previous, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

/// A space and eight hexadecimal digits.
using Seal = std::array<char, 9>;

Seal seal_of(std::uint32_t checksum) {
  Seal seal{' '};
  for (std::size_t index = seal.size() - 1; index > 0; --index, checksum >>= 4) {
    seal[index] = "0123456789abcdef"[checksum & 0xF];
  }
  return seal;
}

}  // namespace

std::optional<Frame> FrameReader::next(std::string_view& bytes, bool at_end) {
  while (!damaged_ && (!bytes.empty() || (at_end && !partial_.empty()))) {
    const std::size_t newline = bytes.find('\n');
    const bool whole = newline != std::string_view::npos;
    std::string_view line = bytes.substr(0, newline);
    bytes.remove_prefix(line.size() + (whole ? 1 : 0));
    damaged_ = partial_.size() + line.size() > max_line_bytes_;
    if (damaged_) break;
    if (!whole && !at_end) {
      partial_.append(line);
      break;
    }
    if (!partial_.empty()) {
      line = joined_.assign(partial_).append(line);
      partial_.clear();
    }
    while (!line.empty() && json::is_space(line.back())) line.remove_suffix(1);
    if (!line.empty()) return check(line);
  }
  return std::nullopt;
}

std::optional<Frame> FrameReader::check(std::string_view line) {
  const std::string_view content = line.substr(0, line.size() - std::min(line.size(), Seal().size()));
  checksum_ = continued_checksum(content, checksum_);
  const Seal seal = seal_of(checksum_);
  Fields fields(content);
  const std::string_view kind = fields.word();
  damaged_ = kind.empty() || line.substr(content.size()) != std::string_view(seal.data(), seal.size()) ||
             fields.number() != number_;
  if (damaged_) return std::nullopt;
  ++number_;
  return Frame{kind, fields.rest()};
}

void FrameWriter::add(std::string_view kind, std::string_view fields) {
  const std::size_t start = out_.size();
  out_.append(kind).append(" ").append(std::to_string(number_++));
  if (!fields.empty()) out_.append(" ").append(fields);
  checksum_ = continued_checksum(std::string_view(out_).substr(start), checksum_);
  const Seal seal = seal_of(checksum_);
  out_.append(seal.data(), seal.size()).push_back('\n');
}

}  // namespace playproof::stream
