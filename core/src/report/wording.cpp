#include "report/wording.hpp"

#include "base/text.hpp"

namespace playproof::reporting {

std::string describe_verdict(const RunResult& run) {
  std::string out(name_of(run.status));
  if (run.stage && run.status == RunStatus::failed) out += text::concat({" at ", name_of(*run.stage)});
  if (run.exit_code.value_or(0) != 0)
    out += text::concat({" (exit code ", std::to_string(run.exit_code.value_or(0)), ")"});
  return run.check_mode == true ? out + ", in check mode" : out;
}

std::string describe_task(const TaskLocation& task) {
  if (!task.file) return task.name;
  return text::concat({task.name, " (", *task.file, task.line ? ":" + std::to_string(*task.line) : "", ")"});
}

}  // namespace playproof::reporting
