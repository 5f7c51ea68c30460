#include <algorithm>

#include "base/text.hpp"
#include "operations/reports.hpp"
#include "operations/services.hpp"

namespace playproof::operations {
namespace {

/// `*` stands for any run of characters and `?` for one.
bool matches_pattern(std::string_view name, std::string_view pattern) {
  std::size_t in_pattern = 0;
  std::size_t star = std::string_view::npos;
  std::size_t retry = 0;
  for (std::size_t in_name = 0; in_name < name.size();) {
    const char wanted = in_pattern < pattern.size() ? pattern[in_pattern] : '\0';
    if (wanted == '*') {
      star = ++in_pattern;
      retry = in_name;
    } else if (wanted != '\0' && (wanted == '?' || wanted == name[in_name])) {
      ++in_pattern;
      ++in_name;
    } else if (star != std::string_view::npos) {
      in_pattern = star;
      in_name = ++retry;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', in_pattern) == std::string_view::npos;
}

bool matches_any(std::string_view service, const Names& patterns) {
  const std::string name = text::ascii_lower(service);
  return std::any_of(patterns.begin(), patterns.end(), [&](std::string_view written) {
    const std::string pattern = text::ascii_lower(written);
    return matches_pattern(name, pattern) || matches_pattern(name, pattern + ".service");
  });
}

struct Selection {
  Names stopped;
  Names eligible;
  Names excluded;
};

Selection select_services(Input& input) {
  const Services before = read_services(input["before"]);
  input.expect(!before.empty(), "before", "a successful service query that lists services");
  const Names include = input.option_names("include");
  const Names exclude = input.option_names("exclude");
  Selection selection;
  for (const auto& [name, service] : before) {
    if (service.state != "stopped") continue;
    selection.stopped.insert(name);
    if (!service.automatic || (service.triggered && !service.crashed)) continue;
    const bool wanted = (!input["include"].present() || matches_any(name, include)) && !matches_any(name, exclude);
    (wanted ? selection.eligible : selection.excluded).insert(name);
  }
  return selection;
}

/// The code in the module's error or, failing that, the one with which the service stopped.
std::optional<std::int64_t> native_code(std::string_view error, const Service& service) {
  constexpr std::string_view kLabel = "win32errorcode ";
  std::int64_t code = service.exit_code;
  if (const std::size_t label = error.find(kLabel); label != std::string_view::npos) {
    const std::string_view rest = error.substr(label + kLabel.size());
    code = parse_integer(rest.substr(0, rest.find_first_not_of("0123456789"))).value_or(code);
  }
  if (code <= 0 || code > UINT32_MAX || code == kNeverStarted) return std::nullopt;
  return code;
}

const Reason& start_reason(Value start, std::string_view error, std::optional<std::int64_t> code, bool observed) {
  constexpr std::size_t kGeneric = 6;
  if (!observed) return kStartReasons[kGeneric + 2];
  if (!has_failed(start)) return kStartReasons[kGeneric + 1];
  for (const Reason& reason : kStartReasons) {
    for (const std::string_view phrase : split(reason.phrases, "|")) {
      if (contains(error, phrase)) return reason;
    }
  }
  for (const Reason& reason : kStartReasons) {
    if (code.value_or(-1) == reason.code) return reason;
  }
  return kStartReasons[kGeneric];
}

void write_start_failure(std::string_view name, Value start, const Services& after, json::Writer& out) {
  const auto found = after.find(name);
  const bool observed = found != after.end();
  const std::string error = text::ascii_lower(start["msg"].text());
  const std::optional<std::int64_t> code = native_code(error, observed ? found->second : Service{});
  const Reason& reason = start_reason(start, error, code, observed);
  out.begin_object().member("name", name).member("reason", reason.name).member("message", reason.message);
  out.member("native_code", code).end_object();
}

}  // namespace

void plan_service_starts(Input& input, json::Writer& out) {
  const Selection selection = select_services(input);
  write_names(out, "start", input.required_flag("check_mode") ? Names{} : selection.eligible);
}

void normalize_service_starts(Input& input, json::Writer& out) {
  const bool check_mode = write_mode(input, out);
  const Selection selection = select_services(input);
  const Services after = read_services(input["after"]);

  Names newly_running;
  Names still_stopped;
  Names unobserved;
  for (const std::string_view name : selection.stopped) {
    const auto found = after.find(name);
    if (found == after.end()) {
      unobserved.insert(name);
    } else {
      (found->second.state == "running" ? newly_running : still_stopped).insert(name);
    }
  }

  Names attempted;
  std::map<std::string_view, Value> failures;
  for (const Value start : input["starts"]["results"].children()) {
    if (check_mode || start["skipped"].is_true()) continue;
    const std::string_view name = start["item"].text();
    input.expect(selection.eligible.contains(name), "starts", "the result of a loop over eligible services");
    attempted.insert(name);
    if (!newly_running.contains(name)) failures[name] = start;
  }

  write_names(out, "initially_stopped", selection.stopped);
  write_names(out, "eligible", selection.eligible);
  write_names(out, "excluded", selection.excluded);
  write_names(out, "attempted", attempted);
  write_names(out, "newly_running", newly_running);
  write_names(out, "still_stopped", still_stopped);
  write_names(out, "unobserved", unobserved);
  out.member("started_count", attempted.size() - failures.size()).key("failed_to_start").begin_array();
  for (const auto& [name, start] : failures) write_start_failure(name, start, after, out);
  out.end_array();
}

}  // namespace playproof::operations
