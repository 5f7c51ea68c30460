#include "system_commands/run_outputs.hpp"

#include <filesystem>

#include "base/codes/general.hpp"
#include "files/files.hpp"
#include "files/input_files.hpp"
#include "frame/signature_files.hpp"
#include "posix/descriptor.hpp"
#include "system_commands/signing_key.hpp"

namespace playproof::cli {
namespace {

bool is_one_file(const std::string& a, const std::string& b) {
  std::error_code ignored;
  const auto resolved = [&](const std::string& path) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
  };
  return os::kind_of(a) != os::Kind::other && resolved(a) == resolved(b);
}

}  // namespace

void RunOutputs::declare(CLI::App& app) {
  app.add_option("--events", events_, "Print progress and then the result as JSON Lines; detail adds each host")
      ->check(CLI::IsMember({"summary", "detail"}).description(""))
      ->type_name("summary|detail");
  app.add_option("--record", recording_path_, "Keep a recording, free of secrets, for `reconcile`")->type_name("FILE");
  app.add_option("--sign", key_, "Sign the file of -o with this SSH key, into FILE.sig")->type_name("KEY");
  history_.declare(app);
  version_.declare(app);
  output_.declare(app);
}

Result<Done> RunOutputs::check(const PreparedPlaybook& prepared, const RunInputs& inputs) {
  if (recording_path_ == "-") return Diagnostic{.code = codes::usage, .help = "--record takes a file, not `-`."};
  for (const std::optional<std::string>& path : {output_.path(), recording_path_}) {
    if (!path || *path == "-") continue;
    if (inputs.include(*path)) {
      return Diagnostic{.code = codes::usage,
                        .help = *path + " is one of the run's own inputs, and would be lost. Write to another file."};
    }
    if (const os::Fault fault = posix::check_replaceable(*path); fault != os::Fault::none)
      return files::cannot_write(*path, fault);
  }
  if (output_.to_file() && recording_path_ && is_one_file(*output_.path(), *recording_path_)) {
    return Diagnostic{.code = codes::usage, .help = "-o and --record name the same file. Give each its own."};
  }
  if (const Result<Done> signable = key_ ? check_signing(inputs) : Done{}; !signable) return signable.diagnostics();
  return history_.prepare(prepared);
}

Result<Done> RunOutputs::check_signing(const RunInputs& inputs) const {
  if (!output_.to_file() || os::kind_of(*output_.path()) == os::Kind::other || output_.path()->starts_with("/dev/"))
    return Diagnostic{.code = codes::usage, .help = "--sign needs -o FILE, beside which the signature goes."};
  const std::string signature = *output_.path() + std::string(kSignatureEnding);
  const std::string key = files::with_home(*key_);
  const bool takes_recording =
      recording_path_ && (is_one_file(*recording_path_, key) || is_one_file(*recording_path_, signature));
  if (is_one_file(*output_.path(), key) || is_one_file(signature, key) || inputs.include(signature) ||
      takes_recording) {
    return Diagnostic{.code = codes::usage,
                      .help = "The key, the result, its signature and the recording each need a file of their own."};
  }
  if (const os::Fault fault = posix::check_replaceable(signature); fault != os::Fault::none)
    return files::cannot_write(signature, fault);
  return try_key(*key_);
}

bool RunOutputs::takes_standard_output() const {
  return events_ || (!output_.to_file() && (output_.json() || output_.path()));
}

void RunOutputs::attach(LaunchOptions& options) {
  options.result_version = version_.get();
  options.record = recording_path_.has_value();
  options.console_to_error = takes_standard_output() || output_.json();
  standard_output_.emplace(os::Stream::output);
  if (!events_) return;
  options.on_progress = [this](const ProgressEvent& event) {
    if (events_ == "detail" || event.kind != ProgressKind::host_result) standard_output_->post(to_json(event) + '\n');
  };
}

bool RunOutputs::note(const Result<Done>& written) {
  if (!written) faults_.insert(faults_.end(), written.diagnostics().begin(), written.diagnostics().end());
  return static_cast<bool>(written);
}

void RunOutputs::save(const FinishedRun& run) {
  if (output_.to_file() || history_.wanted()) file_.bytes = to_json(run.result) + '\n';
  if (output_.to_file()) {
    saved_ = note(files::write(*output_.path(), file_.bytes));
    const std::optional<std::string> older = saved_ && key_ ? files::signature_beside(*output_.path()) : std::nullopt;
    if (const os::Fault fault = older ? os::remove(*older) : os::Fault::none; fault != os::Fault::none)
      note(files::cannot_write(*older, fault));
    if (saved_ && !key_) note(settle_signature(*output_.path(), file_.bytes));
  }
  if (recording_path_) note(files::write(*recording_path_, run.recording));
}

void RunOutputs::sign() {
  if (!key_ || !saved_) return;
  const Result<std::string> signature = sign_with(*key_, file_.bytes);
  if (signature) file_.signature = *signature;
  if (note(signature ? settle_signature(*output_.path(), file_.bytes, *signature) : signature.diagnostics())) return;
  faults_.back().help += " The result is saved without a signature: `playproof sign` can add one.";
}

void RunOutputs::add_to_history() {
  if (!history_.wanted()) return;
  added_ = note(history_.add(file_));
  if (!added_) faults_.back().help += " The result is not in the history: `playproof history add` can put it there.";
}

Result<Exit> RunOutputs::hand_over(const RunResult& result, const process::Patience& patience) {
  const bool lost = !saved_ && (output_.to_file() || (history_.wanted() && !added_));
  bool printed = false;
  if (takes_standard_output() || output_.json() || lost) {
    standard_output_->post((events_ ? to_final_event(result) : to_json(result)) + '\n');
    const os::Fault fault = standard_output_->flush(patience);
    printed = fault == os::Fault::none || note(files::cannot_write("-", fault));
  }
  const TextStyle style = style_of(os::Stream::error);
  process::Outbox people(os::Stream::error);
  people.post(to_text(result, style));
  if (!faults_.empty()) {
    people.post("playproof: " + to_text(faults_, style));
    if (lost && printed) people.post("playproof: The result is the last line of standard output instead.\n");
    if (!saved_ && !printed) people.post("playproof: The result follows here instead.\n" + to_json(result) + '\n');
  }
  people.flush(patience);
  return faults_.empty() ? exit_code(result) : Exit::could_not_check;
}

}  // namespace playproof::cli
