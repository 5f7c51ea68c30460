#pragma once

#include <playproof/history.hpp>

#include <CLI/CLI.hpp>
#include <functional>
#include <optional>
#include <string>

#include "frame/inputs.hpp"

namespace playproof::cli {

/// What a store made of a record.
struct Receipt {
  std::string id;  ///< Not that of the record, if the store took a secret out of it.
  bool is_new = false;
  Diagnostics refusals;  ///< Why it would not have it.
};

/// What `history add` and `push` share: each run of the inputs goes to a store, and one bad input stops no other.
class Delivery {
 public:
  /// A failure of the store ends the delivery.
  using Store = std::function<Result<Receipt>(const history::Record&)>;

  void declare(CLI::App& app);
  InputsOption& inputs() { return inputs_; }

  /// Tells what became of each run.
  Result<Exit> deliver_to(const Store& store) const;

 private:
  InputsOption inputs_;
  std::optional<std::string> time_;
  Output output_;
};

}  // namespace playproof::cli
