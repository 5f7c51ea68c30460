#include "importers/console/lane.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace playproof::importers::console {

enum class Lane::Move : std::uint8_t {
  pass,     ///< The line means nothing here.
  read,     ///< It belongs to what is going on.
  next,     ///< It begins a run, and ends any that is going on.
  end,      ///< It ends the run.
  retract,  ///< It shows that the rows before it were no recap.
};

namespace {

/// A result's content is indented at least this much.
constexpr std::size_t kContentIndent = 4;
constexpr std::size_t kLongestContent = 256 << 10;
/// Keys are sorted, so `censored` is among the first.
constexpr std::size_t kLinesToCensored = 3;

/// The words in one line of cowsay's bubble.
std::string_view bubble_words(std::string_view text) {
  text = text::trim(text);
  return text::trim(text.substr(0, text.empty() ? 0 : text.size() - 1));
}

/// `ansible.posix.debug` prints a result's text below it, under such headings.
bool is_section_heading(std::string_view text) {
  return text == "MSG:" || text.ends_with("STDOUT:") || text.ends_with("STDERR:");
}

/// What Ansible prints ahead of the next result.
bool is_ansibles_remark(std::string_view text) {
  return text.starts_with("[WARNING]") || text.starts_with("[DEPRECATION WARNING]") ||
         text.starts_with("An exception occurred during task execution");
}

}  // namespace

Lane::Move Lane::move_for(const Line& line) const {
  constexpr Move pass = Move::pass;
  constexpr Move read = Move::read;
  constexpr Move next = Move::next;
  constexpr Move end = Move::end;
  constexpr Move retract = Move::retract;
  // clang-format off
  static constexpr Move kMoves[][5] = {
      // between  tasks  ad_hoc  recap  bare_rows
      {next,      read,  next,   next,  next},     // play
      {next,      read,  next,   next,  retract},  // task
      {next,      read,  next,   next,  retract},  // recap
      {next,      read,  next,   read,  read},     // row
      {pass,      read,  pass,   pass,  pass},     // result
      {next,      pass,  read,   next,  pass},     // ad_hoc_result
      {next,      read,  next,   next,  next},     // dry_run
      {pass,      end,   end,    end,   end},      // restart
      {read,      read,  read,   read,  read},     // error
      {pass,      read,  pass,   pass,  pass},     // aborted, and the other details of a task
  };
  // clang-format on
  const bool in_recap = phase_ == Phase::recap || phase_ == Phase::bare_rows;
  // Other programs print `name: ok=3` too.
  if (line.kind == Kind::row && !in_recap && !RowCounters(line.content).counters) return pass;
  // The banner stands both before the first play and after the recap.
  if (line.kind == Kind::dry_run && in_recap && run_->in_check_mode()) return pass;
  return kMoves[static_cast<std::size_t>(std::min(line.kind, Kind::aborted))][static_cast<std::size_t>(phase_)];
}

std::string_view Lane::step(const Line& line, bool terminated) {
  close_block(line);
  last_ordinal_ = log_.ordinal;
  switch (move_for(line)) {
    case Move::pass: return line.rest;
    case Move::end: end_run(); return {};
    case Move::next: begin_run(line.prefix); break;
    case Move::retract: retract_recap(); break;
    case Move::read: break;
  }
  if (run_ && (line.kind != Kind::error || is_mid_run())) run_->extend();
  return read(line, terminated);
}

std::string_view Lane::read(const Line& line, bool terminated) {
  switch (line.kind) {
    case Kind::play:
    case Kind::task:
    case Kind::recap: read_banner(line); break;
    case Kind::row: return read_row(line, terminated);
    case Kind::ad_hoc_result:
      phase_ = Phase::ad_hoc;
      run_->set_dialect(*line.dialect);
      prefix_ = line.prefix;
      [[fallthrough]];
    case Kind::result: read_result(line); break;
    case Kind::error:
      error_ = ErrorBlock(line.subject, log_.line);
      error_follows_command_ = log_.ordinal == log_.after_command;
      open_block(line);
      break;
    case Kind::dry_run: run_->set_check_mode(); break;
    case Kind::aborted: run_->set_aborted(); break;
    case Kind::task_path: run_->transcript().set_task_path(line.subject); break;
    case Kind::ignoring: run_->transcript().ignore_failures(); break;
    case Kind::censored: run_->transcript().hide_task(); break;
    case Kind::retry:
      run_->transcript().add_retry(line.subject);
      open_block(line);
      break;
    case Kind::restart:
    case Kind::dense:
    case Kind::other: break;
  }
  return line.rest;
}

void Lane::read_banner(const Line& line) {
  prefix_ = line.prefix;
  // unixy's recap has the standard form.
  if (line.kind != Kind::recap || line.dialect != &kStandard) run_->set_dialect(*line.dialect);
  if (line.kind == Kind::recap) return begin_recap(line.prefix, line.ruled);
  open_block(line);
  const std::string_view name = line.opens == Block::bubble ? bubble_words(line.subject) : line.subject;
  if (line.kind == Kind::play) {
    run_->transcript().begin_play(name);
  } else {
    run_->transcript().begin_task(name);
  }
}

