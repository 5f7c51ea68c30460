#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace playproof::importers {

/// A line without its ending or, of a long line, a part.
struct LinePiece {
  std::string_view text;
  bool starts_line = true;
  bool ends_line = true;
  std::uint32_t number = 1;  ///< As `grep -n` counts. In a file without any line feed, carriage returns count.
};

/// Cuts bytes into lines, which may end in LF, CRLF or CR. How the bytes are split never matters.
class LineCutter {
 public:
  class Sink {
   public:
    virtual ~Sink() = default;
    virtual void take_piece(const LinePiece& piece) = 0;
  };

  explicit LineCutter(Sink& sink) : sink_(&sink) {}

  void feed(std::string_view bytes);
  /// Gives a last line that has no ending, and begins again at line 1.
  void close();

 private:
  void take(std::string_view part, bool ends_line);
  void give(std::string_view text, bool ends_line);

  Sink* sink_;
  std::string partial_;
  bool starts_line_ = true;
  bool after_return_ = false;
  std::uint32_t line_feeds_ = 0;
  std::uint32_t returns_ = 0;
};

}  // namespace playproof::importers
