#include <playproof/fleet.hpp>
#include <playproof/history.hpp>

#include <algorithm>

#include "base/text.hpp"
#include "history/ledger.hpp"
#include "history/works.hpp"
#include "report/gauge.hpp"

namespace playproof::history {

std::string metrics(const Reader& reader) {
  using reporting::Gauge;
  Gauge last_run("history_last_run_timestamp_seconds", "When each work last ran.");
  Gauge hosts("history_last_run_hosts", "How many hosts had each outcome in the last run.");
  Gauge streak("history_host_failing_runs", "In how many runs on end the host has failed.");
  Gauge heard("history_host_heard_timestamp_seconds", "When the host was last heard.");

  Ledger ledger(reader);
  const Works works =
      *for_each_run_of(reader, std::nullopt, [&](const Run& run, std::size_t work) { ledger.enter(run, work); });
  for (const auto& [index, book] : ledger.books()) {
    const std::string work = works.name(index);
    last_run.add({{"work", work}}, reporting::in_seconds(book.last->time));
    const std::vector<Sighting> sightings = reader.sightings(*book.last);
    for (const Outcome outcome : kWorstFirst) {
      const auto has_it = [outcome](const Sighting& sighting) { return sighting.outcome == outcome; };
      hosts.add({{"work", work}, {"outcome", name_of(outcome)}},
                static_cast<double>(std::count_if(sightings.begin(), sightings.end(), has_it)));
    }
    for (const auto& [host, account] : book.accounts) {
      if (account.was_judged) streak.add({{"work", work}, {"host", host}}, static_cast<double>(account.streak));
      if (account.ever_heard) heard.add({{"work", work}, {"host", host}}, reporting::in_seconds(account.since));
    }
  }
  return text::concat({last_run.text(), hosts.text(), streak.text(), heard.text()});
}

}  // namespace playproof::history
