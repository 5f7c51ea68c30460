// What only sources other than the callback can say. The tables themselves are tested through the stream.

#include "reconcile/evidence.hpp"

#include <gtest/gtest.h>

#include <string>

#include "stream/streams.hpp"

namespace playproof::reconciler {
namespace {

Evidence one_publication(EvidenceLevel level) {
  Evidence evidence{.source = Source::runner, .level = level, .accounted = true};
  Host& host = evidence.hosts["web"];
  host.target = true;
  add_publication(evidence, host, {.per_host = true, .envelope = streams::envelope("{}")});
  return evidence;
}

EntryStatus status_of_web(Evidence evidence) {
  return judge(evidence, streams::test_contract(), {}).operation_result->hosts.at("web").status;
}

TEST(EvidenceLevels, APublicationAloneIsEnoughOnlyWhereItIsCalledObserved) {
  EXPECT_EQ(status_of_web(one_publication(EvidenceLevel::observed)), EntryStatus::available);
  EXPECT_EQ(status_of_web(one_publication(EvidenceLevel::reconciled)), EntryStatus::invalid);
  EXPECT_EQ(status_of_web(one_publication(EvidenceLevel::counters)), EntryStatus::indeterminate);
}

TEST(EvidenceLevels, ADoubtMakesItsReportIndeterminateAndIsExplained) {
  Evidence evidence = one_publication(EvidenceLevel::observed);
  evidence.doubts = {{.code = "lost", .help = "Lost."}};
  evidence.hosts["web"].slot.doubt = 0;
  const RunResult result = judge(evidence, streams::test_contract(), {});
  EXPECT_EQ(result.operation_result->hosts.at("web").status, EntryStatus::indeterminate);
  EXPECT_EQ(result.diagnostics, (Diagnostics{{.code = "lost", .help = "Lost.", .host = "web"}}));
}

TEST(Masking, AnImportedReportWithAnsiblesMaskIsWithheld) {
  Evidence evidence{.source = Source::runner, .level = EvidenceLevel::observed, .accounted = true};
  Host& host = evidence.hosts["web"];
  host.target = true;
  add_publication(evidence, host, {.per_host = true, .envelope = streams::envelope(R"({"url":"ftp://$REDACTED$@a"})")});
  EXPECT_EQ(status_of_web(std::move(evidence)), EntryStatus::withheld);
}

TEST(Masking, TheMaskIsNoHostButItsFailureFailsTheRun) {
  Evidence evidence{
      .source = Source::console, .level = EvidenceLevel::counters, .basis = Basis::counters, .accounted = true};
  for (const char* name : {"web", "$REDACTED$", "db.$REDACTED$"}) {
    evidence.hosts[name].target = true;
    evidence.hosts[name].counters = Counters{.ok = 1};
  }
  add_result(evidence.hosts["$REDACTED$"], {.status = TaskStatus::failed});
  const RunResult result = judge(evidence, std::nullopt, {});
  EXPECT_EQ(to_json(result).find("REDACTED"), std::string::npos);
  EXPECT_EQ(result.status, RunStatus::failed);
  EXPECT_EQ(result.diagnostics.at(0).code, "host_masked");
}

TEST(EvidenceLevels, CountersAloneReadAnUnreachableHostWithWorkAsDropped) {
  for (const std::uint32_t ok : {0U, 1U}) {
    Evidence evidence = one_publication(EvidenceLevel::counters);
    evidence.basis = Basis::counters;
    evidence.hosts["web"].counters = Counters{.ok = ok, .unreachable = 1};
    const RunResult result = judge(evidence, std::nullopt, {});
    EXPECT_EQ(result.targets.hosts.at("web").outcome, ok == 0 ? Outcome::unreachable : Outcome::dropped);
    EXPECT_EQ(result.status, RunStatus::failed);
  }
}

TEST(HostLookup, FindsEachHostInAnyOrderAtTheAddressThatItFirstHad) {
  HostTable table;
  EXPECT_EQ(table.find("0"), nullptr);
  std::vector<Host*> hosts(1000);
  for (std::size_t index = 0; index < hosts.size(); ++index) hosts[index] = &table[std::to_string(index)];
  for (const std::size_t stride : {1, 7}) {
    for (std::size_t step = 0; step < hosts.size(); ++step) {
      const std::size_t index = step * stride % hosts.size();
      EXPECT_EQ(table.find(std::to_string(index)), hosts[index]);
      EXPECT_EQ(&table[std::to_string(index)], hosts[index]);
    }
  }
  EXPECT_EQ(table.find("1000"), nullptr);
  EXPECT_EQ(table.size(), hosts.size());
}

}  // namespace
}  // namespace playproof::reconciler
