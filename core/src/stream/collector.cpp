#include <playproof/collector.hpp>

#include <stdexcept>
#include <utility>

#include "stream/interpreter.hpp"
#include "stream/recorder.hpp"

namespace playproof {

struct Collector::State {
  State(RunSetup setup, const stream::Header& header)
      : contract(std::move(setup.prepared.contract)),
        secrets(std::move(setup.secrets)),
        listing_exit_code(setup.listing_exit_code),
        result_version(setup.result_version),
        interpreter(header, stream::Origin::callback, secrets) {
    if (setup.record) recorder.emplace(header, secrets);
  }

  void read(std::string_view bytes, bool at_end, std::vector<ProgressEvent>* events) {
    while (const std::optional<stream::Frame> frame = reader.next(bytes, at_end)) {
      if (interpreter.accept(*frame, events) && recorder) recorder->add(*frame, interpreter.diagnosis());
    }
  }

  RunResult finish(stream::Trailer trailer, const RunEnd& end) {
    if (std::exchange(finished, true)) throw std::logic_error("playproof::Collector was finished twice");
    read({}, true, nullptr);
    trailer.damage = interpreter.damage();
    if (trailer.damage == stream::Damage::none && reader.damaged()) trailer.damage = stream::Damage::corrupt;
    trailer.finished_at = end.finished_at;
    trailer.sources_changed = end.sources_changed;
    // Any error on the console of a run that was killed, or whose hosts failed, is not what ended it.
    const bool gave_up = !trailer.cancelled && trailer.exit_code != 0 && trailer.exit_code < stream::kFirstSignalCode;
    if (gave_up && !interpreter.recap_shows_failure()) trailer.cause = reconciler::diagnose_run(end.error_output);
    reconciler::Evidence& evidence = interpreter.conclude(trailer);
    RunResult result = reconciler::judge(evidence, contract, secrets);
    if (recorder) recording = recorder->finish(evidence, result, interpreter.ended(), trailer);
    limit_to_version(result, result_version);
    return result;
  }

  std::optional<Contract> contract;
  Secrets secrets;
  std::optional<int> listing_exit_code;
  ResultVersion result_version;
  stream::FrameReader reader{stream::kFrameBytes};
  stream::Interpreter interpreter;
  std::optional<stream::Recorder> recorder;
  std::string recording;
  bool silent = true;
  bool finished = false;
};

Collector::Collector(RunSetup setup) {
  const stream::Header header = stream::header_of(setup);
  state_ = std::make_unique<State>(std::move(setup), header);
}

Collector::Collector(Collector&&) noexcept = default;
Collector& Collector::operator=(Collector&&) noexcept = default;
Collector::~Collector() = default;

std::vector<ProgressEvent> Collector::feed(std::string_view bytes) {
  std::vector<ProgressEvent> events;
  state_->silent &= bytes.empty();
  if (!state_->finished) state_->read(bytes, false, &events);
  return events;
}

RunResult Collector::finish(std::optional<int> exit_code, bool cancelled, const RunEnd& end) {
  // Silence alone proves nothing: a callback that fails to load is silent while hosts are changed.
  const bool not_started = state_->silent && exit_code.value_or(0) != 0 && exit_code == state_->listing_exit_code;
  return state_->finish({.exit_code = exit_code, .cancelled = cancelled, .not_started = not_started}, end);
}

RunResult Collector::finish_unlaunched(bool cancelled, const RunEnd& end) {
  return state_->finish({.cancelled = cancelled, .not_started = true}, end);
}

const std::string& Collector::recording() const { return state_->recording; }

}  // namespace playproof
