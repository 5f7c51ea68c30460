#pragma once

#include <playproof/api/answers.hpp>
#include <playproof/api/checking.hpp>
#include <playproof/result_view.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Reading part of a result.
namespace playproof::api {

/// Which contract a result is checked against: an index into `previous`, or null for `contract`.
struct ChooseContract {
  const Contract* contract = nullptr;
  std::vector<const Contract*> previous;
  std::string_view result;
  JsonText answer() const;
};

struct OpenResult {
  const Contract* contract = nullptr;
  std::vector<const Contract*> previous;
  SharedText result;
  SecretsOption options;
  Result<ResultView> answer() const;
};

/// `{size, complete, status}`
struct ShowView {
  const ResultView* view = nullptr;
  JsonText answer() const;
};

struct Page {
  std::size_t offset = 0;
  std::optional<std::size_t> limit;
};

/// `[[host, entry], ...]`
struct ViewEntries {
  const ResultView* view = nullptr;
  Page options;
  JsonText answer() const;
};

/// Null when there is none.
struct ViewEntry {
  const ResultView* view = nullptr;
  std::optional<std::string> host;  ///< Absent for the global report.
  JsonText answer() const;
};

struct ViewColumn {
  const ResultView* view = nullptr;
  std::string field;
  RowsOption options;
  Result<Numbers> answer() const;
};

struct CellsOptions {
  std::optional<FieldPath> rows;
};

struct ViewCells {
  const ResultView* view = nullptr;
  std::vector<FieldPath> fields;
  CellsOptions options;
  Cells answer() const { return view->cells(fields, options.rows); }
};

struct QueryView {
  const ResultView* view = nullptr;
  Query options;
  Result<QueryAnswer> answer() const { return view->query(options); }
};

}  // namespace playproof::api