void Lane::read_result(const Line& line) {
  reconciler::Host* host = run_->transcript().host_named(line.subject);
  if (host == nullptr) return;
  if (line.is_failure()) {
    const Line flags{
        .status = line.status, .is_item = line.is_item, .delegated = line.delegated, .dialect = line.dialect};
    const std::string_view content = line.content.substr(0, line.content.size() - line.rest.size());
    failure_ = OpenFailure{host, flags, std::string(content), log_.line};
  } else {
    run_->transcript().add_success(*host, line);
  }
  if (line.content.empty() && line.opens == Block::none && !failure_) return;
  open_block(line);
  if (block_ == Block::none) block_ = Block::trailer;
}

std::string_view Lane::read_row(const Line& line, bool terminated) {
  if (!run_->recap()) begin_recap({}, false);
  Recap& recap = *run_->recap();
  const RowCounters row(line.content);
  const std::string host = recap.host_in(line.subject, run_->transcript().hosts());
  if (host.empty()) return {};
  if (!row.counters || !row.counters->ignored) recap.hold_open(host, line.content, !text::trim(line.prefix).empty());
  if (!row.counters || (!terminated && recap.is_cut(row))) {
    // A host must not vanish with its row.
    if (recap.ruled() && line.subject.ends_with(' ') && (row.count > 1 || !terminated)) run_->expect_row(host);
    return {};
  }
  if (!recap.add(host, *row.counters)) {
    // No recap has a host twice, so this is the next one, without its banner.
    begin_run(line.prefix);
    begin_recap({}, false);
    run_->recap()->add(host, *row.counters);
  }
  log_.runs.admits(run_->recap()->rows().size());
  return row.rest;
}

void Lane::begin_recap(std::string_view prefix, bool ruled) {
  run_->begin_recap(prefix, ruled);
  phase_ = !ruled && run_->has_play() ? Phase::bare_rows : Phase::recap;
}

void Lane::retract_recap() {
  run_->recap().reset();
  phase_ = Phase::tasks;
}

bool Lane::step_in_dialect(std::string_view text, bool terminated) {
  if (!has_unmarked_dialect()) return false;
  // log_path's prefix may hold the line's level.
  const bool in_log_path = key_.is_process && lane_key(text) == key_ && contains(text, "| ");
  const auto own = in_log_path ? text.substr(text.find("| ") + 2) : after_like_prefix(text, prefix_);
  Line line{.dialect = &run_->dialect()};
  if (!own || !line.dialect->read_unmarked(*own, line) || (!is_mid_run() && line.kind != Kind::row)) return false;
  if (line.kind == Kind::task && (block_ == Block::verbatim || block_ == Block::error)) {
    doubtful_task_ = line.subject;
    return true;
  }
  // A banner's prefix is the lane's. What a dialect puts before a result stands before the lines of its content too.
  line.prefix = text.substr(0, text.size() - own->size() + line.prefix.size());
  step(line, terminated);
  return true;
}

bool Lane::quotes(const Line& line) const {
  if (block_ == Block::verbatim) return line.kind == Kind::error && !ErrorBlock(line.subject, 0).is_of_failed_task();
  if (block_ != Block::indented) return false;
  // log_path puts its prefix only before the first line of a message.
  if (key_.is_process) return std::min(line.prefix.find_first_not_of(' '), line.prefix.size()) >= kContentIndent;
  return line.prefix.size() >= block_prefix_.size() + kContentIndent &&
         line.prefix.find("  ", block_prefix_.size()) != kNone;
}

void Lane::open_block(const Line& line) {
  block_ = line.opens;
  block_prefix_ = line.prefix;
  block_lines_ = 0;
}

bool Lane::is_continued_by(std::string_view text) const {
  return block_ != Block::none && (key_.is_process || after_like_prefix(text, block_prefix_));
}

void Lane::continue_block(std::string_view text) {
  switch (block_) {
    case Block::none: return;
    case Block::name:
      if (!contains(text, "] ***")) return;
      // A task's name of several lines can hold anything, even a recap.
      block_ = Block::none;
      return retract_recap();
    case Block::bubble: {
      std::string_view words = bubble_words(text.substr(std::min(block_prefix_.size(), text.size())));
      if (text::trim(text).ends_with('/')) block_ = Block::none;
      if (block_ == Block::none && words.ends_with(']')) words.remove_suffix(1);
      return run_->transcript().extend_name(words);
    }
    case Block::error:
      doubtful_task_.reset();
      return error_.append(after_like_prefix(text, block_prefix_).value_or(text));
    case Block::trailer:
    case Block::indented:
    case Block::verbatim: return continue_result(text);
  }
}

