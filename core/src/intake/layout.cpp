#include "intake/layout.hpp"

#include <playproof/signature.hpp>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"

namespace playproof::intake {
namespace {

using Folders = std::set<std::string_view>;

constexpr std::string_view kEventsFolder = "job_events";

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

std::string_view unpacked_name(std::string_view name) {
  return name.ends_with(".gz") ? name.substr(0, name.rfind('.')) : name;
}

bool is_in_artifacts(std::string_view folder) {
  return file_part(folder) == "artifacts" || file_part(folder_part(folder)) == "artifacts";
}

/// A job's folder has events or, when the job ended before the first, the two files that say how it ended. One that was
/// killed before either has only its command.
Folders job_folders(const std::vector<std::string>& names) {
  Folders jobs;
  Folders with_rc;
  for (const std::string_view name : names) {
    if (file_part(folder_part(name)) == kEventsFolder) jobs.insert(folder_part(folder_part(name)));
    const std::string_view file = unpacked_name(file_part(name));
    if (file == "command" && is_in_artifacts(folder_part(name))) jobs.insert(folder_part(name));
    if (file == "rc") with_rc.insert(folder_part(name));
  }
  for (const std::string_view name : names) {
    if (unpacked_name(file_part(name)) == "status" && with_rc.contains(folder_part(name)))
      jobs.insert(folder_part(name));
  }
  return jobs;
}

/// ansible-runner's private data folders: those whose `artifacts` is a job, or holds jobs.
Folders private_data_folders(const Folders& jobs) {
  Folders folders;
  for (const std::string_view job : jobs) {
    for (const std::string_view artifacts : {job, folder_part(job)}) {
      if (file_part(artifacts) == "artifacts") folders.insert(folder_part(artifacts));
    }
  }
  return folders;
}

/// Where a path lies in the nearest of some folders.
struct Place {
  std::string_view folder;
  std::string_view entry;  ///< The file or subfolder of `folder` that the path leads through, without `.gz`.
};

std::optional<Place> place_in(const Folders& folders, std::string_view path) {
  for (; !path.empty(); path = folder_part(path)) {
    if (folders.contains(folder_part(path))) return Place{folder_part(path), unpacked_name(file_part(path))};
  }
  return std::nullopt;
}

bool is_system_file(std::string_view path) {
  for (std::string_view rest = path; !rest.empty(); rest = folder_part(rest)) {
    if (is_one_of(file_part(rest), {".git", "__MACOSX", ".DS_Store", "Thumbs.db"})) return true;
  }
  return file_part(path).starts_with("._");
}

/// A partial event is one that ansible-runner has not yet taken over.
bool is_event_file(std::string_view name) {
  name = unpacked_name(name);
  return (name.ends_with(".json") || name.ends_with(".jsonl")) && !name.ends_with("-partial.json");
}

bool is_runners_own(std::string_view entry) {
  return is_one_of(entry, {kEventsFolder, "rc", "status", "stdout", "stderr", "command", "fact_cache", "ssh_key_data",
                           "env.list", "ansible_version.txt", "collections.json"});
}

void add_to_job(Unit& job, std::size_t index, std::string_view name, const Place& place) {
  if (place.entry == kEventsFolder && is_event_file(name)) {
    job.parts.push_back(index);
  } else if (place.entry == "rc" && !job.rc) {
    job.rc = index;
  } else if (place.entry == "status" && !job.status) {
    job.status = index;
  } else {
    job.extras.push_back(index);
  }
}

/// ansible-runner names each event's file after its counter, without leading zeros.
bool precedes_by_number(std::string_view left, std::string_view right) {
  const std::size_t left_digits = left.find_first_not_of("0123456789");
  const std::size_t right_digits = right.find_first_not_of("0123456789");
  return left_digits != right_digits ? left_digits < right_digits : left < right;
}

/// For two files that ansible-runner named `COUNTER-UUID.json`.
bool are_rival_events(std::string_view left, std::string_view right) {
  constexpr std::size_t kAfterCounter = std::string_view("-123e4567-e89b-12d3-a456-426614174000.json").size();
  const std::size_t digits = left.find_first_not_of("0123456789");
  return digits > 0 && left.size() == digits + kAfterCounter && right.size() == left.size() && left != right &&
         right.starts_with(left.substr(0, digits + 1));
}

/// Makes each `NAME.sig` a part of the file `NAME`.
void pair_signatures(std::vector<Unit>& units) {
  std::map<std::string, std::size_t> signatures;
  for (const Unit& unit : units) {
    if (!unit.is_job && unit.name.ends_with(kSignatureEnding)) signatures.emplace(unit.name, unit.parts.front());
  }
  std::set<std::string> paired;
  for (Unit& unit : units) {
    if (unit.is_job || unit.name.ends_with(kSignatureEnding)) continue;
    const auto found = signatures.find(text::concat({unit.name, kSignatureEnding}));
    if (found == signatures.end()) continue;
    unit.signature = found->second;
    paired.insert(found->first);
  }
  std::erase_if(units, [&paired](const Unit& unit) { return paired.contains(unit.name); });
}

}  // namespace

std::string_view folder_part(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

std::string_view file_part(std::string_view path) { return path.substr(path.rfind('/') + 1); }

bool is_named_as_log(std::string_view name) {
  name = unpacked_name(name);
  return name.ends_with(".log") || name.ends_with(".out");
}

Layout lay_out(const std::vector<std::string>& names) {
  const Folders jobs = job_folders(names);
  const Folders private_data = private_data_folders(jobs);
  Layout layout;
  std::map<std::string_view, std::size_t> unit_of_job;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::string& name = names[index];
    const std::optional<Place> in_job = place_in(jobs, name);
    const std::optional<Place> in_data = place_in(private_data, name);
    if (is_system_file(name)) {
      layout.skipped.push_back({index, "This is a file of the system or of version control."});
    } else if (in_job && is_runners_own(in_job->entry) && !is_named_as_log(name)) {
      const auto [known, is_new] = unit_of_job.try_emplace(in_job->folder, layout.units.size());
      const std::string_view folder = in_job->folder.empty() ? kEventsFolder : in_job->folder;
      if (is_new) layout.units.push_back({.name = std::string(folder), .is_job = true});
      add_to_job(layout.units[known->second], index, name, *in_job);
    } else if (in_data && is_one_of(in_data->entry, {"env", "inventory", "project"})) {
      layout.skipped.push_back({index, "This lies among ansible-runner's inputs, which are not read."});
    } else {
      // `ansible-runner start` leaves daemon.log, which is mostly empty.
      const bool may_be_a_run = is_named_as_log(name) && unpacked_name(file_part(name)) != "daemon.log";
      const bool is_among_artifacts =
          (in_job && !in_job->folder.empty()) || (in_data && !in_data->folder.empty() && !may_be_a_run);
      layout.units.push_back({.name = name, .parts = {index}, .is_among_artifacts = is_among_artifacts});
    }
  }
  for (Unit& unit : layout.units) {
    const auto file_of = [&names](std::size_t index) { return unpacked_name(file_part(names[index])); };
    std::stable_sort(unit.parts.begin(), unit.parts.end(), [&file_of](std::size_t left, std::size_t right) {
      return precedes_by_number(file_of(left), file_of(right));
    });
    const auto are_rivals = [&file_of](std::size_t left, std::size_t right) {
      return are_rival_events(file_of(left), file_of(right));
    };
    unit.has_two_jobs = std::adjacent_find(unit.parts.begin(), unit.parts.end(), are_rivals) != unit.parts.end();
  }
  pair_signatures(layout.units);
  return layout;
}

}  // namespace playproof::intake
