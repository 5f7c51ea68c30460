#include "operations/patching.hpp"

#include <playproof/operations.hpp>

#include "operations/reports.hpp"

namespace playproof::operations {
namespace {

/// One host's steps, replayed through the policy.
class PatchRun {
 public:
  explicit PatchRun(Input& input) : input_(input), platform_(input["platform"].text()) {
    input.expect(platform_ == "debian" || platform_ == "redhat" || platform_ == "windows", "platform",
                 "debian, redhat or windows");
    state_.windows = platform_ == "windows";
    state_.check_mode = input.required_flag("check_mode");
    state_.reboot_allowed = input.required_flag("reboot");
    state_.rescan_after_reboot = input["rescan_after_reboot"].is_true();
    delay_minutes_ = input.required_integer("reboot_delay_minutes", 0, 1440);
    for (const Value step : input["steps"].children()) take(step);
  }

  PatchStep next() const { return next_patch_step(state_); }
  bool has_ended() const { return next() >= PatchStep::finished; }

  void write(json::Writer& out) const {
    const bool blocked = next() == PatchStep::blocked;
    write_mode(input_, out);
    const char* evidence = state_.windows ? "windows_update_results" : "package_snapshots";
    out.member("platform", platform_).member("evidence", blocked ? "preflight_reboot_state" : evidence);
    write_text(out, "blocked_reason", blocked ? "preexisting_reboot_required" : "");
    const bool accounted = write_updates(out);
    out.member("complete", accounted && !blocked && !failed_at(PatchStep::preflight));
    write_update_records(windows_.pending, false, out.key("pending").begin_array());
    out.end_array().key("failed_updates").begin_array();
    for (const auto& [id, record] : windows_.failed) write_update_failure(id, record, out);
    if (failed_at(PatchStep::install) && windows_.failed.empty()) write_wave_failure(windows_.wave_hresult, out);
    write_reboots(out.end_array());
  }

 private:
  bool failed_at(PatchStep step) const { return state_.last_failed && state_.last == step; }

  void take(Value record) {
    const PatchStep step = next();
    input_.expect(!has_ended() && record["step"].text() == name_of(step), "steps",
                  "the steps that the plan gave, in order");
    const Value result = record["result"];
    std::optional<bool> pending = reboot_signal(record["probe"]);
    if (result["reboot_required"].is_true()) pending = true;
    bool succeeded = has_completed(result);
    if (step == PatchStep::preflight) {
      required_before_ = pending;
      // Only RedHat may have no way to tell.
      succeeded = pending.has_value() || platform_ == "redhat";
    } else if (step == PatchStep::install) {
      ++state_.waves;
      if (state_.windows) succeeded = windows_.add_wave(result);
    } else if (step == PatchStep::reboot) {
      succeeded = succeeded && result["rebooted"].is_true();
      rebooted_ = rebooted_ || succeeded;
    } else {
      succeeded = succeeded && result["updates"].is_object();
      if (succeeded) windows_.add_search(result);
    }
    required_after_ = pending;
    state_.last = step;
    state_.last_failed = !succeeded;
    state_.reboot_pending = pending.value_or(false);
  }

  /// Tells whether the rows account for all that was installed.
  bool write_updates(json::Writer& out) const {
    UpdateCounts counts{.installed = windows_.installed.size()};
    bool accounted = windows_.complete;
    write_update_records(windows_.installed, true, out.key("updates").begin_array());
    if (!state_.windows && state_.waves > 0) {
      const std::optional<Packages> before = read_packages(input_["packages_before"]);
      const std::optional<Packages> after = read_packages(input_["packages_after"]);
      accounted = before && after;
      if (before && after) counts = write_package_changes(*before, *after, out);
    }
    out.end_array().member("updated_count", counts.updated).member("installed_count", counts.installed);
    out.member("removed_count", counts.removed);
    return accounted;
  }

  bool needs_another_run() const {
    if (state_.last_failed) return state_.last != PatchStep::install;
    return state_.reboot_pending || state_.last == PatchStep::reboot || !windows_.pending.empty();
  }

  void write_reboots(json::Writer& out) const {
    out.member("reboot_required_before", required_before_).member("reboot_performed", rebooted_);
    out.member("reboot_required_after", required_after_).member("reboot_required", required_after_);
    out.member("reboot_deferred", state_.reboot_pending && state_.last == PatchStep::install);
    out.member("reboot_delay_minutes", delay_minutes_).member("continuation_required", needs_another_run());
    out.member("remaining_updates_known", state_.last == PatchStep::search && !state_.last_failed);
    if (!state_.windows) return;
    out.member("patch_cycles", state_.waves).member("rescan_after_reboot", state_.rescan_after_reboot);
  }

  Input& input_;
  std::string_view platform_;
  PatchState state_;
  std::int64_t delay_minutes_ = 0;
  std::optional<bool> required_before_;
  std::optional<bool> required_after_;
  bool rebooted_ = false;
  WindowsUpdates windows_;
};

}  // namespace

void plan_patching(Input& input, json::Writer& out) { out.member("step", PatchRun(input).next()); }

void normalize_patching(Input& input, json::Writer& out) {
  const PatchRun run(input);
  input.expect(run.has_ended(), "steps", "a whole run, up to the end that the plan gives");
  run.write(out);
}

}  // namespace playproof::operations
