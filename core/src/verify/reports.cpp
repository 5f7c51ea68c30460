#include "base/codes/results.hpp"
#include "base/codes/values.hpp"
#include "base/text.hpp"
#include "contract/envelope.hpp"
#include "json/writer.hpp"
#include "result/keys.hpp"
#include "result/verdict.hpp"
#include "schema/compiled.hpp"
#include "schema/scanner.hpp"
#include "verify/claims.hpp"
#include "verify/entry_skimmer.hpp"

namespace playproof::verifier {
namespace {

const schema::Tables& tables_for(const Schema* schema) {
  static const schema::Node kAnything;
  static const schema::Tables kNoSchema(kAnything);
  return schema != nullptr ? schema->compiled().tables : kNoSchema;
}

class ReportsWalk {
 public:
  ReportsWalk(Cursor& cursor, const Expectation& expected, Claims& claims)
      : cursor_(cursor),
        expected_(expected),
        claims_(claims),
        reports_(claims.run.operation_result.emplace()),
        scanner_(tables_for(expected.schema), expected.secrets),
        max_bytes_(expected.declaration != nullptr ? expected.declaration->max_bytes_per_host
                                                   : limits::kEnvelopeBytes) {
    if (expected.schema == nullptr) scanner_.ignore_schema();
    if (expected.declaration != nullptr) adopt_label(expected.declaration->schema);
  }

  void walk() {
    enum Key { protocol, schema, scope, required, complete, check_mode, hosts, global };
    for (Record record(cursor_, result::kReportsKeys); record.next();) {
      switch (record.key()) {
        case protocol: cursor_.label(kResultProtocol); break;
        case schema: reject_all_if_faulty([this] { read_label(); }); break;
        case scope: reports_.scope = cursor_.one_of<Scope>().value_or(Scope::per_host); break;
        case required: reports_.required = cursor_.flag().value_or(true); break;
        case complete: reports_.complete = cursor_.flag().value_or(false); break;
        case check_mode: reports_.check_mode = cursor_.flag_or_null(); break;
        case hosts: read_hosts(); break;
        default:
          if (!cursor_.reader.take_null()) reports_.global = read_entry(std::nullopt);
      }
    }
    if (cursor_.has_wrong_shape) return;
    if (expected_.declaration != nullptr) reject_all_if_faulty([this] { check_declaration(*expected_.declaration); });
    check_totals();
  }

 private:
  /// An entry as far as it could be read.
  struct Claimed {
    std::optional<EntryStatus> status;
    std::optional<ErrorCode> error;
    bool error_readable = false;
    std::string_view data;
  };

  template <class Step>
  void reject_all_if_faulty(const Step& step) {
    const std::size_t before = cursor_.faults;
    step();
    claims_.report_faults += cursor_.faults - before;
    claims_.all_rejected |= cursor_.faults != before;
  }

  void adopt_label(std::string_view label) {
    reports_.schema = label;
    has_label_ = true;
    overhead_ = contract::envelope_overhead(label);
    skimmer_ = EntrySkimmer(label);
  }

  void read_label() {
    if (expected_.declaration != nullptr) return cursor_.label(reports_.schema);
    const auto label = cursor_.text();
    if (label && !has_label_) adopt_label(*label);
    if (label && *label != reports_.schema)
      cursor_.note(codes::wrong_label, "This is not the schema name that the rest of the result has.");
  }

  /// Kept small and apart, since a JavaScript engine optimises this loop while it computes the first verdict.
  [[gnu::noinline]] void read_hosts() {
    claims_.reporting_hosts.read(cursor_, [this](std::string_view host) {
      const char* start = cursor_.reader.position();
      findings_ = skimmer_.skim(cursor_.reader, scanner_);
      if (findings_ == nullptr) return read_host(host);
      scanner_.check_size(overhead_, max_bytes_);
      if (expected_.keep && findings_->problems != 0) {
        cursor_.reader.resume_at(start);
        return read_host(host);
      }
      ++claims_.statuses[EntryStatus::available];
      count_available_data();
      if (expected_.locate) claims_.entry_places.push_back(available_at(start));
      if (expected_.keep) keep_available(host);
    });
  }

  EntryPlace available_at(const char* start) const {
    const bool is_compact = findings_->is_compact;
    return {
        .start = start, .data = is_compact ? findings_->text : text::trim(findings_->text), .is_compact = is_compact};
  }

  std::string compact_data() const {
    return findings_->is_compact ? std::string(findings_->text) : json::compact(findings_->text);
  }

  [[gnu::noinline]] void keep_available(std::string_view host) {
    append(reports_.hosts, host, Entry{EntryStatus::available, std::nullopt, compact_data()});
  }

  void locate(const char* start, const Entry& entry, bool is_global) {
    const bool has_data = entry.status == EntryStatus::available && findings_ != nullptr;
    const EntryPlace place =
        has_data ? available_at(start) : EntryPlace{.start = start, .status = entry.status, .error = entry.error};
    if (is_global) {
      claims_.global_place = place;
    } else {
      claims_.entry_places.push_back(place);
    }
  }

  [[gnu::noinline]] void read_host(std::string_view host) {
    Entry entry = read_entry(host);
    if (expected_.keep) append(reports_.hosts, host, std::move(entry));
  }

