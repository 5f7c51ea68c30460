#include <playproof/checked_run.hpp>

#include <utility>

namespace playproof {

CheckedRun::CheckedRun(RunResult result) : alone_(std::make_shared<std::vector<RunResult>>()) {
  alone_->push_back(std::move(result));
}

RunResult CheckedRun::result() && {
  if (alone_.use_count() > 1) return alone_->front();
  // Another thread may just have dropped its copy. Reading the count does not synchronise with that, but lowering it
  // does.
  std::shared_ptr(alone_).reset();
  return std::move(alone_->front());
}

}  // namespace playproof
