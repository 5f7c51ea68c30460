#pragma once

#include <playproof/history.hpp>

#include "history/sqlite.hpp"

namespace playproof::store {

/// The database as it is at one moment, for the core's questions. Writers go on meanwhile.
class Snapshot final : public history::Reader {
 public:
  explicit Snapshot(sql::Connection& database)
      : database_(database), transaction_(database, sql::Transaction::Kind::read) {}

  void for_each_run(const std::function<void(const history::Run&)>& visit) const override;
  void for_each_standing(const history::Run& run,
                         const std::function<void(std::string_view, history::Standing)>& visit) const override;
  std::vector<history::Sighting> sightings(const history::Run& run) const override;
  std::optional<history::Sighting> sighting(const history::Run& run, std::string_view host) const override;
  std::optional<std::string> contract(const history::Run& run) const override;

 private:
  const sql::Connection& database_;
  sql::Transaction transaction_;
};

}  // namespace playproof::store
