#include "importers/console.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace playproof::importers {
namespace {

constexpr std::size_t kMostLanes = 64;
/// A result's content is indented at least this much, and prefixes of one run differ in width by less.
constexpr std::size_t kContentIndent = 4;
constexpr std::size_t kLongestCounters = 256;

bool is_banner(LineKind kind) { return kind == LineKind::play || kind == LineKind::task || kind == LineKind::recap; }

/// The words in one line of cowsay's bubble.
std::string_view bubble_words(std::string_view text) {
  text = text::trim(text);
  return text::trim(text.substr(0, text.empty() ? 0 : text.size() - 1));
}

}  // namespace

void ConsoleReader::read_line(std::string_view raw, bool terminated) {
  if (raw.empty()) return;
  ++line_number_;
  std::string_view text = without_terminal_codes(raw, scratch_);
  if (continue_row(text)) return;
  ConsoleLine line = classify(text);
  if (line.kind == LineKind::other && has_begun()) read_other(lanes_.front(), text);
  // Where line ends were lost, one banner or row runs into the next.
  while (line.kind != LineKind::other && !runs_.refused()) line = classify(read_marked(line, terminated));
}

void ConsoleReader::read_other(Lane& lane, std::string_view text) {
  if (text == "}" || (text.ends_with('}') && text.size() == lane.output_column + 1 && !lane.key.is_process))
    lane.output_open = false;
  if (!lane.name_unclosed || !lane.run) return;
  if (lane.name_in_bubble) {
    std::string_view words = bubble_words(text.substr(std::min(lane.column, text.size())));
    lane.name_unclosed = !text::trim(text).ends_with('/');
    if (!lane.name_unclosed && words.ends_with(']')) words.remove_suffix(1);
    lane.run->extend_task_name(words);
  } else if (text.find("] ***") != std::string_view::npos) {
    // A task's name of several lines can hold anything, even a recap.
    lane.name_unclosed = false;
    lane.run->retract_recap();
  }
}

std::string_view ConsoleReader::read_marked(const ConsoleLine& line, bool terminated) {
  Lane* lane = lane_for(line, lane_key(line.prefix));
  if (lane == nullptr) return {};
  lane->last_line = line_number_;
  lane->output_open = false;
  if (line.kind == LineKind::row) return read_row(*lane, line, terminated);
  if (is_banner(line.kind)) {
    read_banner(*lane, line);
  } else {
    read_in_run(*lane, line);
  }
  return line.rest;
}

bool ConsoleReader::is_task_output(const Lane& lane, const ConsoleLine& line) {
  if (!lane.output_open) return false;
  const std::size_t indent = std::min(line.prefix.find_first_not_of(' '), line.prefix.size());
  // log_path puts its prefix only before the first line of a message.
  if (lane.key.is_process) return indent >= kContentIndent;
  return line.prefix.size() >= lane.output_column + kContentIndent &&
         line.prefix.find("  ", lane.output_column) != std::string_view::npos;
}

ConsoleReader::Lane* ConsoleReader::lane_for(const ConsoleLine& line, LaneKey key) {
  const auto known = std::find_if(lanes_.begin(), lanes_.end(), [key](const Lane& lane) { return lane.key == key; });
  Lane* recent = has_begun() ? &lanes_.front() : nullptr;
  if (recent != nullptr && key.hash == 0 && is_task_output(*recent, line)) return nullptr;
  if (known != lanes_.end()) {
    if (is_task_output(*known, line)) return nullptr;
    lanes_.splice(lanes_.begin(), lanes_, known);
    return &lanes_.front();
  }
  if (recent != nullptr && is_task_output(*recent, line)) return nullptr;

  const bool may_begin = is_banner(line.kind) || line.kind == LineKind::dry_run;
  if (recent == nullptr) return may_begin || line.kind == LineKind::row ? &add_lane(key) : nullptr;
  const bool recent_is_over = !recent->run || recent->run->in_recap();
  const bool other_process = key.is_process && recent->key.is_process;
  if (may_begin && (line.kind == LineKind::play || other_process || recent_is_over)) {
    Lane& lane = add_lane(key);
    lane.follows_recap = !other_process;
    return &lane;
  }
  // Prefixes also change within a run, as the name of the day does.
  const std::size_t shift = std::max(line.prefix.size(), recent->column) - std::min(line.prefix.size(), recent->column);
  return line.kind != LineKind::result || shift <= kContentIndent ? recent : nullptr;
}

ConsoleReader::Lane& ConsoleReader::add_lane(LaneKey key) {
  if (lanes_.size() == kMostLanes) {
    end_run(lanes_.back());
    lanes_.pop_back();
  }
  Lane& lane = lanes_.emplace_front();
  lane.key = key;
  return lane;
}

void ConsoleReader::read_banner(Lane& lane, const ConsoleLine& line) {
  if (lane.run && lane.run->in_recap()) {
    // Rows amid the tasks of a play, with no banner of their own, were some task's text.
    if (!lane.recap_is_ruled && lane.run->has_play() && line.kind != LineKind::play) {
      lane.run->retract_recap();
    } else {
      end_run(lane);
    }
  }
  if (!lane.run) begin_run(lane);
  lane.column = line.prefix.size();
  if (line.kind == LineKind::recap) {
    lane.recap_is_ruled = line.ruled;
    return lane.run->begin_recap(line.prefix);
  }
  if (line.kind == LineKind::play) lane.run->begin_play();
  lane.name_unclosed = line.unclosed;
  lane.name_in_bubble = line.unclosed && line.prefix.ends_with("/ ");
  const std::string_view name = lane.name_in_bubble ? bubble_words(line.subject) : line.subject;
  lane.run->begin_task(line.kind == LineKind::play ? std::string_view() : name);
}

