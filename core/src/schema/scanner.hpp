#pragma once

#include <playproof/limits.hpp>
#include <playproof/secrets.hpp>

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "json/reader.hpp"
#include "schema/problems.hpp"
#include "schema/tables.hpp"

namespace playproof::schema {

/// What a scan found in one value.
struct Findings {
  std::uint32_t problems = 0;  ///< A bit for each Problem that occurred, also past the last diagnostic.
  std::size_t bytes = 0;       ///< The value's size as JSON.stringify writes it.
  std::string_view text;       ///< The value as it is written.
  bool is_compact = false;     ///< JSON.stringify is known to write that very text.
  Diagnostics diagnostics;
  std::optional<std::string> malformed_path;  ///< Of a string or word that is not JSON, such as NaN.

  bool has(Problem problem) const { return (problems >> static_cast<int>(problem) & 1) != 0; }
  bool over_limit() const { return problems >> static_cast<int>(Problem::depth_limit) != 0; }
};

/// The validator: one pass over UTF-8 JSON, led by a schema's tables, with no tree and no allocation per value.
/// It keeps working memory between values, so it belongs to one thread. Tables and secrets must outlive it.
///
/// scanner.cpp holds the path that valid input in the expected order takes; scanner_checks.cpp holds the rest.
/// Each step takes a position and gives the one after what it read, or null after a syntax error.
class Scanner {
 public:
  Scanner(const Tables& tables, const Secrets& secrets);

  /// Checks the reader's next value. After a syntax error, which fails the reader, only `malformed_path` counts.
  /// They last until the next scan.
  const Findings& scan(json::Reader& reader);
  /// Adds a finding when the value just scanned and `overhead` more bytes exceed `limit`.
  void check_size(std::size_t overhead, std::size_t limit) {
    if (findings_.bytes + overhead > limit) report(Problem::size_limit, tables_.root(), 0, {.limit = limit});
  }
  /// From now on any value follows the schema, and only limits and supplied secrets are checked.
  void ignore_schema() { root_ = &tables_.unchecked(); }
  /// From now on only `Findings::problems` is filled in.
  void stop_explaining() { max_diagnostics_ = 0; }

 private:
  using Depth = std::uint32_t;  ///< How many containers are around a value.
  static constexpr int kRecentKeyBits = 9;

  /// Where the scan stands in one open container.
  struct Frame {
    bool is_array = false;
    std::uint32_t item = 0;
    const Key* key = nullptr;     ///< Null under an undeclared key.
    bool has_lists = false;       ///< The next two hold what an earlier object left.
    std::vector<bool> seen_keys;  ///< Kept only for a wide object.
    NameIndex undeclared_keys;

    void reset_lists(const Rule& rule);
  };

  const char* space(const char* at);
  const char* more_space(const char* at);
  const char* value(const char* at, const Rule& rule, Depth depth);
  const char* boolean(const char* at, const Rule& rule, Depth depth);
  const char* null(const char* at, const Rule& rule, Depth depth);
  const char* string(const char* at, const Rule& rule, Depth depth);
  const char* number(const char* at, const Rule& rule, Depth depth);
  const char* array(const char* at, const Rule& rule, Depth depth);
  const char* object(const char* at, const Rule& rule, Depth depth);
  const char* close(const char* at, std::uint32_t count, const Rule& rule, Depth depth);
  const Key*& recent_key(const char* at, const Rule& rule);
  const char* look_up_member(const char* at, const Rule& rule, Depth depth);
  void note_spelling(const json::StringToken& token);
  void check_secrets(std::string_view text, const Rule& rule, Depth depth);
  /// `value`, not inlined.
  const char* any_value(const char* at, const Rule& rule, Depth depth);

  const char* checked_string(const char* at, const char* stop, const Rule& rule, Depth depth);
  const char* checked_number(const char* at, const Rule& rule, Depth depth);
  const char* checked_container(const char* at, const Rule& rule, Depth depth);
  const char* undeclared_member(const char* at, std::string_view name, const json::StringToken& token, const Rule& rule,
                                Depth depth);
  const char* secret_named_value(const char* at, const Rule& rule, Depth depth);
  const char* skip_too_deep(const char* at, const Rule& rule, Depth depth);
  bool check_type(Types found, const Rule& rule, Depth depth);
  void check_constant(Types found, std::string_view canonical, const Rule& rule, Depth depth);
  void check_repeat(const Key& key, const Rule& rule, Depth depth);
  void check_required(const Rule& rule, Depth depth, std::uint64_t seen);
  void report(Problem problem, const Rule& rule, Depth depth, const Circumstances& circumstances = {});
  std::string path_to(Depth depth) const;
  const char* malformed_value(const char* at, Depth depth);
  const char* malformed(const char* at);

  const Tables& tables_;
  const Rule* root_;
  const secrets::Matcher* matcher_;
  std::size_t shortest_secret_;
  std::vector<const Key*> guesses_;                          ///< Learns the input's order of keys.
  std::array<const Key*, 1 << kRecentKeyBits> recent_keys_;  ///< For input that keeps no order.
  std::size_t max_diagnostics_ = limits::kDiagnosticsPerValue;

  const char* end_ = nullptr;
  const char* quick_numbers_end_ = nullptr;  ///< `end_`, or the start when each number must be compared with secrets.
  const char* error_at_ = nullptr;
  std::ptrdiff_t excess_bytes_ = 0;  ///< How much longer the text is than JSON.stringify would write it.
  bool is_respelt_ = false;          ///< JSON.stringify may write some string or number otherwise.
  std::size_t nodes_ = 0;
  std::array<Frame, limits::kDepth> frames_;
  std::string scratch_;
  Findings findings_;
};

}  // namespace playproof::schema
