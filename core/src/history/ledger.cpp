#include "history/ledger.hpp"

#include "triage/hosts.hpp"

namespace playproof::history {
namespace {

void note_contact(Account& account, const SharedRun& run, Standing standing) {
  if (standing.heard || !account.last) account.since = run->time;
  account.ever_heard |= standing.heard;
  account.reached_by_last = standing.reached;
  account.last = run;
}

void note_failure(Account& account, const SharedRun& run) {
  if (account.streak++ == 0) account.streak_began = run;
  account.streak_last = run;
}

}  // namespace

Turns Ledger::enter(const Run& run, std::size_t work) {
  Book& book = books_[work];
  book.last = std::make_shared<const Run>(run);
  ++runs_entered_;
  Turns turns;
  // Hosts come in order, and are mostly those of the run before, so the next is usually the one.
  auto next = book.accounts.begin();
  reader_.for_each_standing(run, [&](std::string_view host, Standing standing) {
    if (next == book.accounts.end() || next->first != host) next = book.accounts.try_emplace(std::string(host)).first;
    Account& account = next++->second;
    note_contact(account, book.last, standing);
    if (!standing.failing) return;
    account.was_judged = true;
    if (triaging::is_redacted(host)) {
      // Its number may stand for another host in each run, so no run mends or continues another's failure.
      if (!*standing.failing) return;
      account.streak = 0;
      note_failure(account, book.last);
    } else if (*standing.failing) {
      note_failure(account, book.last);
      if (account.streak == 1) turns.broken.emplace_back(host);
    } else if (account.streak > 0) {
      account.streak = 0;
      account.streak_began = account.streak_last = nullptr;
      turns.mended.emplace_back(host);
    }
  });
  return turns;
}

}  // namespace playproof::history
