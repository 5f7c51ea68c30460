#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// A frame is one line: `KIND NUMBER FIELDS… CHECKSUM`. Numbers count from 0. The checksum covers what precedes its
/// space and continues from that of the frame before, so a frame fits only its own place in its own run.
namespace playproof::stream {

inline constexpr std::string_view kStreamKind = "playproof-stream";        ///< The callback's first frame.
inline constexpr std::string_view kRecordingKind = "playproof-recording";  ///< A recording's first frame.
inline constexpr std::size_t kFrameBytes = 64 << 10;                       ///< Of a line that the callback writes.

struct Frame {
  std::string_view kind;
  std::string_view fields;
};

/// Cuts bytes into checked frames. It passes over what an editor may add: blank lines and trailing white space.
class FrameReader {
 public:
  explicit FrameReader(std::size_t max_line_bytes) : max_line_bytes_(max_line_bytes) {}

  /// Takes the next frame off `bytes`; it lasts until the next call. There is none when they run out or are damaged.
  /// With `at_end`, the last line needs no newline.
  std::optional<Frame> next(std::string_view& bytes, bool at_end);

  /// A line was not the next frame. This is final.
  bool damaged() const { return damaged_; }

 private:
  std::optional<Frame> check(std::string_view line);

  std::size_t max_line_bytes_;
  std::string partial_;  ///< The start of a line whose end has not come.
  std::string joined_;
  std::uint32_t number_ = 0;
  std::uint32_t checksum_ = 0;
  bool damaged_ = false;
};

class FrameWriter {
 public:
  void add(std::string_view kind, std::string_view fields);
  std::string take() { return std::move(out_); }

 private:
  std::string out_;
  std::uint32_t number_ = 0;
  std::uint32_t checksum_ = 0;
};

}  // namespace playproof::stream