void ConsoleReader::read_in_run(Lane& lane, const ConsoleLine& line) {
  if (line.kind == LineKind::restart) return end_run(lane);
  // The banner stands both before the first play and after the recap.
  if (line.kind == LineKind::dry_run && lane.run && lane.run->in_recap() && !lane.run->in_check_mode()) end_run(lane);
  if (line.kind == LineKind::dry_run && !lane.run) begin_run(lane);
  if (!lane.run) return;
  ConsoleRun& run = *lane.run;
  if (run.in_recap()) return;
  switch (line.kind) {
    case LineKind::dry_run: return run.set_check_mode();
    case LineKind::aborted: return run.set_aborted();
    case LineKind::task_path: return run.set_task_path(line.subject);
    case LineKind::ignoring: return run.ignore_failures();
    case LineKind::result: break;
    default: return;
  }
  lane.name_unclosed = false;
  lane.output_open = line.opens_output;
  lane.output_column = line.prefix.size();
  run.add_result(line);
}

std::string_view ConsoleReader::read_row(Lane& lane, const ConsoleLine& line, bool terminated) {
  std::string_view rest = line.rest;
  Counters counters;
  const std::size_t count = take_counters(rest, counters);
  const bool whole = count >= kFewestCounters;
  if (!whole && !(lane.run && lane.run->in_recap())) return {};
  if (!lane.run) begin_run(lane);
  if (!lane.run->in_recap()) {
    lane.recap_is_ruled = false;
    lane.run->begin_recap({});
  }
  const std::string host = lane.run->host_in(line.subject);
  auto* rows = &lane.run->rows();
  const bool lacks_counters = !counters.ignored && !rows->empty() && rows->begin()->second.ignored;
  const bool cut = !terminated && (lacks_counters || (counters.skipped && !counters.ignored && !rest.empty()));
  if (host.empty()) return {};
  if (count < kAllCounters) {
    open_row_ = {line_number_, host, std::string(line.rest.substr(0, kLongestCounters)), count,
                 !text::trim(line.prefix).empty()};
  }
  if (!whole || cut) {
    // A host must not vanish with its row. But other programs print `name: ok=3` too.
    if (lane.recap_is_ruled && line.subject.ends_with(' ') && (count > 1 || !terminated)) lane.run->expect_row(host);
    return {};
  }
  if (const auto earlier = rows->find(host); earlier != rows->end() && earlier->second != counters) {
    // No recap has a host twice, so this is the next one, without its banner.
    end_run(lane);
    begin_run(lane);
    lane.run->begin_recap({});
    rows = &lane.run->rows();
  }
  rows->emplace(host, counters);
  runs_.admits(rows->size());
  return rest;
}

bool ConsoleReader::continue_row(std::string_view text) {
  if (open_row_.line + 1 != line_number_ || !has_begun()) return false;
  std::optional<ConsoleRun>& run = lanes_.front().run;
  if (!run || !run->in_recap()) return false;
  if (open_row_.prefixed && !open_row_.counters.ends_with('='))
    text.remove_prefix(text.find_last_of(" \t", text.find('=')) + 1);
  std::string_view joined = open_row_.counters += text.substr(0, kLongestCounters);
  Counters counters;
  const std::size_t count = take_counters(joined, counters);
  // The digits of a time or an address are no counter's.
  if (count <= open_row_.count || joined.find_first_of("-:.") != std::string_view::npos) return false;
  if (count >= kFewestCounters) run->rows()[open_row_.host] = counters;
  open_row_.line = line_number_;
  open_row_.count = count;
  return true;
}

void ConsoleReader::begin_run(Lane& lane) {
  lane.run.emplace(runs_);
  lane.first_line = line_number_;
  lane.recap_is_ruled = lane.name_unclosed = false;
}

void ConsoleReader::end_run(Lane& lane) {
  if (!lane.run) return;
  ConsoleRun& run = *lane.run;
  if (run.rows().empty() && !lane.recap_is_ruled) run.retract_recap();
  for (const auto& [host, counters] : run.rows()) recapped_[host] = std::max(recapped_[host], lane.first_line);
  if (run.in_recap()) latest_recap_ = std::max(latest_recap_, lane.first_line);
  const bool has_tasks = run.hosts().size() > 0 && !lane.follows_recap;
  if (run.in_recap() || ((run.has_play() || has_tasks) && !was_continued(lane))) run.deliver();
  lane.follows_recap = run.in_recap();
  lane.run.reset();
}

/// Whether a run without a recap went on under another prefix: a run that began after its last line has rows for all
/// of its hosts. A process id leaves no such doubt.
bool ConsoleReader::was_continued(Lane& lane) {
  if (lane.key.is_process || !lane.run) return false;
  reconciler::HostTable& hosts = lane.run->hosts();
  if (hosts.size() == 0) return latest_recap_ > lane.last_line;
  return std::all_of(hosts.begin(), hosts.end(), [&](const reconciler::Host& host) {
    const auto recap = recapped_.find(host.name);
    return recap != recapped_.end() && recap->second > lane.last_line;
  });
}

void ConsoleReader::end_input() {
  for (Lane& lane : lanes_) {
    if (lane.run && lane.run->in_recap()) end_run(lane);
  }
  for (Lane& lane : lanes_) end_run(lane);
  lanes_.clear();
  recapped_.clear();
}

}  // namespace playproof::importers