  Entry read_entry(std::optional<std::string_view> host) {
    static constexpr std::array<std::string_view, 4> kKeys = {"schema", "status", "data", "error"};
    enum Key { schema, status, data, error };
    const std::size_t faults_before = cursor_.faults;
    const char* start = cursor_.reader.position();
    Claimed claimed;
    for (Record record(cursor_, kKeys); record.next();) {
      switch (record.key()) {
        case schema: read_label(); break;
        case status: claimed.status = cursor_.one_of<EntryStatus>(); break;
        case data: claimed.data = read_data(claimed.status); break;
        default: read_error(claimed);
      }
    }
    Entry entry = claimed.status && !cursor_.reader.failed() ? judge_entry(*claimed.status, claimed) : Entry{};
    claims_.report_faults += cursor_.faults - faults_before;
    if (expected_.locate) locate(start, entry, !host);
    if (cursor_.faults == faults_before || !expected_.keep) return entry;
    const bool holds_secret = entry.data && findings_->has(schema::Problem::supplied_secret);
    claims_.rejected.emplace_back(host);
    return holds_secret ? Entry{EntryStatus::withheld, ErrorCode::withheld} : rejected_entry();
  }

  /// The status may come later, so the findings wait until the entry has been read.
  std::string_view read_data(std::optional<EntryStatus> status) {
    json::Reader& reader = cursor_.reader;
    if (status && status != EntryStatus::available) return reader.skip();
    reader.peek();
    const char* start = reader.position();
    findings_ = &scanner_.scan(reader);
    return {start, static_cast<std::size_t>(reader.position() - start)};
  }

  void read_error(Claimed& claimed) {
    static constexpr std::array<std::string_view, 2> kKeys = {"code", "message"};
    claimed.error_readable = cursor_.reader.take_null();
    if (claimed.error_readable) return;
    for (Record record(cursor_, kKeys); record.next();) {
      if (record.key() == 0) {
        claimed.error = cursor_.one_of<ErrorCode>();
      } else {
        cursor_.text();
      }
    }
    claimed.error_readable = claimed.error.has_value();
  }

  Entry judge_entry(EntryStatus status, const Claimed& claimed) {
    ++claims_.statuses[status];
    Entry entry{.status = status, .error = claimed.error};
    if (status == EntryStatus::available && !claimed.data.empty()) {
      scanner_.check_size(overhead_, max_bytes_);
      count_available_data();
      if (expected_.keep) entry.data = compact_data();
    } else if (!claimed.data.empty() && claimed.data != "null") {
      cursor_.note(codes::unexpected_data, "A report that is not available must have null data.", "/data");
    }
    if (claimed.error_readable && !result::error_fits(status, claimed.error)) {
      cursor_.note(codes::wrong_error,
                   text::concat({"This error does not go with the status `", name_of(status), "`."}), "/error");
    }
    return entry;
  }

  void count_available_data() {
    run_bytes_ += findings_->bytes + overhead_;
    if (findings_->problems != 0) note_findings();
  }

  [[gnu::cold, gnu::noinline]] void note_findings() {
    cursor_.enter("data");
    for (const Diagnostic& diagnostic : findings_->diagnostics) cursor_.note(diagnostic);
    cursor_.leave();
    // The scanner explains nothing once the list is full, but the report is still at fault.
    if (findings_->diagnostics.empty()) ++cursor_.faults;
    if (cursor_.is_full()) scanner_.stop_explaining();
  }

  void check_declaration(const Declaration& declared) {
    if (reports_.scope != declared.scope)
      cursor_.note(codes::wrong_label, text::concat({"The contract says `", name_of(declared.scope), "`."}), "/scope");
    if (reports_.required != declared.required)
      cursor_.note(codes::wrong_label, "The contract says otherwise.", "/required");
  }

  void check_totals() {
    const bool is_global = reports_.scope == Scope::global;
    if (is_global != reports_.global.has_value()) {
      cursor_.note(codes::wrong_scope, "`global` holds an entry when the scope is global, and is null otherwise.",
                   "/global");
    }
    if (is_global && claims_.reporting_hosts.size() != 0)
      cursor_.note(codes::wrong_scope, "`hosts` is empty when the scope is global.", "/hosts");
    if (reports_.complete != result::is_complete(claims_.statuses)) {
      cursor_.note(codes::wrong_complete,
                   "`complete` is true exactly when there is a report and every report is available.", "/complete");
    }
    if (run_bytes_ > limits::kRunBytes) {
      cursor_.note(
          codes::run_limit,
          text::concat({"The available reports of one run may take at most ", text::byte_size(limits::kRunBytes), "."}),
          "/hosts");
    }
  }

  Cursor& cursor_;
  const Expectation& expected_;
  Claims& claims_;
  OperationResult& reports_;
  schema::Scanner scanner_;
  const schema::Findings* findings_ = nullptr;  ///< Of the data last read.
  std::size_t max_bytes_;
  std::size_t overhead_ = 0;
  std::uint64_t run_bytes_ = 0;
  bool has_label_ = false;
  EntrySkimmer skimmer_;
};

}  // namespace

void read_reports(Cursor& cursor, const Expectation& expected, Claims& claims) {
  ReportsWalk(cursor, expected, claims).walk();
}

}  // namespace playproof::verifier
