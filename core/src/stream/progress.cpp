#include <playproof/collector.hpp>

#include "json/writer.hpp"

namespace playproof {
namespace {

constexpr std::string_view kProgressVersion = "1.0";

json::Writer begin_event(std::string_view name) {
  json::Writer writer;
  writer.begin_object().member("protocol", kProgressProtocol).member("version", kProgressVersion).member("event", name);
  return writer;
}

}  // namespace

std::string to_json(const ProgressEvent& event) {
  json::Writer writer = begin_event(name_of(event.kind));
  writer.member("play", event.play);
  if (event.task) writer.member("task", *event.task);
  if (event.host) writer.member("host", *event.host);
  if (event.status) writer.member("status", *event.status);
  return writer.end_object().take();
}

std::string to_final_event(const RunResult& result) {
  return begin_event("result").key("result").raw(to_json(result)).end_object().take();
}

}  // namespace playproof
