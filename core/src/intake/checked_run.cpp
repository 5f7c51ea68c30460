#include <playproof/checked_run.hpp>

#include <utility>

namespace playproof {

CheckedRun::CheckedRun(RunResult result) : alone_(std::make_shared<std::vector<RunResult>>()) {
  alone_->push_back(std::move(result));
}

RunResult CheckedRun::result() && {
  // Taking a share, unlike reading their count, is ordered after another thread's giving one up.
  const std::shared_ptr<std::vector<RunResult>> second_share = alone_;
  if (second_share.use_count() > 2) return alone_->front();
  return std::move(alone_->front());
}

}  // namespace playproof
