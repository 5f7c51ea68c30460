#include "files/import_path.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "files/files.hpp"
#include "importers/members.hpp"

namespace playproof::files {
namespace {

constexpr std::string_view kEventsFolder = "job_events";

Result<Done> feed_file(Importer& importer, const std::string& path) {
  const os::Fault fault = os::read_pieces(path, [&importer](std::string_view piece) { return importer.feed(piece); });
  if (fault != os::Fault::none) return cannot_read(path, fault);
  return Done{};
}

/// ansible-runner names each event's file after its counter, without leading zeros.
bool precedes_by_number(const std::string& left, const std::string& right) {
  const std::size_t left_digits = left.find_first_not_of("0123456789");
  const std::size_t right_digits = right.find_first_not_of("0123456789");
  return left_digits != right_digits ? left_digits < right_digits : left < right;
}

Result<std::vector<std::string>> names_in(const std::string& folder) {
  std::vector<std::string> names;
  const os::Fault fault = os::list(folder, names);
  if (fault != os::Fault::none) return cannot_read(folder, fault);
  std::sort(names.begin(), names.end(), precedes_by_number);
  return names;
}

/// The names of a folder's JSON files. A partial one is an event that ansible-runner has not yet taken over.
Result<std::vector<std::string>> json_names_in(const std::string& folder) {
  Result<std::vector<std::string>> names = names_in(folder);
  if (!names) return names;
  std::erase_if(*names, [](std::string_view name) {
    return !(name.ends_with(".json") || name.ends_with(".jsonl")) || name.ends_with("-partial.json");
  });
  return names;
}

bool is_job_folder(const std::string& folder) { return os::kind_of(join(folder, kEventsFolder)) == os::Kind::folder; }

Result<std::string> read_if_present(const std::string& path) {
  if (os::kind_of(path) == os::Kind::absent) return std::string();
  return read(path, limits::kDocumentBytes);
}

Result<Done> feed_job(Importer& importer, const std::string& folder) {
  const std::string events = join(folder, kEventsFolder);
  const Result<std::vector<std::string>> names = json_names_in(events);
  if (!names) return names.diagnostics();
  for (const std::string& name : *names) {
    Result<Done> fed = feed_file(importer, join(events, name));
    if (!fed) return fed;
    importer.feed("\n");
  }
  const Result<std::string> rc = read_if_present(join(folder, "rc"));
  if (!rc) return rc.diagnostics();
  const Result<std::string> status = read_if_present(join(folder, "status"));
  if (!status) return status.diagnostics();
  importer.end_artifacts(*rc, *status);
  return Done{};
}

/// When the job's first event was created, as text that sorts by time; empty when it does not say.
std::string start_of(const std::string& job) {
  const std::string events = join(job, kEventsFolder);
  const Result<std::vector<std::string>> names = json_names_in(events);
  if (!names || names->empty()) return {};
  const Result<std::string> first = read(join(events, names->front()), limits::kDocumentBytes);
  return first ? importers::Members(*first).string("created") : std::string();
}

/// The jobs directly under a folder, oldest first, because their names are random and the later one wins.
Result<std::vector<std::string>> jobs_in(const std::string& folder) {
  Result<std::vector<std::string>> names = names_in(folder);
  if (!names) return names;
  std::vector<std::pair<std::string, std::string>> by_start;
  for (const std::string& name : *names) {
    const std::string job = join(folder, name);
    if (is_job_folder(job)) by_start.emplace_back(start_of(job), job);
  }
  std::sort(by_start.begin(), by_start.end());
  std::vector<std::string> jobs;
  jobs.reserve(by_start.size());
  for (auto& [start, job] : by_start) jobs.push_back(std::move(job));
  return jobs;
}

Result<Done> import_file(Importer& importer, const std::string& path) {
  Result<Done> fed = feed_file(importer, path);
  if (fed) importer.end_input(path == "-" ? "standard input" : path);
  return fed;
}

Result<Done> import_loose_files(Importer& importer, const std::string& folder) {
  const Result<std::vector<std::string>> names = json_names_in(folder);
  if (!names) return names.diagnostics();
  if (names->empty()) {
    return Diagnostic{.code = "unknown_format",
                      .help =
                          "Expected an artifacts folder of ansible-runner, which holds job_events, or a folder of "
                          "saved .json events, pages or results. Name a log file itself.",
                      .file = folder};
  }
  for (const std::string& name : *names) {
    Result<Done> fed = import_file(importer, join(folder, name));
    if (!fed) return fed;
  }
  return Done{};
}

}  // namespace

Result<Done> import_path(Importer& importer, const std::string& path) {
  if (path == "-" || os::kind_of(path) != os::Kind::folder) return import_file(importer, path);
  if (is_job_folder(path)) return feed_job(importer, path);
  const std::string artifacts = join(path, "artifacts");
  const Result<std::vector<std::string>> jobs = jobs_in(os::kind_of(artifacts) == os::Kind::folder ? artifacts : path);
  if (!jobs) return jobs.diagnostics();
  if (jobs->empty())
    return is_job_folder(artifacts) ? feed_job(importer, artifacts) : import_loose_files(importer, path);
  for (const std::string& job : *jobs) {
    Result<Done> fed = feed_job(importer, job);
    if (!fed) return fed;
  }
  return Done{};
}

}  // namespace playproof::files
