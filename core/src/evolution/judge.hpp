#pragma once

#include <playproof/secrets.hpp>

#include <string_view>

#include "json/reader.hpp"
#include "schema/scanner.hpp"

namespace playproof::evolution {

/// The validator for one node, without the limits on a report's total bytes and nodes.
class Judge {
 public:
  explicit Judge(const schema::Node& node) : tables_(node), scanner_(tables_, secrets_) { scanner_.stop_explaining(); }

  bool accepts(std::string_view json_text) {
    constexpr std::uint32_t kNotCounted = 1U << static_cast<int>(schema::Problem::node_limit);
    json::Reader reader(json_text);
    const std::uint32_t problems = scanner_.scan(reader).problems;
    return reader.finish() && (problems & ~kNotCounted) == 0;
  }

 private:
  Secrets secrets_;
  schema::Tables tables_;
  schema::Scanner scanner_;
};

}  // namespace playproof::evolution
