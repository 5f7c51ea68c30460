#include "system_commands/run_outputs.hpp"

#include <filesystem>

#include "files/files.hpp"
#include "posix/descriptor.hpp"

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
  output_.declare(app);
}

Result<Done> RunOutputs::check() const {
  if (recording_path_ == "-") return Diagnostic{.code = "usage", .help = "--record takes a file, not `-`."};
  for (const std::optional<std::string>& path : {output_.path(), recording_path_}) {
    const os::Fault fault = path && *path != "-" ? posix::check_replaceable(*path) : os::Fault::none;
    if (fault != os::Fault::none) return files::cannot_write(*path, fault);
  }
  if (output_.to_file() && recording_path_ && is_one_file(*output_.path(), *recording_path_)) {
    return Diagnostic{.code = "usage", .help = "-o and --record name the same file. Give each its own."};
  }
  return Done{};
}

bool RunOutputs::takes_standard_output() const {
  return events_ || (!output_.to_file() && (output_.json() || output_.path()));
}

void RunOutputs::attach(LaunchOptions& options) {
  options.record = recording_path_.has_value();
  options.console_to_error = takes_standard_output() || output_.json();
  if (!events_) return;
  options.on_progress = [printer = &printer_.emplace(), detail = events_ == "detail"](const ProgressEvent& event) {
    if (detail || event.kind != ProgressKind::host_result) printer->print(to_json(event));
  };
}

bool RunOutputs::note(const Result<Done>& written) {
  if (!written) faults_.insert(faults_.end(), written.diagnostics().begin(), written.diagnostics().end());
  return static_cast<bool>(written);
}

void RunOutputs::save(const FinishedRun& run) {
  if (output_.to_file()) saved_ = note(files::write(*output_.path(), to_json(run.result) + '\n'));
  if (recording_path_) note(files::write(*recording_path_, run.recording));
}

Result<Exit> RunOutputs::hand_over(const RunResult& result) {
  const bool lost = output_.to_file() && !saved_;
  bool printed = false;
  if (printer_) {
    printer_->print(to_final_event(result));
    const os::Fault fault = printer_->finish();
    printed = fault == os::Fault::none || note(files::cannot_write("-", fault));
  } else if (takes_standard_output() || output_.json() || lost) {
    printed = note(files::write("-", to_json(result) + '\n'));
  }
  tell(to_text(result, style_of(os::Stream::error)));
  if (faults_.empty()) return exit_code(result);
  tell(faults_);
  if (lost && printed) tell("playproof: The result is the last line of standard output instead.\n");
  if (!saved_ && !printed) tell("playproof: The result follows here instead.\n" + to_json(result) + '\n');
  return Exit::could_not_check;
}

}  // namespace playproof::cli
