#include <playproof/fleet.hpp>
#include <playproof/history.hpp>

#include <numeric>

#include "json/writer.hpp"

namespace playproof::history {
namespace {

json::Writer& begin_run(const NamedRun& named, json::Writer& out) {
  const Run& run = named.run;
  out.begin_object().member("id", run.id).member("time", format_timestamp(run.time));
  out.member("time_source", run.time_source).member("work", named.work).member("operation", run.operation);
  out.member("plays", run.plays).member("check_mode", run.check_mode).member("status", run.status);
  return out.member("check", run.check).member("revision", run.revision).member("signed_by", run.signed_by);
}

json::Writer& add_last_run(const NamedRun& last, json::Writer& out) {
  out.member("work", last.work).member("operation", last.run.operation);
  return out.member("last_run", last.run.id).member("last_time", format_timestamp(last.run.time));
}

json::Writer& begin_host(const std::string& host, const NamedRun& last, json::Writer& out) {
  return add_last_run(last, out.begin_object().member("host", host));
}

}  // namespace

std::string to_json(const Runs& answer) {
  json::Writer out;
  out.begin_object().key("runs").begin_array();
  for (const Runs::Row& row : answer.runs) {
    begin_run(row, out).member("hosts", std::accumulate(row.outcomes.begin(), row.outcomes.end(), 0U));
    out.key("outcomes").begin_object();
    for (const Outcome outcome : kWorstFirst) {
      if (const std::uint32_t count = row.outcomes[static_cast<std::size_t>(outcome)])
        out.member(name_of(outcome), count);
    }
    out.end_object().member("previous", row.previous);
    out.member("newly_broken", row.newly_broken).member("newly_mended", row.newly_mended);
    if (row.hosts) {
      out.key("host_outcomes").begin_object();
      for (const Sighting& sighting : *row.hosts) out.member(sighting.host, sighting.outcome);
      out.end_object();
    }
    out.end_object();
  }
  out.end_array().member("more", answer.more).key("works").begin_array();
  for (const auto& [last, runs] : answer.works) {
    add_last_run(last, out.begin_object()).member("last_status", last.run.status).member("runs", runs).end_object();
  }
  return out.end_array().end_object().take();
}

std::string to_json(const Failing& answer) {
  json::Writer out;
  out.begin_object().key("hosts").begin_array();
  for (const Failing::Row& row : answer.hosts) {
    begin_host(row.host, row.last, out).member("runs", row.runs);
    out.member("since", format_timestamp(row.first.time)).member("since_run", row.first.id);
    out.member("outcome", row.outcome).member("cause", row.cause).end_object();
  }
  return out.end_array().end_object().take();
}

std::string to_json(const Silent& answer) {
  json::Writer out;
  out.begin_object().key("hosts").begin_array();
  for (const Silent::Row& row : answer.hosts) {
    const std::string since = format_timestamp(row.since);
    begin_host(row.host, row.last, out).member("since", since).key("last_heard");
    (row.ever_heard ? out.value(since) : out.null()).member("reason", row.reason).end_object();
  }
  return out.end_array().end_object().take();
}

std::string to_json(const Host& answer) {
  json::Writer out;
  out.begin_object().member("host", answer.host).member("columns", answer.columns).member("fields", answer.fields);
  out.key("runs").begin_array();
  for (const Host::Row& row : answer.runs) {
    begin_run(row, out).member("outcome", row.sighting.outcome).member("cause", row.sighting.cause);
    out.member("impact", row.sighting.impact).member("report_status", row.sighting.report_status);
    out.key("values").begin_array();
    for (const std::string& value : row.values) out.raw(value);
    out.end_array().member("changed", row.changed).end_object();
  }
  return out.end_array().member("more", answer.more).end_object().take();
}

}  // namespace playproof::history
