#include <playproof/launcher.hpp>

#include "base/codes/general.hpp"
#include "base/text.hpp"
#include "launch/planner.hpp"
#include "launch/preconditions.hpp"

namespace playproof {
namespace {

/// What the command lines of Ansible's own processes hold: its workers, its persistent connections and ssh masters.
std::vector<std::string> ansibles_own(const LaunchPlan& plan) {
  return {"ansible-playbook " + text::join(plan.arguments, " "), "ansible-connection", "ansible_connection_cli_stub",
          " [mux]", "ControlPersist="};
}

}  // namespace

Result<LaunchPlan> plan_launch(const PreparedPlaybook& prepared, const LaunchOptions& options) {
  Result<launching::Planned> planned = launching::plan(prepared, options);
  if (!planned) return planned.diagnostics();
  if (planned->patience.exhausted()) {
    return Diagnostic{.code = codes::cancelled,
                      .help = "The run was cancelled, or its time ran out, before it started."};
  }
  return std::move(planned->plan);
}

Result<FinishedRun> launch(const PreparedPlaybook& prepared, const LaunchOptions& options) {
  Result<launching::Planned> planned = launching::plan(prepared, options);
  if (!planned) return planned.diagnostics();
  LaunchPlan& plan = planned->plan;
  const process::Program ansible{.path = plan.program,
                                 .arguments = plan.arguments,
                                 .environment = plan.environment,
                                 .folder = plan.working_folder,
                                 .pipe_number = plan.channel,
                                 .input = options.standard_input,
                                 .output_to_error = options.console_to_error,
                                 .on_console = options.on_console,
                                 .scratch = planned->scratch,
                                 .leftovers = ansibles_own(plan)};
  Collector collector(std::move(plan.setup));
  const process::Ending ending = process::run(ansible, planned->patience, [&](std::string_view bytes) {
    for (const ProgressEvent& event : collector.feed(bytes)) {
      if (options.on_progress) options.on_progress(event);
    }
  });
  const RunEnd end{.finished_at = launching::now(),
                   .error_output = ending.error_output,
                   .sources_changed = ending.started && !launching::check_sources(prepared, options)};
  RunResult result = ending.started ? collector.finish(ending.exit_code, ending.stopped, end)
                                    : collector.finish_unlaunched(ending.stopped, end);
  return FinishedRun{std::move(result), collector.recording()};
}

}  // namespace playproof
