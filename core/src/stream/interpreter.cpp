#include "stream/interpreter.hpp"

#include <algorithm>
#include <iterator>

#include "reconcile/redaction.hpp"

namespace playproof::stream {

using reconciler::Host;
using reconciler::without_secrets;

struct Interpreter::Rule {
  std::string_view kind;
  bool (Interpreter::*handle)(Fields&);
};

const Interpreter::Rule* Interpreter::rule_for(std::string_view kind) {
  // The frequent kinds come first.
  static constexpr Rule kRules[] = {
      {"result", &Interpreter::on_result},     {"begin", &Interpreter::on_begin},
      {"groups", &Interpreter::on_groups},     {"chunk", &Interpreter::on_chunk},
      {"listed", &Interpreter::on_listed},     {"member", &Interpreter::on_member},
      {"publish", &Interpreter::on_publish},   {"recap", &Interpreter::on_recap},
      {"final", &Interpreter::on_final},       {"report", &Interpreter::on_report},
      {"verdict", &Interpreter::on_verdict},   {"finding", &Interpreter::on_finding},
      {"symptoms", &Interpreter::on_symptoms}, {"diagnosis", &Interpreter::on_diagnosis},
      {"task", &Interpreter::on_task},         {"batch", &Interpreter::on_batch},
      {"play", &Interpreter::on_play},         {"implicit", &Interpreter::on_implicit},
      {"halt", &Interpreter::on_halt},         {"waiting", &Interpreter::on_waiting},
      {"oversize", &Interpreter::on_oversize}, {"fault", &Interpreter::on_fault},
      {"end", &Interpreter::on_end},           {kStreamKind, &Interpreter::on_start},
  };
  const Rule* rule = std::find_if(std::begin(kRules), std::end(kRules), [&](const Rule& candidate) {
    return kind.starts_with(candidate.kind.front()) && candidate.kind == kind;
  });
  return rule == std::end(kRules) ? nullptr : rule;
}

Interpreter::Interpreter(const Header& header, Origin origin, Secrets secrets)
    : origin_(origin),
      secrets_(std::move(secrets)),
      targeting_(header.targeting),
      supervised_(header.version.has_value()) {
  evidence_.version = header.version.value_or(kLatestResultVersion);
  evidence_.operation = header.operation;
  evidence_.revision = header.revision;
  evidence_.meta = header.meta;
  evidence_.check_mode = header.check_mode;
  evidence_.started_at = header.started_at;
  evidence_.fixed_targets = targeting_ == Targeting::fixed;
  listed_.reserve(header.hosts.size());
  for (const ListedHost& listed : header.hosts) {
    Host& host = evidence_.hosts[listed.name];
    host.target = targeting_ != Targeting::fallback;
    listed_.emplace_back(&host, listed.plays);
  }
  if (evidence_.hosts.size() > limits::kHosts) damage_ = Damage::too_many_hosts;
}

bool Interpreter::accept(const Frame& frame, std::vector<ProgressEvent>* events) {
  if (damage_ != Damage::none) return false;
  events_ = events;
  const Rule* rule = rule_for(frame.kind);
  const bool in_place = !ended_ && started_ != (frame.kind == kStreamKind) &&
                        ((awaited_bytes_ > 0) == (frame.kind == "chunk") || frame.kind == "fault");
  Fields fields(frame.fields);
  if (rule == nullptr || !in_place || !(this->*rule->handle)(fields)) {
    if (damage_ == Damage::none) damage_ = Damage::malformed;
    return false;
  }
  if (evidence_.hosts.size() > limits::kHosts) damage_ = Damage::too_many_hosts;
  return true;
}

Host& Interpreter::seen(std::string_view name) {
  Host& host = evidence_.hosts[name];
  host.target |= targeting_ != Targeting::fixed;
  return host;
}

bool Interpreter::on_start(Fields& fields) {
  const std::optional<ResultVersion> version = named<ResultVersion>(fields.text(text_scratch_));
  if (!version) {
    damage_ = Damage::other_version;
    return false;
  }
  fields.word();  // Random, for the checksums' sake.
  const bool check_mode = fields.flag("check_mode");
  if (!fields.done()) return false;
  evidence_.check_mode = check_mode;
  if (!supervised_) evidence_.version = *version;
  shows_task_starts_ = version >= ResultVersion::v1_1;
  started_ = true;
  return true;
}

bool Interpreter::on_play(Fields& fields) {
  const std::string_view name = fields.text(text_scratch_);
  const PlaySettings settings{fields.flag("lockstep"), fields.flag("max_fail_percentage")};
  if (!fields.done()) return false;
  play_ = without_secrets(name, secrets_);
  evidence_.plays.push_back(play_);
  aborts_.start_play(settings);
  if (events_ != nullptr) events_->push_back({.kind = ProgressKind::play_started, .play = play_});
  return true;
}

bool Interpreter::on_implicit(Fields& fields) {
  std::vector<std::string> names;
  while (!fields.rest().empty()) names.push_back(fields.text());
  if (!fields.done()) return false;
  implicit_ = std::move(names);
  return true;
}

bool Interpreter::on_listed(Fields& fields) {
  const std::string_view name = fields.text(host_scratch_);
  if (!fields.done()) return false;
  aborts_.add_listed(seen(name));
  return true;
}

bool Interpreter::on_groups(Fields& fields) {
  const std::string_view name = fields.text(host_scratch_);
  std::vector<std::string> names;
  while (!fields.rest().empty()) names.push_back(fields.text());
  if (!fields.done()) return false;
  // The callback cannot tell which hosts the supervisor has listed, so it may speak of others.
  if (Host* host = evidence_.hosts.find(name)) {
    if (!host->groups) host->groups.emplace();
    std::move(names.begin(), names.end(), std::back_inserter(*host->groups));
  }
  return true;
}

bool Interpreter::on_batch(Fields& fields) {
  if (!fields.done()) return false;
  aborts_.start_batch();
  return true;
}

bool Interpreter::on_member(Fields& fields) {
  const std::string_view name = fields.text(host_scratch_);
  if (!fields.done()) return false;
  aborts_.add_member(seen(name));
  return true;
}

bool Interpreter::on_task(Fields& fields) {
  TaskLocation task{.name = std::string(without_secrets(fields.text(text_scratch_), secrets_))};
  if (const std::string_view file = fields.text(text_scratch_); !file.empty()) {
    task.file = without_secrets(file, secrets_);
  }
  if (const std::uint32_t line = fields.number(); line > 0) task.line = line;
  if (!fields.done()) return false;
  if (events_ != nullptr) events_->push_back({.kind = ProgressKind::task_started, .play = play_, .task = task.name});
  evidence_.tasks.push_back(std::move(task));
  return true;
}

bool Interpreter::on_publish(Fields& fields) {
  const std::string_view name = fields.text(host_scratch_);
  reconciler::Publication publication{fields.flag("per_host"), fields.flag("aggregate"), fields.flag("looped"),
                                      fields.flag("foreign"), fields.flag("sensitive")};
  publication.masked = fields.flag("masked");
  if (!fields.done()) return false;
  add_publication(evidence_, seen(name), std::move(publication));
  return true;
}

bool Interpreter::on_halt(Fields& fields) {
  if (!fields.done()) return false;
  aborts_.halt();
  return true;
}

bool Interpreter::on_waiting(Fields& fields) {
  const std::string_view name = fields.text(host_scratch_);
  if (!fields.done()) return false;
  seen(name).stopped = true;
  return true;
}

bool Interpreter::on_recap(Fields& fields) {
  const std::string_view name = fields.text(host_scratch_);
  const Counters counters{fields.number(), fields.number(), fields.number(), fields.number(),
                          fields.number(), fields.number(), fields.number()};
  if (!fields.done()) return false;
  seen(name).counters = counters;
  return true;
}

bool Interpreter::on_fault(Fields& /*fields*/) {
  damage_ = Damage::callback_failed;
  return false;
}

bool Interpreter::on_end(Fields& fields) {
  ended_ = fields.done();
  return ended_;
}

}  // namespace playproof::stream
