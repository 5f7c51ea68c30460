#include "intake/contents.hpp"

#include <playproof/collector.hpp>

#include <utility>

#include "base/text.hpp"
#include "importers/lines.hpp"
#include "json/reader.hpp"

namespace playproof::intake {
namespace {

class ContentsList final : public importers::Runs {
 public:
  explicit ContentsList(Contents& contents) : contents_(contents) {}

  Ticket begin() override { return 0; }
  void add(Ticket /*ticket*/, reconciler::Evidence /*evidence*/) override { contents_.has_other_runs = true; }
  void add_stored(std::string_view text) override { contents_.results.emplace_back(text); }
  void refuse(Diagnostics reasons) override {
    if (!refused()) contents_.refusal = std::move(reasons);
  }
  void refuse_run(Ticket /*ticket*/, Diagnostics /*reasons*/) override { contents_.has_other_runs = true; }
  bool refused() const override { return !contents_.refusal.empty(); }
  bool keeps_messages() const override { return false; }

 private:
  Contents& contents_;
};

bool is_json_alone(std::string_view text) {
  // Files that were joined keep their marks.
  while (!(text = text::trim(json::without_byte_order_mark(text::trim(text)))).empty()) {
    json::Reader reader(text, json::Dialect::python);
    reader.skip();
    if (reader.failed() || (text.front() != '{' && text.front() != '[')) return false;
    text.remove_prefix(static_cast<std::size_t>(reader.position() - text.data()));
  }
  return true;
}

}  // namespace

Contents contents_of(std::string_view text) {
  if (is_recording(text)) return {.has_other_runs = true};
  Contents contents{.is_json_alone = is_json_alone(text)};
  ContentsList list(contents);
  importers::LineRouter lines(list);
  lines.feed(text);
  lines.close();
  lines.documents().end_input();
  lines.documents().events().finish();
  return contents;
}

}  // namespace playproof::intake
