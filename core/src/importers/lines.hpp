#pragma once

#include <string>
#include <string_view>

#include "importers/console.hpp"
#include "importers/documents.hpp"

namespace playproof::importers {

/// Cuts bytes into lines. JSON goes to the splitter, and every other line to the console reader.
class LineRouter {
 public:
  explicit LineRouter(Runs& runs) : documents_(runs), splitter_(documents_), console_(runs) {}

  DocumentReader& documents() { return documents_; }

  void feed(std::string_view bytes);
  /// Ends the last line, and the document or console run that is still open.
  void close();

 private:
  void take(std::string_view part, bool ends_line);
  void route(std::string_view piece, bool ends_line);

  DocumentReader documents_;
  Splitter splitter_;
  ConsoleReader console_;
  std::string partial_;
  bool starts_line_ = true;
  bool after_return_ = false;
  bool in_json_ = false;
};

}  // namespace playproof::importers
