#include <playproof/launcher.hpp>

#include "launch/planner.hpp"

namespace playproof {

Result<LaunchPlan> plan_launch(const PreparedPlaybook& prepared, const LaunchOptions& options) {
  Result<launching::Planned> planned = launching::plan(prepared, options);
  if (!planned) return planned.diagnostics();
  if (planned->patience.exhausted()) {
    return Diagnostic{.code = "cancelled", .help = "The run was cancelled, or its time ran out, before it started."};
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
                                 .pipe_number = plan.channel,
                                 .output_to_error = options.console_to_error,
                                 .scratch = planned->scratch};
  Collector collector(std::move(plan.setup));
  const process::Ending ending = process::run(ansible, planned->patience, [&](std::string_view bytes) {
    for (const ProgressEvent& event : collector.feed(bytes)) {
      if (options.on_progress) options.on_progress(event);
    }
  });
  RunResult result =
      ending.started ? collector.finish(ending.exit_code, ending.stopped) : collector.finish_unlaunched(ending.stopped);
  return FinishedRun{std::move(result), collector.recording()};
}

}  // namespace playproof
