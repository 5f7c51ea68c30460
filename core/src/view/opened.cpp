#include "view/opened.hpp"

#include <algorithm>
#include <utility>

#include "json/view.hpp"
#include "result/redaction.hpp"
#include "result/writing.hpp"

namespace playproof::viewing {

using verifier::EntryPlace;

namespace {

EntryPlace place_of(const Entry& entry) {
  return {.data = entry.data ? std::string_view(*entry.data) : std::string_view(),
          .status = entry.status,
          .error = entry.error,
          .is_compact = true};
}

}  // namespace

Opened::Opened(SharedText text, verifier::Judgement judgement, Contract used, Schema current, Secrets secrets)
    : text_(std::move(text)),
      judgement_(std::move(judgement)),
      contract_(std::move(used)),
      current_schema_(std::move(current)),
      secrets_(std::move(secrets)) {
  if (secrets_.matcher() != nullptr) redact_hosts();
}

Opened::Opened(CheckedRun run, const Contract& contract)
    : run_(std::move(run)), contract_(contract), current_schema_(contract.schema), secrets_(run_->check().secrets) {
  const RunResult& result = run_->result();
  const std::optional<OperationResult>& reports = result.operation_result;
  judgement_.is_bare = run_->form() == CheckedRun::Form::reports;
  judgement_.run.status = result.status;
  judgement_.verification.complete = reports && reports->complete;
  verifier::Outline& outline = judgement_.outline;
  if (reports && reports->global) outline.global = place_of(*reports->global);
  if (!reports || reports->hosts.empty()) {
    for (const auto& [host, target] : result.targets.hosts) outline.hosts.emplace_back(host);
    return;
  }
  for (const auto& [host, entry] : reports->hosts) {
    outline.hosts.emplace_back(host);
    outline.entries.push_back(place_of(entry));
  }
}

void Opened::redact_hosts() {
  verifier::Outline& outline = judgement_.outline;
  result::Redactor redactor(secrets_);
  bool has_renamed = false;
  for (std::string_view& host : outline.hosts) {
    if (!secrets_.occur_in(host)) continue;
    std::string& stand_in = outline.own_names.emplace_back(host);
    redactor.redact_host(stand_in);
    host = stand_in;
    has_renamed = true;
  }
  if (!has_renamed) return;
  const std::vector<std::uint32_t> order = verifier::order_of(outline.hosts);
  verifier::rearrange(outline.hosts, order);
  verifier::rearrange(outline.targets, order);
  verifier::rearrange(outline.entries, order);
}

std::string_view Opened::from(const char* place) const {
  const char* end = text_.text().data() + text_.text().size();
  const char* start = json::skip_space(place, end);
  return {start, static_cast<std::size_t>(end - start)};
}

const EntryPlace* Opened::find(std::string_view host) const {
  const std::vector<std::string_view>& hosts = outline().hosts;
  const auto found = std::lower_bound(hosts.begin(), hosts.end(), host);
  if (outline().entries.empty() || found == hosts.end() || *found != host) return nullptr;
  return &outline().entries[static_cast<std::size_t>(found - hosts.begin())];
}

void Opened::write(const EntryPlace* place, json::Writer& out) const {
  if (place == nullptr) {
    out.null();
  } else if (place->start != nullptr && secrets_.matcher() == nullptr) {
    out.raw(json::View::at_start_of(from(place->start)).text());
  } else {
    // An error's message is whatever the result's author wrote, so ours takes its place.
    result::write_entry(entry_at(*place), contract_.declaration.schema, out);
  }
}

Entry entry_at(const EntryPlace& place) {
  if (place.status != EntryStatus::available) return {place.status, place.error};
  return {place.status, std::nullopt, place.is_compact ? std::string(place.data) : json::compact(place.data)};
}

std::pair<std::size_t, std::size_t> page_of(std::size_t size, std::size_t offset, std::size_t limit) {
  const std::size_t first = std::min(offset, size);
  return {first, first + std::min(limit, size - first)};
}

}  // namespace playproof::viewing