void Lane::continue_result(std::string_view text) {
  if (block_ == Block::indented) {
    if (++block_lines_ <= kLinesToCensored && says_censored(text)) run_->transcript().hide_task();
    if (!failure_ && !text.ends_with('}')) return;
  }
  text = after_like_prefix(text, block_prefix_).value_or(text);
  text = text.substr(0, text.find_last_not_of(kBlanks) + 1);
  if (text.empty()) return;
  if (is_ansibles_remark(text)) return close_block({});
  doubtful_task_.reset();
  if (failure_ && failure_->text.size() < kLongestContent) failure_->text.append("\n").append(text);
  if (block_ == Block::indented && text == "}") block_ = Block::trailer;
  if (block_ == Block::trailer && is_section_heading(text)) block_ = Block::verbatim;
}

void Lane::close_block(const Line& next) {
  if (block_ == Block::none) return;
  if (block_ == Block::name && (next.kind == Kind::recap || next.kind == Kind::row)) return;
  // show_task_path_on_failure prints the path between an error and its result.
  if (block_ == Block::error && next.kind == Kind::task_path) return;
  if (std::exchange(block_, Block::none) == Block::error) settle_error(next);
  if (const std::optional<OpenFailure> failure = std::exchange(failure_, std::nullopt))
    run_->transcript().add_failure(*failure->host, failure->line, failure->text, failure->log_line);
  if (const auto task = std::exchange(doubtful_task_, std::nullopt); task && is_mid_run())
    run_->transcript().begin_task(*task);
}

void Lane::settle_error(const Line& next) {
  const bool result_follows = (next.kind == Kind::result && is_mid_run()) || next.kind == Kind::ad_hoc_result;
  // Standard error can be late, so the result may also have come first.
  const bool result_came = is_mid_run() && !error_.is_exclaimed() && run_->transcript().task_has_failure();
  if (error_.is_of_failed_task() || (result_follows && next.is_failure()) || result_came) {
    if (is_mid_run()) run_->transcript().add_error(error_);
    return;
  }
  const bool in_place_of_results = is_mid_run() && !run_->transcript().task_has_result();
  const bool beside_ansible = has_spoken_ || next.is_banner() || log_.has_documents;
  const bool in_place_of_run = error_follows_command_ && !next.is_banner();
  const bool is_ansibles =
      error_.shows_ansible() || in_place_of_results || in_place_of_run || (error_.is_exclaimed() && beside_ansible);
  if (!is_ansibles || (error_.is_of_galaxy() && next.kind != Kind::other)) {
    if (run_) run_->add_stray_error(error_.line());
    return;
  }
  const bool amid_rows = run_ && run_->recap() && next.kind == Kind::row;
  const bool is_own_run = !is_mid_run() && !amid_rows;
  const bool had_spoken = has_spoken_;
  if (is_own_run) begin_run(block_prefix_);
  has_spoken_ = had_spoken;
  run_->add_error(error_);
  if (is_own_run || next.kind == Kind::play) end_run();
}

void Lane::begin_run(std::string_view prefix) {
  end_run();
  run_.emplace(log_, prefix);
  phase_ = Phase::tasks;
  has_spoken_ = true;
}

void Lane::end_run() {
  if (!run_) return;
  Run& run = *run_;
  if (phase_ == Phase::ad_hoc) run.count_lines();
  if (run.recap() && run.recap()->rows().empty() && !run.recap()->ruled()) retract_recap();
  if (run.recap()) {
    for (const auto& [host, counters] : run.recap()->rows()) {
      std::uint64_t& began = log_.recapped[host];
      began = std::max(began, run.first_ordinal());
    }
    log_.latest_recap = std::max(log_.latest_recap, run.first_ordinal());
  }
  const bool has_tasks = run.transcript().hosts().size() > 0 && !follows_recap_;
  follows_recap_ = run.recap() && phase_ != Phase::ad_hoc;
  if (run.recap() || run.has_error() || ((run.has_play() || has_tasks) && !was_continued())) run.deliver();
  run_.reset();
  phase_ = Phase::between_runs;
  block_ = Block::none;
}

/// Whether a run without a recap went on under another prefix: a run that began after its last line has rows for all
/// of its hosts. A process id leaves no such doubt.
bool Lane::was_continued() {
  if (key_.is_process) return false;
  reconciler::HostTable& hosts = run_->transcript().hosts();
  if (hosts.size() == 0) return log_.latest_recap > last_ordinal_;
  return std::all_of(hosts.begin(), hosts.end(), [this](const reconciler::Host& host) {
    const auto recap = log_.recapped.find(host.name);
    return recap != log_.recapped.end() && recap->second > last_ordinal_;
  });
}

bool Lane::hides_failed_task() {
  close_block({});
  return phase_ == Phase::ad_hoc && log_.delivered == 0 && run_->hides_failed_task();
}

void Lane::end() {
  close_block({});
  end_run();
}

}  // namespace playproof::importers::console
