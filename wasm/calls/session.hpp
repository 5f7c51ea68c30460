#pragma once

#include <playproof/catalog.hpp>
#include <playproof/contract.hpp>
#include <playproof/schema.hpp>
#include <playproof/secrets.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// Every call of the npm package, as bytes in and text out. Nothing here knows of JavaScript, so the parity tests
/// compile the same code natively.
namespace playproof::calls {

/// What the most recently used texts compile to.
template <class T>
class Recent {
 public:
  using Compile = Result<T> (*)(std::string_view text, std::string_view file_name);

  explicit Recent(Compile compile) : compile_(compile) {}

  Result<T> get(std::string_view text) {
    const auto found = std::find_if(entries_.begin(), entries_.end(), [&](auto& entry) { return entry.text == text; });
    if (found != entries_.end()) {
      found->last_use = ++uses_;
      return found->value;
    }
    Result<T> compiled = compile_(text, {});
    if (compiled) keep({std::string(text), *compiled, ++uses_});
    return compiled;
  }

 private:
  struct Entry {
    std::string text;
    T value;
    std::uint64_t last_use;
  };
  static constexpr std::size_t kCapacity = 32;

  void keep(Entry entry) {
    if (entries_.size() < kCapacity) return entries_.push_back(std::move(entry));
    const auto older = [](const Entry& left, const Entry& right) { return left.last_use < right.last_use; };
    *std::min_element(entries_.begin(), entries_.end(), older) = std::move(entry);
  }

  Compile compile_;
  std::vector<Entry> entries_;
  std::uint64_t uses_ = 0;
};

/// Reads a JSON array of strings. Empty text means no secrets.
Result<Secrets> parse_secrets(std::string_view text, std::string_view file_name);

/// Reads the parts `catalog.yml`, then the name and the text of each schema file.
Result<Catalog> parse_catalog(std::string_view parts, std::string_view file_name);

/// The parts of a request or of a compound argument: each follows its length in four little-endian bytes.
std::vector<std::string_view> split_parts(std::string_view bytes);

/// A schema, contract, catalog or list of secrets travels as its text in every call, and is compiled only when it is
/// not found here. So JavaScript holds no handle: there is nothing to free, and a session can be replaced at any time.
struct Session {
  Recent<Schema> schemas{Schema::compile};
  Recent<Contract> contracts{Contract::parse};
  Recent<Catalog> catalogs{parse_catalog};
  Recent<Secrets> secrets{parse_secrets};
};

/// The text of the answer, or why there is none.
using Answer = Result<std::string>;

/// Answers a request, whose parts are the name of a call and then its arguments.
Answer answer(Session& session, std::string_view request);

}  // namespace playproof::calls
