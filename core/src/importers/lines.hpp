#pragma once

#include <string>
#include <string_view>

#include "importers/console/reader.hpp"
#include "importers/documents.hpp"
#include "importers/line_cutter.hpp"

namespace playproof::importers {

/// Sends the lines that are JSON to the splitter, and every other line to the console reader.
class LineRouter final : LineCutter::Sink, Splitter::Sink {
 public:
  explicit LineRouter(Runs& runs) : documents_(runs), cutter_(*this), splitter_(*this), console_(runs) {}

  DocumentReader& documents() { return documents_; }

  void feed(std::string_view bytes) { cutter_.feed(bytes); }
  /// Ends the last line, and the document or console run that is still open.
  void close();

 private:
  /// Where the pieces of the present line go.
  enum class Route {
    json,
    escaped_log,  ///< They are held until the line is whole.
    console,      ///< Only the first counts.
  };

  void take_piece(const LinePiece& piece) override;
  void take(Role role, std::string_view key, std::string_view text) override;
  void take_torn(std::string_view text) override { documents_.take_torn(text); }
  void note_other_item() override { documents_.note_other_item(); }
  Route route_for(std::string_view line) const;
  /// False when `text` has no console log in a string.
  bool read_escaped_log(std::string_view text);

  DocumentReader documents_;
  LineCutter cutter_;
  Splitter splitter_;
  console::Reader console_;
  Route route_ = Route::console;
  std::size_t documents_used_ = 0;
  std::string held_;
};

}  // namespace playproof::importers
