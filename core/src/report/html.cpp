#include <playproof/report.hpp>

#include <set>

#include "base/codes/fleets.hpp"
#include "base/text.hpp"
#include "intake/embedded.hpp"
#include "json/writer.hpp"
#include "report/escape.hpp"

namespace playproof {
namespace {

/// Where web/build.mjs leaves room for the documents.
constexpr std::string_view kDocumentsMark = "<!--playproof:documents-->";

std::string result_element(const RunResult& run) {
  return intake::embed_result(reporting::script_json(to_json(run)), {});
}
std::string contract_element(std::string_view json_text) {
  return intake::embed_contract(reporting::script_json(json_text));
}

/// What lets the page choose as intake did: the contract under the run's operation, which may declare no report.
std::optional<std::string> contract_document(const RunResult& run, const RunCheck& check) {
  if (!check.contract && (!run.operation || check.state == CheckState::not_checked)) return std::nullopt;
  std::string contract = check.contract ? to_json(*check.contract) : "null";
  if (!run.operation) return contract;
  json::Writer out;
  return out.begin_object().member("operation", run.operation).key("result_contract").raw(contract).end_object().take();
}

Result<std::string> fill(std::string_view page, std::string_view documents) {
  const std::size_t mark = page.find(kDocumentsMark);
  if (mark == std::string_view::npos) {
    return Diagnostic{.code = codes::damaged_template,
                      .help = "The dashboard's page has no place for results. Build or install playproof again."};
  }
  return text::concat({page.substr(0, mark), documents, page.substr(mark + kDocumentsMark.size())});
}

}  // namespace

Result<std::string> to_html(std::string_view page, const Fleet& fleet) { return to_html(page, fleet, {}); }

Result<std::string> to_html(std::string_view page, const Fleet& fleet, const std::vector<Check>& checks) {
  std::set<std::string> contracts;
  for (std::size_t run = 0; run < fleet.runs().size(); ++run) {
    if (auto contract = contract_document(fleet.runs()[run], fleet.checks()[run]))
      contracts.insert(*std::move(contract));
  }
  std::string documents;
  for (const std::string& contract : contracts) documents += contract_element(contract);
  if (!checks.empty()) {
    // Together, or turned round from `fail_if`, they may pass a limit that the page would meet.
    const std::string file = to_json(checks);
    if (const auto read = read_checks(file, "the report's checks"); !read) return read.diagnostics();
    documents += intake::embed_checks(reporting::script_json(file));
  }
  for (std::size_t run = 0; run < fleet.runs().size(); ++run) {
    const std::shared_ptr<const Original>& original = fleet.checks()[run].original;
    documents +=
        original ? intake::embed_result(original->bytes, original->signature) : result_element(fleet.runs()[run]);
  }
  return fill(page, documents);
}

Result<std::string> to_html(std::string_view page, const std::vector<RunResult>& runs,
                            const std::optional<Contract>& contract) {
  std::string documents = contract ? contract_element(to_json(*contract)) : "";
  for (const RunResult& run : runs) documents += result_element(run);
  return fill(page, documents);
}

}  // namespace playproof
