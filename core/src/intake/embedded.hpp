#pragma once

#include <playproof/checked_run.hpp>

#include <string>
#include <string_view>
#include <vector>

/// The documents in an HTML report. Each is the text of a `script` element that no browser runs.
namespace playproof::intake {

struct Embedded {
  std::vector<std::string> contracts;
  std::vector<Original> results;
};

/// How many bytes of a file `is_html_report` looks at.
inline constexpr std::size_t kPageHeadBytes = 1024;
/// Whether the text starts like the dashboard's one-file report, whose script holds samples that read like runs.
bool is_html_report(std::string_view start);

/// The elements for one document.
std::string embed_contract(std::string_view json_text);
std::string embed_checks(std::string_view json_text);
std::string embed_result(std::string_view bytes, const std::optional<std::string>& signature);

/// Finds them again, as text alone. Fails unless there is a result, and every element is whole.
Result<Embedded> read_embedded(std::string_view page);

}  // namespace playproof::intake
