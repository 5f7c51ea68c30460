#include "operations/support.hpp"

namespace playproof::test {
namespace {

TEST(PatchPolicy, FollowsItsTable) {
  // Flags: Windows, Check mode, reboot Allowed, Rescan, last step Failed, reboot Pending, Twelve waves done.
  for (const std::string_view row : {
           "- - preflight",          "WCAR - preflight",       "- preflight install",  "W preflight install",
           "P preflight blocked",    "WRP preflight blocked",  "AP preflight reboot",  "WAP preflight reboot",
           "WF preflight failed",    "C preflight finished",   "WC preflight search",  "WCP preflight blocked",
           "WCARP preflight search", "CAP preflight finished", "W install search",     "WART install search",
           "- install finished",     "WP install finished",    "WRP install finished", "WAP install reboot",
           "AP install reboot",      "WARPT install reboot",   "WARF install failed",  "WARPF install failed",
           "WA reboot finished",     "WAR reboot install",     "WART reboot finished", "WARP reboot finished",
           "AR reboot finished",     "WARF reboot failed",     "WAR search finished",  "WARP search finished",
           "WF search failed",
       }) {
    const std::string_view flags = row.substr(0, row.find(' '));
    const std::string_view steps = row.substr(flags.size() + 1);
    const auto has = [flags](char flag) { return flags.find(flag) != std::string_view::npos; };
    const PatchState state{.windows = has('W'),
                           .check_mode = has('C'),
                           .reboot_allowed = has('A'),
                           .rescan_after_reboot = has('R'),
                           .last = named<PatchStep>(steps.substr(0, steps.find(' '))),
                           .last_failed = has('F'),
                           .reboot_pending = has('P'),
                           .waves = has('T') ? 12U : 11U};
    EXPECT_EQ(name_of(next_patch_step(state)), steps.substr(steps.find(' ') + 1)) << row;
  }
}

/// Follows every outcome of every step from `state`, and gives the most waves that any path enters.
std::uint32_t most_waves(PatchState state) {
  const PatchStep step = next_patch_step(state);
  if (step >= PatchStep::finished) return state.waves;
  EXPECT_FALSE(state.last_failed);
  EXPECT_TRUE(step != PatchStep::reboot || (state.reboot_allowed && state.reboot_pending && !state.check_mode));
  EXPECT_TRUE(step != PatchStep::install || (!state.reboot_pending && !state.check_mode));
  state.last = step;
  state.waves += step == PatchStep::install ? 1 : 0;
  std::uint32_t most = 0;
  for (unsigned outcome = 0; outcome < 4; ++outcome) {
    state.last_failed = (outcome & 1) != 0;
    state.reboot_pending = (outcome & 2) != 0;
    most = std::max(most, most_waves(state));
  }
  return most;
}

TEST(PatchPolicy, EndsOnEveryPathWithinItsBound) {
  for (unsigned options = 0; options < 16; ++options) {
    const PatchState state{.windows = (options & 1) != 0,
                           .check_mode = (options & 8) != 0,
                           .reboot_allowed = (options & 2) != 0,
                           .rescan_after_reboot = (options & 4) != 0};
    const std::uint32_t when_applying = options == 7 ? 12 : 1;
    EXPECT_EQ(most_waves(state), state.check_mode ? 0 : when_applying) << options;
  }
}

std::string patch_input(std::string_view platform, std::string_view steps, std::string_view more = "") {
  return text::concat({"{platform: ", platform, ", check_mode: false, reboot: false, reboot_delay_minutes: 5, ", more,
                       "steps: [{step: preflight, probe: {marker: {stat: {exists: false}}}}, ", steps, "]}"});
}

TEST(PatchSummary, RefusesStepsThatThePolicyDidNotGive) {
  EXPECT_EQ(must(plan("patch_summary_v1", json_of(patch_input("windows", "")))), json_of("step: install"));
  EXPECT_FALSE(normalize("patch_summary_v1", json_of(patch_input("windows", ""))));
  EXPECT_FALSE(plan("patch_summary_v1", json_of(patch_input("windows", "{step: reboot}"))));
  EXPECT_FALSE(plan("patch_summary_v1", json_of(patch_input("suse", ""))));
}

TEST(PatchSummary, MapsEachHresultWhetherSignedOrNot) {
  const std::vector<std::pair<std::uint32_t, std::string>> reasons = {
      {0x80240009, "{hresult_hex: '0x80240009', reason: operation_in_progress}"},
      {0x80240016, "{hresult_hex: '0x80240016', reason: install_not_allowed}"},
      {0x80240017, "{hresult_hex: '0x80240017', reason: not_applicable}"},
      {0x80240019, "{hresult_hex: '0x80240019', reason: exclusive_install_conflict}"},
      {0x8024001B, "{hresult_hex: '0x8024001B', reason: self_update_in_progress}"},
      {0x8024001F, "{hresult_hex: '0x8024001F', reason: no_connection}"},
      {0x80240021, "{hresult_hex: '0x80240021', reason: timeout}"},
      {0xFFFFFFFF, "{hresult_hex: '0xFFFFFFFF', reason: update_failed}"},
      {5, "{hresult_hex: '0x00000005', reason: update_failed}"}};
  for (const auto& [code, expected] : reasons) {
    for (const std::string& written : {std::to_string(code), std::to_string(static_cast<std::int32_t>(code))}) {
      const Json data = normalized(
          "patch_summary_v1",
          patch_input(
              "windows",
              text::concat(
                  {"{step: install, probe: {registry: {results: [{exists: false}]}}, result: {failed: true, msg: RAW, ",
                   "updates: {u: {title: T, failure_msg: RAW, failure_hresult_code: ", written, "}}}}"})));
      expect_members(data.at("failed_updates").at(0), expected);
      expect_members(data.at("failed_updates").at(0), "{id: u, title: T, hresult: " + std::to_string(code) + "}");
      expect_members(data, "{blocked_reason: null, reboot_required: false, patch_cycles: 1}");
    }
  }
}

TEST(PatchSummary, FindsTheHresultOfAWholeWaveInItsMessage) {
  const auto row = [](std::string_view message) {
    const std::string wave = text::concat({"{step: install, result: {failed: true, msg: '", message, "'}}"});
    return normalized("patch_summary_v1", patch_input("windows", wave)).at("failed_updates").at(0);
  };
  expect_members(row("RAW 0x80070005 - RAW (WU_E_NO_CONNECTION 0x8024001F)"),
                 "{id: ~, hresult: 2149842975, hresult_hex: '0x8024001F', reason: no_connection}");
  expect_members(row("RAW HRESULT: 0x80072ee2"), "{hresult_hex: '0x80072EE2', reason: update_failed}");
  for (const char* message : {"RAW", "RAW 0x", "RAW 0x8024001F00", "RAW 0x00000000", "RAW 0x8024"})
    expect_members(row(message), "{hresult: ~, reason: wave_failed}");
}

/// Whether a preflight blocks the run, where the platform's first `signal` is silent.
bool kernel_blocks(std::string_view signal, std::string_view uname, std::string_view kernels) {
  const std::string probe =
      text::concat({signal, ", uname: {stdout: '", uname, "'}, kernels: {stdout: ", json::quote(kernels), "}"});
  const std::string input = edited(patch_input(signal.starts_with("marker") ? "debian" : "redhat", ""),
                                   "marker: {stat: {exists: false}}", probe);
  return must(plan("patch_summary_v1", json_of(input))) == json_of("step: blocked");
}

TEST(PatchSummary, ADebianKernelAsksForARebootWithoutTheMarker) {
  const auto blocks = [](const Texts& images,
                         std::string_view uname = "6.1.0-9-amd64 #1 SMP Debian 6.1.27-1 (2023-05-08)") {
    std::string listing;
    for (const std::string& image : images) listing += "installed linux-image-" + image + " amd64\n";
    return kernel_blocks("marker: {stat: {exists: false}}", uname,
                         listing + "config-files linux-image-7.0.0-1-amd64 7 amd64");
  };
  const std::string running = "6.1.0-9-amd64 6.1.27-1";
  EXPECT_TRUE(blocks({running, "6.1.0-10-amd64 6.1.38-1"}));
  EXPECT_TRUE(blocks({running, "6.12.12+bpo-amd64-unsigned 6.12.12-1~bpo12+1"}));
  EXPECT_TRUE(blocks({"6.1.0-9-amd64 6.1.27-2"}));
  EXPECT_FALSE(blocks({running, "6.1.0-7-amd64 6.1.20-1", "amd64 6.1.38-1", "6.1.0-10-rt-amd64 6.1.38-1"}));
  EXPECT_FALSE(blocks({"6.1.0-10-amd64 6.1.38-1"}));  // A container.
  const std::string_view ubuntu = "5.15.0-91-generic #101-Ubuntu SMP";
  EXPECT_FALSE(blocks({"5.15.0-91-generic 5.15.0-91.101"}, ubuntu));
  EXPECT_TRUE(blocks({"5.15.0-91-generic 5.15.0-91.101", "unsigned-5.15.0-100-generic 5.15.0-100.110"}, ubuntu));
}

TEST(PatchSummary, AnRpmKernelIsComparedWithThoseOfItsOwnName) {
  const auto blocks = [](const Texts& newest_first) {
    std::string listing = "package kernel is not installed\n";
    for (const std::string& package : newest_first) listing += package + ".x86_64   Fri Jan  2 03:04:05 2026\n";
    return kernel_blocks("needs_restarting: {rc: 0}", "5.15.0-2.el9.x86_64", listing);
  };
  EXPECT_TRUE(blocks({"kernel-core-5.15.0-3.el9", "kernel-core-5.15.0-2.el9"}));
  EXPECT_TRUE(blocks({"kernel-uek-5.15.0-3.el9", "kernel-uek-5.15.0-2.el9"}));
  EXPECT_FALSE(blocks({"kernel-core-5.14.0-7.el9", "kernel-uek-5.15.0-2.el9", "kernel-uek-5.15.0-1.el9"}));
  EXPECT_FALSE(blocks({"kernel-core-5.15.0-2.el9", "kernel-5.15.0-2.el9"}));
}

Json debian_report(std::string_view before, std::string_view after) {
  return normalized("patch_summary_v1",
                    patch_input("debian", "{step: install, result: {stdout: RAW}}",
                                text::concat({"packages_before: ", before, ", packages_after: ", after, ", "})));
}

TEST(PatchSummary, GivesNetChangesByArchitecture) {
  const std::string_view expected = R"(
updates:
  - {name: gone, architecture: all, action: removed, old_versions: ["1"], new_versions: []}
  - {name: libc6, architecture: i386, action: updated, old_versions: ["2"], new_versions: ["3"]}
updated_count: 1
installed_count: 0
removed_count: 1
)";
  const std::string_view before =
      R"({stdout: "installed libc6 2 amd64\ninstalled libc6 2 i386\ninstalled gone 1 all"})";
  expect_members(
      debian_report(before, R"({stdout: "installed libc6 3 i386\ninstalled libc6 2 amd64\nconfig-files gone 1 all"})"),
      expected);
  expect_members(debian_report(before, R"({ansible_facts: {packages: {
    libc6: [{version: "2", arch: amd64, epoch: None}], "libc6:i386": [{version: "3", arch: i386, origin: RAW}]}}})"),
                 expected);
  expect_members(debian_report(before, before), "{updates: [], complete: true}");
  expect_members(debian_report(before, "{failed: true, stdout: ''}"),
                 "{updates: [], removed_count: 0, complete: false}");
}

TEST(PatchSummary, DoesNotTakeAnErrorOfNeedsRestartingForAPendingReboot) {
  const std::string input =
      edited(patch_input("redhat", ""), "marker: {stat: {exists: false}}", "needs_restarting: {rc: 1}");
  EXPECT_EQ(must(plan("patch_summary_v1", json_of(input))), json_of("step: install"));
}

}  // namespace
}  // namespace playproof::test
