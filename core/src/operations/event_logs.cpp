#include "base/text.hpp"
#include "operations/reports.hpp"

namespace playproof::operations {
namespace {

std::int64_t max_age_days(Input& input) { return input.required_integer("max_age_days", 1, 36'500); }

Names channels_of(Input& input) {
  Names channels = input.option_names("channels");
  bool usable = !channels.empty();
  for (const std::string_view channel : channels) {
    // wevtutil would take a leading slash or dash for an option.
    usable = usable && channel[0] != '/' && channel[0] != '-' &&
             channel.find_first_of("\\:*?\"<>|") == std::string_view::npos;
  }
  input.expect(usable, "channels", "a list of event log channel names");
  return channels;
}

/// Windows writes the slash of a channel as `%4` in the names of its own log files too.
std::string export_path(Input& input, std::string_view channel) {
  const std::string_view directory = input.required_text("directory");
  std::string path = text::concat({directory, directory.ends_with('\\') ? "" : "\\"});
  for (const char character : channel) character == '/' ? path += "%4" : path += character;
  return text::concat({path, "-", input.required_text("stamp"), ".evtx"});
}

}  // namespace

void plan_event_logs(Input& input, json::Writer& out) {
  constexpr std::int64_t kMillisecondsPerDay = 86'400'000;
  const std::string age = std::to_string(max_age_days(input) * kMillisecondsPerDay);
  const bool check_mode = input.required_flag("check_mode");
  out.member("query", text::concat({"*[System[TimeCreated[timediff(@SystemTime) <= ", age, "]]]"}));
  out.key("exports").begin_array();
  for (const std::string_view channel : channels_of(input)) {
    const std::string path = export_path(input, channel);
    if (!check_mode) out.begin_object().member("channel", channel).member("path", path).end_object();
  }
  out.end_array();
}

void normalize_event_logs(Input& input, json::Writer& out) {
  const bool check_mode = write_mode(input, out);
  Names exported;
  for (const Value result : input["exports"]["results"].children()) {
    if (!check_mode && has_completed(result) && result["rc"].integer() == 0) {
      exported.insert(result["item"]["channel"].text());
    }
  }
  const Names channels = channels_of(input);
  write_names(out, "channels", channels);
  out.member("max_age_days", max_age_days(input)).key("exported_paths").begin_array();
  for (const std::string_view channel : channels) {
    if (exported.contains(channel)) out.value(export_path(input, channel));
  }
  out.end_array();
}

}  // namespace playproof::operations
