#include "intake/run_reader.hpp"

#include <playproof/collector.hpp>

#include <algorithm>
#include <utility>

#include "base/codes/general.hpp"
#include "base/codes/imports.hpp"
#include "base/text.hpp"

namespace playproof::intake {
namespace {

/// Enough to know a recording, an encoding or an archive by.
constexpr std::size_t kHeadBytes = 256;

Diagnostic nothing_found(std::string_view head, bool met_damage) {
  if (text::trim(head).empty()) {
    return {.code = codes::empty_input,
            .help = text::concat({"The input is empty, as ansible.posix.json leaves it when Ansible is killed, so "
                                  "nothing is known about any host. The community.general.null callback prints nothing "
                                  "either: set ANSIBLE_STDOUT_CALLBACK=default. ",
                                  kExpectedFormats})};
  }
  const bool packed = head.starts_with("\x1F\x8B") || head.starts_with("PK\x03\x04") || head.starts_with("BZh") ||
                      head.starts_with(
                          "\xFD"
                          "7zXZ") ||
                      head.starts_with("\x28\xB5\x2F\xFD");
  const std::string_view cause = packed ? "The input is compressed, and not just once with gzip: unpack it first. "
                                 : met_damage ? "The input has JSON that is cut short or malformed, and no run. "
                                              : "No Ansible run was found in the input. ";
  return {.code = codes::unknown_format, .help = text::concat({cause, kExpectedFormats})};
}

}  // namespace

void RunReader::identify() {
  input_.identified = true;
  if (const auto refusal = json::refuse_input(input_.head, limits::kInputBytes)) return findings_.refuse({*refusal});
  input_.is_recording = is_recording(input_.head);
  if (input_.is_recording) return;
  if (LoneResult::may_start_with(input_.head)) return input_.result.emplace().add(input_.head);
  lines_.feed(input_.head);
}

bool RunReader::feed(std::string_view bytes) {
  if (bytes.size() > limits::kInputBytes - input_.size) {
    findings_.refuse({{.code = codes::input_too_large,
                       .help = text::concat({"The input is larger than the limit of ",
                                             text::byte_size(limits::kInputBytes), ". Split it between runs."})}});
  }
  if (findings_.refused()) return false;
  input_.size += bytes.size();
  if (!input_.identified) {
    const std::string_view start = bytes.substr(0, kHeadBytes - input_.head.size());
    input_.head += start;
    bytes.remove_prefix(start.size());
    if (input_.head.size() == kHeadBytes) identify();
  }
  if (input_.is_recording) {
    input_.head += bytes;
  } else if (input_.result) {
    input_.result->add(bytes);
  } else if (!findings_.refused()) {
    lines_.feed(bytes);
  }
  return !findings_.refused();
}

void RunReader::close() {
  if (!input_.identified) identify();
  if (std::optional<LoneResult> result = std::exchange(input_.result, {}); result && !findings_.refused()) {
    const SharedText whole = std::move(*result).take();
    LoneResult::is_all_of(whole.text()) ? findings_.add_unparsed(whole) : lines_.feed(whole.text());
  }
  lines_.close();
}

void RunReader::end_job(std::string_view rc, std::string_view status) {
  close();
  lines_.documents().events().end_artifacts(rc, status);
}

bool RunReader::end_input() {
  close();
  if (input_.is_recording && !findings_.refused()) findings_.add_recording(std::exchange(input_.head, {}));
  const bool met_damage = lines_.documents().met_damage();
  lines_.documents().end_input();
  const bool has_found = findings() != input_.findings_before;
  if (!has_found) findings_.refuse({nothing_found(json::without_byte_order_mark(input_.head), met_damage)});
  input_ = {.findings_before = findings()};
  findings_.begin_reading();
  return has_found;
}

std::vector<Reading> RunReader::finish() {
  if (Diagnostics problems = checker_.settle(); !problems.empty()) findings_.refuse(std::move(problems));
  lines_.documents().events().finish();
  if (findings_.added() == 0 && findings() > 0)
    findings_.refuse(
        {{.code = codes::empty_input, .help = "The pages hold no events. Give the job itself with them."}});
  return findings_.finish();
}

}  // namespace playproof::intake
