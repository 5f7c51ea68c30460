#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// What the names of the inputs tell before any is read: which are one ansible-runner job, and which are of no use.
namespace playproof::intake {

/// One file, or the files of one job. Numbers are indexes into the names.
struct Unit {
  std::string name;                ///< The file, or the job's folder.
  std::vector<std::size_t> parts;  ///< The file, or the job's events in order.
  bool is_job = false;
  std::optional<std::size_t> rc;
  std::optional<std::size_t> status;
  std::optional<std::size_t> signature;  ///< A file's `NAME.sig`.
  std::vector<std::size_t> extras;       ///< A job's other files, which add nothing to its events.
  bool is_among_artifacts = false;       ///< A file in a job's folder or, unless it is a log, beside `artifacts`.
  bool has_two_jobs = false;             ///< Its folder was used again, so two events have one counter.
};

struct Skipped {
  std::size_t input = 0;
  std::string_view reason;
};

struct Layout {
  std::vector<Unit> units;  ///< In the order of the names.
  std::vector<Skipped> skipped;
};

Layout lay_out(const std::vector<std::string>& names);

bool is_named_as_log(std::string_view name);

/// What comes before and after a path's last `/`.
std::string_view folder_part(std::string_view path);
std::string_view file_part(std::string_view path);

}  // namespace playproof::intake
