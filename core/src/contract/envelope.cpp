#include "contract/envelope.hpp"

#include "base/codes/values.hpp"
#include "base/text.hpp"
#include "json/writer.hpp"
#include "schema/compiled.hpp"
#include "schema/scanner.hpp"

namespace playproof::contract {
namespace {

using schema::Problem;

void refuse_envelope(EnvelopeVerdict& verdict, std::string_view code, std::string_view help) {
  if (!verdict.not_envelope)
    verdict.diagnostics.insert(verdict.diagnostics.begin(), {.code = std::string(code), .help = std::string(help)});
  verdict.not_envelope = true;
}

void refuse_shape(EnvelopeVerdict& verdict) {
  refuse_envelope(
      verdict, codes::wrong_envelope,
      text::concat({"`", kPublisherKey, "` must be a mapping of exactly `protocol`, `schema` and `data`."}));
}

void check_label(json::Reader& reader, std::string_view key, std::string_view expected, EnvelopeVerdict& verdict) {
  if (reader.peek() != json::Kind::string) {
    reader.skip();
  } else if (reader.string() == expected) {
    return;
  }
  refuse_envelope(verdict, codes::wrong_label, text::concat({"The envelope's `", key, "` must be `", expected, "`."}));
}

void take_findings(const schema::Findings& findings, EnvelopeVerdict& verdict) {
  const std::uint32_t secret_bit = 1U << static_cast<int>(Problem::supplied_secret);
  verdict.over_limit = findings.over_limit();
  verdict.not_envelope = verdict.not_envelope || findings.has(Problem::duplicate_key);
  verdict.holds_secret = findings.has(Problem::supplied_secret);
  verdict.unredacted = findings.has(Problem::unredacted_secret);
  verdict.breaks_schema = (findings.problems & (secret_bit - 1)) != 0;
  verdict.diagnostics.insert(verdict.diagnostics.end(), findings.diagnostics.begin(), findings.diagnostics.end());
}

/// The verdict on text that is not JSON. Python's spelling of it may still show that it is too large, which ranks
/// first.
EnvelopeVerdict judge_malformed(std::string_view envelope, std::size_t max_bytes, std::optional<std::string> path) {
  EnvelopeVerdict verdict;
  verdict.bytes = json::compact(envelope).size();
  verdict.over_limit = verdict.bytes > max_bytes;
  if (verdict.over_limit)
    verdict.diagnostics.push_back(schema::explain(Problem::size_limit, {}, "", {.limit = max_bytes}));
  refuse_envelope(
      verdict, codes::not_json_data,
      "This is not JSON data: NaN, an infinity, a date, bytes, a set, a mapping with a key that is not text, or text "
      "that is not valid Unicode. Put quotes around a date or key, and publish null for a value that is not known.");
  verdict.diagnostics.front().path = std::move(path);
  return verdict;
}

}  // namespace

std::size_t envelope_overhead(std::string_view schema_label) {
  constexpr std::string_view kFrame = R"({"protocol":"","schema":,"data":})";
  return kFrame.size() + kPublisherProtocol.size() + json::quote(schema_label).size();
}

EnvelopeChecker::EnvelopeChecker(Contract contract, Secrets secrets)
    : contract_(std::move(contract)),
      secrets_(std::move(secrets)),
      scanner_(std::make_unique<schema::Scanner>(contract_.schema.compiled().tables, secrets_)) {}
EnvelopeChecker::EnvelopeChecker(EnvelopeChecker&&) noexcept = default;
EnvelopeChecker& EnvelopeChecker::operator=(EnvelopeChecker&&) noexcept = default;
EnvelopeChecker::~EnvelopeChecker() = default;

EnvelopeVerdict EnvelopeChecker::check(std::string_view envelope) {
  const Declaration& declaration = contract_.declaration;
  const std::size_t overhead = envelope_overhead(declaration.schema);
  EnvelopeVerdict verdict;
  std::string_view data;
  std::optional<std::string> malformed_path;
  int labels = 0;  // A bit for each of the two.
  json::Reader reader(envelope);
  const auto read_member = [&](std::string_view key) {
    const int label = key == "protocol" ? 1 : key == "schema" ? 2 : 0;
    if ((label & ~labels) != 0) {
      labels |= label;
      check_label(reader, key, label == 1 ? kPublisherProtocol : declaration.schema, verdict);
    } else if (key == "data" && data.empty()) {
      const char* start = reader.position();
      const schema::Findings& findings = scanner_->scan(reader);
      scanner_->check_size(overhead, declaration.max_bytes_per_host);
      take_findings(findings, verdict);
      malformed_path = findings.malformed_path;
      data = {start, static_cast<std::size_t>(reader.position() - start)};
      verdict.bytes = findings.bytes + overhead;
    } else {
      reader.skip();
      refuse_shape(verdict);
    }
  };
  if (reader.peek() == json::Kind::object) {
    reader.members(read_member);
  } else {
    reader.skip();
  }
  if (!reader.finish()) return judge_malformed(envelope, declaration.max_bytes_per_host, malformed_path);
  if (labels != 3 || data.empty()) refuse_shape(verdict);
  if (verdict.diagnostics.empty()) verdict.data = json::compact(data);
  return verdict;
}

}  // namespace playproof::contract
