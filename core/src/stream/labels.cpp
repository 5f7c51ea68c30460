#include "stream/labels.hpp"

#include <cmath>
#include <limits>

#include "base/codes/runs.hpp"
#include "base/text.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"
#include "reconcile/evidence.hpp"
#include "reconcile/redaction.hpp"

namespace playproof::stream {
namespace {

std::optional<std::string> nullable_string(json::Reader& reader) {
  if (reader.take_null()) return std::nullopt;
  return reader.string();
}

int whole_number(json::Reader& reader) {
  const double number = reader.number();
  if (std::fabs(number) <= std::numeric_limits<int>::max()) return static_cast<int>(number);
  reader.fail_at(reader.position());
  return 0;
}

std::optional<Timestamp> nullable_time(json::Reader& reader) {
  if (reader.take_null()) return std::nullopt;
  const std::optional<Timestamp> time = parse_timestamp(reader.string());
  if (!time) reader.fail_at(reader.position());
  return time;
}

template <class Enum>
Enum enumerator(json::Reader& reader) {
  const std::optional<Enum> found = named<Enum>(reader.string());
  if (!found) reader.fail_at(reader.position());
  return found.value_or(Enum{});
}

void read_header_member(json::Reader& reader, std::string_view key, Header& header) {
  if (key == "operation") {
    header.operation = nullable_string(reader);
  } else if (key == "revision") {
    header.revision = nullable_string(reader);
  } else if (key == "schema_digest") {
    header.schema_digest = nullable_string(reader);
  } else if (key == "declaration") {
    header.declaration = nullable_string(reader);
  } else if (key == "check_mode") {
    header.check_mode = reader.boolean();
  } else if (key == "started_at") {
    header.started_at = nullable_time(reader);
  } else if (key == "meta") {
    reader.members([&](std::string_view name) { header.meta[std::string(name)] = reader.string(); });
  } else if (key == "targeting") {
    header.targeting = enumerator<Targeting>(reader);
  } else if (key == "hosts") {
    reader.members([&](std::string_view name) {
      // One more than the limit is enough for the run to be refused.
      const auto plays = static_cast<std::uint32_t>(whole_number(reader));
      if (header.hosts.size() <= limits::kHosts) header.hosts.push_back({std::string(name), plays});
    });
  } else {
    reader.skip();
  }
}

}  // namespace

Header header_of(const RunSetup& setup) {
  const PreparedRun& prepared = setup.prepared;
  Header header{.check_mode = setup.check_mode};
  if (!prepared.operation.empty()) header.operation = prepared.operation;
  if (!prepared.revision.empty()) header.revision = prepared.revision;
  header.started_at = setup.started_at;
  header.version = kLatestResultVersion;
  if (prepared.contract) {
    header.schema_digest = prepared.contract->schema.digest();
    header.declaration = describe(prepared.contract->declaration);
  }
  header.meta = reconciler::without_secrets(setup.meta, setup.secrets);

  std::map<std::string_view, std::uint32_t> plays_by_host;
  std::uint32_t plays = 0;
  for (const std::vector<std::string>& play : setup.listed_plays) {
    ++plays;
    for (const std::string& name : play) plays_by_host[name] = plays;
  }
  if (setup.fixed_targets || plays == 0) {
    header.targeting = setup.fixed_targets ? Targeting::fixed : Targeting::fallback;
    std::map<std::string_view, std::uint32_t> chosen;
    for (const std::string& name : setup.fixed_targets ? *setup.fixed_targets : setup.fallback_targets) {
      chosen[name] = plays_by_host[name];
    }
    plays_by_host.swap(chosen);
  }
  for (const auto& host : plays_by_host) {
    if (header.hosts.size() <= limits::kHosts) header.hosts.push_back({std::string(host.first), host.second});
  }
  return header;
}

std::string describe(const Declaration& declaration) {
  return text::concat({declaration.schema, " ", name_of(declaration.scope),
                       declaration.required ? " required " : " optional ",
                       std::to_string(declaration.max_bytes_per_host)});
}

std::string format_header(const Header& header) {
  json::Writer writer;
  writer.begin_object().member("operation", header.operation).member("revision", header.revision);
  writer.member("schema_digest", header.schema_digest).member("declaration", header.declaration);
  writer.member("check_mode", header.check_mode).member("started_at", format_timestamp(header.started_at));
  writer.key("meta").begin_object();
  for (const auto& label : header.meta) writer.member(label.first, label.second);
  writer.end_object().member("targeting", header.targeting).key("hosts").begin_object();
  for (const ListedHost& host : header.hosts) writer.member(host.name, host.plays);
  return text::concat({json::quote(kStreamVersion), " ", writer.end_object().end_object().take()});
}

std::optional<Header> parse_header(std::string_view fields) {
  json::Reader reader(fields);
  Header header;
  header.version = named<ResultVersion>(reader.string());
  if (!header.version) return std::nullopt;
  reader.members([&](std::string_view key) { read_header_member(reader, key, header); });
  if (!reader.finish() || (header.revision && !text::is_sha256_label(*header.revision))) return std::nullopt;
  return header;
}

std::string format_trailer(const Trailer& trailer) {
  json::Writer writer;
  writer.begin_object().member("exit_code", trailer.exit_code).member("cancelled", trailer.cancelled);
  writer.member("not_started", trailer.not_started).member("damage", trailer.damage);
  writer.member("finished_at", format_timestamp(trailer.finished_at)).member("cause", trailer.cause);
  return writer.member(codes::sources_changed, trailer.sources_changed).end_object().take();
}

std::optional<Trailer> parse_trailer(std::string_view fields) {
  json::Reader reader(fields);
  Trailer trailer;
  reader.members([&](std::string_view key) {
    if (key == "exit_code") {
      if (!reader.take_null()) trailer.exit_code = whole_number(reader);
    } else if (key == "cancelled") {
      trailer.cancelled = reader.boolean();
    } else if (key == "not_started") {
      trailer.not_started = reader.boolean();
    } else if (key == "damage") {
      trailer.damage = enumerator<Damage>(reader);
    } else if (key == "finished_at") {
      trailer.finished_at = nullable_time(reader);
    } else if (key == "cause") {
      if (!reader.take_null()) trailer.cause = enumerator<RunCause>(reader);
    } else if (key == codes::sources_changed) {
      trailer.sources_changed = reader.boolean();
    } else {
      reader.skip();
    }
  });
  if (!reader.finish()) return std::nullopt;
  return trailer;
}

}  // namespace playproof::stream
