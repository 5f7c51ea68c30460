// The questions about the whole fleet.
#include <playproof/history.hpp>

#include <algorithm>
#include <deque>
#include <map>
#include <tuple>
#include <utility>

#include "base/codes/history.hpp"
#include "history/ledger.hpp"
#include "history/works.hpp"

namespace playproof::history {
namespace {

void count_hosts(const Reader& reader, bool with_hosts, Runs::Row& row) {
  std::vector<Sighting> sightings = reader.sightings(row.run);
  for (const Sighting& sighting : sightings) ++row.outcomes[static_cast<std::size_t>(sighting.outcome)];
  if (with_hosts) row.hosts = std::move(sightings);
}

Silence reason_for(const Account& account, const Book& book, Timestamp start_of_span) {
  if (account.last != book.last || book.last->time <= start_of_span) return Silence::absent;
  return account.reached_by_last ? Silence::no_report : Silence::not_reached;
}

struct Survey {
  std::vector<Runs::Work> works;
  std::optional<std::size_t> chosen;  ///< The work of the question's `through`.
};

/// Reads no host, so it costs little.
Result<Survey> survey_works(const Reader& reader, const RunsQuestion& question) {
  Survey survey;
  std::map<std::size_t, Runs::Work> by_index;
  const Result<Works> works = for_each_run_of(reader, question.operation, [&](const Run& run, std::size_t work) {
    by_index[work].last.run = run;
    ++by_index[work].runs;
    if (run.id == question.through) survey.chosen = work;
  });
  if (!works) return works.diagnostics();
  if (question.through && !survey.chosen)
    return Diagnostic{.code = codes::unknown_run, .help = "No stored run has that id. It may have been pruned."};
  for (auto& [index, work] : by_index) {
    work.last.work = works->name(index);
    survey.works.push_back(std::move(work));
  }
  std::stable_sort(survey.works.begin(), survey.works.end(), [](const Runs::Work& left, const Runs::Work& right) {
    return left.last.run.time > right.last.run.time;
  });
  return survey;
}

}  // namespace

Result<Runs> runs(const Reader& reader, const RunsQuestion& question) {
  const Result<Survey> survey = survey_works(reader, question);
  if (!survey) return survey.diagnostics();
  Ledger ledger(reader);
  Runs answer{.works = survey->works};
  std::deque<std::pair<std::size_t, Runs::Row>> page;
  bool page_ended = false;
  bool is_through = false;
  const Result<Works> works = for_each_run_of(reader, question.operation, [&](const Run& run, std::size_t work) {
    page_ended |= run.id == question.before;
    if (page_ended || is_through || work != survey->chosen.value_or(work)) return;
    is_through = run.id == question.through;
    Runs::Row& row = page.emplace_front(work, Runs::Row()).second;
    row.run = run;
    if (const auto book = ledger.books().find(work); book != ledger.books().end()) row.previous = book->second.last->id;
    Turns turns = ledger.enter(run, work);
    row.newly_broken = std::move(turns.broken);
    row.newly_mended = std::move(turns.mended);
    answer.more = page.size() > question.limit;
    if (answer.more) page.pop_back();
  });
  if (!works) return works.diagnostics();
  if (question.before && !page_ended)
    return Diagnostic{.code = codes::unknown_run, .help = "No run has the id that the page should end before."};
  for (auto& [work, row] : page) {
    row.work = works->name(work);
    count_hosts(reader, question.with_hosts, row);
    answer.runs.push_back(std::move(row));
  }
  return answer;
}

Result<Failing> failing(const Reader& reader, const FailingQuestion& question) {
  Ledger ledger(reader);
  const Result<Works> works =
      for_each_run_of(reader, question.operation, [&](const Run& run, std::size_t work) { ledger.enter(run, work); });
  if (!works) return works.diagnostics();
  Failing answer{.runs_read = ledger.runs_entered()};
  for (const auto& [work, book] : ledger.books()) {
    for (const auto& [host, account] : book.accounts) {
      if (account.streak == 0 || account.streak < question.runs) continue;
      const Sighting last = reader.sighting(*account.streak_last, host).value_or(Sighting());
      answer.hosts.push_back({host,
                              account.streak,
                              *account.streak_began,
                              {*account.streak_last, works->name(work)},
                              last.outcome,
                              last.cause});
    }
  }
  std::stable_sort(answer.hosts.begin(), answer.hosts.end(), [](const Failing::Row& left, const Failing::Row& right) {
    return std::tie(right.runs, left.host) < std::tie(left.runs, right.host);
  });
  return answer;
}

Result<Silent> silent(const Reader& reader, const SilentQuestion& question) {
  Ledger ledger(reader);
  const Result<Works> works = for_each_run_of(reader, question.operation, [&](const Run& run, std::size_t work) {
    if (run.time <= question.now) ledger.enter(run, work);
  });
  if (!works) return works.diagnostics();
  const Timestamp start_of_span = question.now - question.span;
  Silent answer{.runs_read = ledger.runs_entered()};
  for (const auto& [work, book] : ledger.books()) {
    for (const auto& [host, account] : book.accounts) {
      if (account.since > start_of_span) continue;
      answer.hosts.push_back({host,
                              account.since,
                              account.ever_heard,
                              {*account.last, works->name(work)},
                              reason_for(account, book, start_of_span)});
    }
  }
  std::stable_sort(answer.hosts.begin(), answer.hosts.end(), [](const Silent::Row& left, const Silent::Row& right) {
    return std::tie(left.since, left.host) < std::tie(right.since, right.host);
  });
  return answer;
}

}  // namespace playproof::history
