#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "importers/lines.hpp"
#include "intake/findings.hpp"
#include "intake/lone_result.hpp"

namespace playproof::intake {

/// Reads inputs that may hold runs, one after another, and tells their format from the content.
class RunReader {
 public:
  explicit RunReader(IntakeOptions options) : checker_(std::move(options)), findings_(checker_), lines_(findings_) {}
  RunReader(const RunReader&) = delete;
  RunReader& operator=(const RunReader&) = delete;

  Checker& checker() { return checker_; }
  /// The input that is being read.
  Reading& current() { return findings_.current(); }
  bool has_begun() const { return input_.size > 0; }
  bool starts_as_result() const { return input_.result.has_value(); }

  /// False once the input is refused.
  bool feed(std::string_view bytes);

  /// Takes a result that lay inside this input, such as one of an HTML report.
  void add_sealed(std::string text, Seal seal) { findings_.add_sealed(std::move(text), std::move(seal)); }

  /// Ends the job whose events this input held, with the text of ansible-runner's `rc` and `status` files.
  void end_job(std::string_view rc, std::string_view status);

  /// False when the input held nothing of a known format. It is then refused.
  bool end_input();

  /// One reading for each input that was ended, and a last one with the errors of no single input.
  std::vector<Reading> finish();

 private:
  struct Input {
    std::size_t size = 0;
    std::string head;  ///< Its first bytes; all of them for a recording, which is replayed in one piece.
    bool identified = false;
    bool is_recording = false;
    std::optional<LoneResult> result;
    std::size_t findings_before = 0;
  };

  std::size_t findings() { return findings_.added() + lines_.documents().recognised(); }
  void identify();
  void close();

  Checker checker_;
  Findings findings_;
  importers::LineRouter lines_;
  Input input_;
};

/// What `unknown_format` goes on to say.
inline constexpr std::string_view kExpectedFormats =
    "Expected a console log of ansible-playbook with a PLAY or PLAY RECAP line, ansible-runner events, an AWX job or "
    "its events, ansible.posix.json or jsonl output, or a playproof result or recording.";

}  // namespace playproof::intake
