#include "drafting/samples.hpp"

#include <playproof/limits.hpp>

#include <cmath>

#include "authoring/places.hpp"
#include "authoring/task.hpp"
#include "base/codes/authoring.hpp"
#include "base/text.hpp"

namespace playproof::drafting {
namespace {

constexpr schema::Types kScalar = schema::kString | schema::kNumber | schema::kBoolean | schema::kNull;
constexpr std::size_t kMostFields = 2'000;

class SampleReader {
 public:
  /// Widens the draft to hold the sample. `written` is the same value with its numbers as text, since `1.0` promises
  /// fractions and `1` does not.
  void absorb(Draft& draft, const yaml::Node& sample, const Json& written) {
    const Json& value = sample.value();
    if (value.is_object()) absorb_members(draft, sample, written);
    if (value.is_array()) {
      if (!draft.items) draft.items = std::make_unique<Draft>(of_types(0));
      std::size_t index = 0;
      for (const yaml::Node& item : sample.children()) absorb(*draft.items, item, written[index++]);
    }
    draft.types |= type_of(value);
    if (!value.is_number()) return;
    if (!std::isfinite(value.get<double>()))
      refuse(sample, "NaN and infinity are not JSON data. Write a number or null.");
    if (type_of(value) == schema::kFraction || authoring::text_of(written).find('.') != std::string_view::npos)
      draft.types |= schema::kNumber;
  }

  std::optional<Diagnostic> problem;

 private:
  void absorb_members(Draft& draft, const yaml::Node& sample, const Json& written) {
    const bool is_first = (draft.types & schema::kObject) == 0;
    std::vector<bool> present(draft.fields.size());
    auto twin = written.begin();
    draft.open = false;
    for (const yaml::Node& member : sample.children()) {
      if (authoring::is_template(member.key()))
        refuse(member, "Ansible would take this key for a template. Rename it.");
      if (draft.find(member.key()) == nullptr) {
        if (++fields_ > kMostFields) {
          return refuse(member,
                        text::concat({"The samples have more than ", std::to_string(kMostFields),
                                      " fields. Where keys are data, use a list of objects, as `dict2items` makes."}));
        }
        draft.add({std::string(member.key()), is_first, of_types(0), member});
      }
      const std::size_t index = draft.field_index.find(member.key())->second;
      if (index < present.size()) present[index] = true;
      absorb(draft.fields[index].draft, member, *twin++);
    }
    for (std::size_t index = 0; index < present.size(); ++index) draft.fields[index].required &= present[index];
  }

  void refuse(const yaml::Node& place, std::string help) {
    if (!problem) problem = place.problem(codes::invalid_sample, std::move(help));
  }

  std::size_t fields_ = 0;
};

/// Where the samples show no value, any scalar is allowed, and the user is told.
void fill_gaps(Draft& draft, const yaml::Node& place, Diagnostics& warnings) {
  const auto warn = [&](std::string_view gap) {
    if (warnings.size() == limits::kDiagnosticsPerValue) return;
    warnings.push_back(place.problem(codes::unknown_type,
                                     text::concat({"`", place.key(), "` ", gap, " Say in the schema what it holds."})));
  };
  if (draft.types == schema::kNull || draft.types == 0) {
    warn(draft.types == 0 ? "has no item in any sample, so its items may be any scalar."
                          : "has only null in the samples, so any scalar is allowed.");
    draft.types = kScalar;
  }
  if (!draft.open && draft.fields.empty()) warn("has no field in any sample, so it must stay empty.");
  if (draft.items) fill_gaps(*draft.items, place, warnings);
  for (Field& field : draft.fields) fill_gaps(field.draft, field.place, warnings);
}

std::optional<Diagnostic> refuse_other_document(const yaml::Node& root) {
  if (!root.value().is_object() || root.value().empty()) {
    return root.problem(codes::invalid_sample,
                        "A sample is what one host reports: a mapping with at least one field, such as "
                        "`{\"days_left\": 30}`. Put a list under a name.");
  }
  if (root.find("$schema") || (authoring::text_at(root, "type") == "object" && root.find("properties"))) {
    return root.problem(codes::invalid_sample,
                        "This is a schema, not a sample of a report. `playproof schema convert` takes one.");
  }
  if (root.find(kPublisherKey) || root.find("operation_result") ||
      authoring::text_at(root, "protocol") == kPublisherProtocol)
    return root.problem(codes::invalid_sample, "This is more than a report. Give only what one host has under `data`.");
  return std::nullopt;
}

}  // namespace

Result<Samples> read_samples(const std::vector<SourceFile>& files) {
  Samples samples{.draft = of_types(0)};
  samples.documents.reserve(files.size());
  SampleReader reader;
  for (const SourceFile& file : files) {
    Result<yaml::Document> document = yaml::parse(file.bytes, file.name);
    if (!document) return document.diagnostics();
    const Result<yaml::Document> written = yaml::parse(file.bytes, file.name, {.numbers_as_text = true});
    if (!written) return written.diagnostics();
    const yaml::Node root = samples.documents.emplace_back(*std::move(document)).root();
    if (const auto refusal = refuse_other_document(root)) return *refusal;
    reader.absorb(samples.draft, root, written->value);
    if (reader.problem) return *reader.problem;
  }
  fill_gaps(samples.draft, samples.documents.front().root(), samples.warnings);
  return samples;
}

Diagnostics check_samples(const Samples& samples, const Schema& schema) {
  for (const yaml::Document& sample : samples.documents) {
    Diagnostics problems = schema.validate(json::stringify(sample.value)).diagnostics;
    for (Diagnostic& problem : problems) problem.file = sample.file;
    if (!problems.empty()) return problems;
  }
  return {};
}

}  // namespace playproof::drafting
