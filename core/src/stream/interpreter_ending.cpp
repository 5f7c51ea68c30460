// What can only be said once the frames have stopped: who the targets were, and whether the stream is whole.

#include <algorithm>
#include <array>

#include "base/codes/runs.hpp"
#include "stream/interpreter.hpp"

namespace playproof::stream {
namespace {

/// In the order of Damage. A recording of version 1.0 replays to these very words.
constexpr std::array<std::string_view, kNames<Damage>.size()> kDamageHelp = {
    "",
    "A frame of the callback's stream is missing, repeated, torn or foreign, so nothing in it is trusted. Check what "
    "else writes to the stream, and look at the hosts before you run again.",
    "The callback sent a frame that does not belong where it stands. Use the playproof.core collection that came with "
    "this version of playproof.",
    "The callback speaks another version of the stream than 1.0. Use the playproof.core collection that came with this "
    "version of playproof.",
    "The run has more than 100,000 hosts. Split it with --limit.",
    "playproof's callback failed, and Ansible went on without it; its warning is on the console. Look at the hosts "
    "before you run again.",
    "The recording is cut short or was changed, so nothing after its first line is trusted. Fetch a fresh copy.",
};

Diagnostic stream_diagnostic(std::string_view code, std::string_view help) {
  return {.code = std::string(code), .help = std::string(help)};
}

}  // namespace

void Interpreter::settle_targets() {
  for (const auto& listed : listed_) {
    listed.first->target |= evidence_.plays.empty();
    listed.first->stopped |= listed.second > evidence_.plays.size();
  }
  if (targeting_ == Targeting::fixed) return;
  // An implicit localhost counts only when it is alone.
  const auto is_real_target = [this](const reconciler::Host& host) {
    return host.target && std::find(implicit_.begin(), implicit_.end(), host.name) == implicit_.end();
  };
  if (std::none_of(evidence_.hosts.begin(), evidence_.hosts.end(), is_real_target)) return;
  for (const std::string& name : implicit_) {
    if (reconciler::Host* host = evidence_.hosts.find(name)) host->target = false;
  }
}

void Interpreter::explain_stream(Damage damage) {
  Diagnostics& diagnostics = evidence_.diagnostics;
  if (evidence_.not_started) {
    diagnostics.push_back(stream_diagnostic(
        codes::not_started, "Ansible did not start any play, so no host was touched. The console shows why."));
  } else if (damage == Damage::other_version && evidence_.version >= ResultVersion::v1_1) {
    diagnostics.push_back(stream_diagnostic(name_of(damage),
                                            "The callback speaks a version of the stream that this playproof does not "
                                            "know. Use the playproof.core collection that came with it."));
  } else if (damage != Damage::none) {
    diagnostics.push_back(stream_diagnostic(name_of(damage), kDamageHelp[static_cast<std::size_t>(damage)]));
  } else if (!started_) {
    diagnostics.push_back(stream_diagnostic(
        codes::no_stream,
        "The callback sent nothing: Ansible ended before its first play, or could not load playproof.core.stream and "
        "ran without it. The console shows which."));
  } else if (!ended_ && evidence_.watched_to_the_end) {
    diagnostics.push_back(stream_diagnostic(
        codes::stream_unfinished,
        any_task_began_ ? "Ansible ended without final statistics: it was stopped or met a fatal error. A "
                          "host on which a task made a change, failed or was cut short may be partly changed."
                        : "Ansible ended before its first task, so no host was touched."));
  } else if (!ended_) {
    diagnostics.push_back(stream_diagnostic(
        codes::stream_unfinished,
        "Ansible ended without final statistics: it was stopped or met a fatal error. Hosts may be partly changed, so "
        "look at them before you run again."));
  }
}

bool Interpreter::recap_shows_failure() const { return ended_ && reconciler::recap_shows_failure(evidence_); }

reconciler::Evidence& Interpreter::conclude(const Trailer& trailer) {
  const Damage damage = trailer.damage != Damage::none ? trailer.damage : damage_;
  evidence_.exit_code = trailer.exit_code;
  evidence_.finished_at = trailer.finished_at;
  evidence_.cause = trailer.cause;
  if (trailer.cancelled) evidence_.ending = result::Ending::cancelled;
  evidence_.not_started = trailer.not_started && !started_;
  evidence_.accounted = evidence_.intact = ended_ && damage == Damage::none;
  // Unless something explains the missing recap, the callback may have lost its channel while Ansible went on.
  const bool end_is_explained = trailer.cancelled || trailer.exit_code >= kFirstSignalCode || trailer.cause;
  evidence_.watched_to_the_end = supervised_ && shows_task_starts_ && damage == Damage::none && end_is_explained;
  if (evidence_.accounted) {
    for (reconciler::Host& host : evidence_.hosts) {
      if (host.counters) settle_handling(host, *host.counters);
    }
    aborts_.mark_stopped();
  } else {
    for (reconciler::Host& host : evidence_.hosts) host.counters.reset();
  }
  settle_targets();
  explain_stream(damage);
  if (trailer.sources_changed) {
    evidence_.revision.reset();
    evidence_.diagnostics.push_back(stream_diagnostic(codes::sources_changed,
                                                      "The playbook's files changed during the run, so no revision "
                                                      "says what ran. Run from a copy that nothing else writes to."));
  }
  return evidence_;
}

}  // namespace playproof::stream
