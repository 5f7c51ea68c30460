#include <playproof/report.hpp>

#include "base/text.hpp"
#include "report/escape.hpp"

namespace playproof {
namespace {

/// Where web/build.mjs leaves room for the documents.
constexpr std::string_view kDocumentsMark = "<!--playproof:documents-->";

std::string embed(std::string_view kind, std::string_view json_text) {
  return text::concat({R"(<script type="application/json" data-playproof=")", kind, "\">",
                       reporting::script_json(json_text), "</script>\n"});
}

}  // namespace

Result<std::string> to_html(std::string_view page, const std::vector<RunResult>& runs,
                            const std::optional<Contract>& contract) {
  const std::size_t mark = page.find(kDocumentsMark);
  if (mark == std::string_view::npos) {
    return Diagnostic{.code = "damaged_template",
                      .help = "The dashboard's page has no place for results. Build or install playproof again."};
  }
  std::string out(page.substr(0, mark));
  if (contract) out += embed("contract", to_json(*contract));
  for (const RunResult& run : runs) out += embed("result", to_json(run));
  out += page.substr(mark + kDocumentsMark.size());
  return out;
}

}  // namespace playproof
