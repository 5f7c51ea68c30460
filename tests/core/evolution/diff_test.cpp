#include <playproof/evolution.hpp>

#include "support/values.hpp"

namespace playproof::test {
namespace {

using testing::ElementsAre;

SchemaDiff diff_of(std::string_view before, std::string_view after) {
  return diff(must(Schema::compile(before)), must(Schema::compile(after)));
}

Texts summary(const SchemaDiff& difference) {
  Texts lines;
  for (const Change& change : difference.changes)
    lines.push_back(change.path + " " + change.kind + " " + std::string(name_of(change.breaks)));
  return lines;
}

/// Checks the verdict both ways round, and each witness with the validator.
void expect_breaks(const std::string& before, const std::string& after, Breaks expected) {
  SCOPED_TRACE(before.substr(0, 200) + " to " + after.substr(0, 200));
  const Schema from = must(Schema::compile(before));
  const Schema to = must(Schema::compile(after));
  const SchemaDiff difference = diff(from, to);
  EXPECT_EQ(difference.backward.compatible, expected == Breaks::none || expected == Breaks::forward);
  EXPECT_EQ(difference.forward.compatible, expected == Breaks::none || expected == Breaks::backward);
  const auto check = [](const Compatibility& verdict, const Schema& accepting, const Schema& rejecting) {
    ASSERT_EQ(verdict.witness.has_value(), !verdict.compatible);
    if (!verdict.witness) return;
    EXPECT_TRUE(accepting.validate(*verdict.witness).valid);
    EXPECT_FALSE(rejecting.validate(*verdict.witness).valid);
  };
  check(difference.backward, from, to);
  check(difference.forward, to, from);
  EXPECT_EQ(diff(to, from).forward.compatible, difference.backward.compatible);
}

std::string inside_arrays(std::size_t depth, const std::string& schema) {
  return repeat("{type: array, items: ", depth) + schema + repeat("}", depth);
}

TEST(SchemaDiff, GoesByMeaning) {
  const std::vector<std::pair<std::string, std::string>> equals = {
      {"{type: boolean}", "{enum: [true, false]}"},
      {"{type: integer, minimum: 0, maximum: 2}", "{enum: [0, 1, 2]}"},
      {"{type: integer, minimum: -0.5, maximum: 2.5}", "{type: integer, minimum: 0, maximum: 2}"},
      {"{type: number, minimum: 1, maximum: 1}", "{type: integer, minimum: 1, maximum: 1}"},
      {"{type: array, maxItems: 0, items: {type: string}}", "{type: array, maxItems: 0, items: {type: integer}}"},
      {"{type: array, items: {enum: []}}", "{enum: [[]]}"},
      {"{type: string, maxLength: 0}", "{enum: ['']}"},
      {"{type: string, enum: [a, bb, 1], maxLength: 1}", "{enum: [a]}"},
      {"{type: [object, 'null'], properties: {a: {enum: []}}, required: [a]}", "{type: 'null'}"},
      {"{type: object, properties: {a: {type: integer, minimum: 0.2, maximum: 0.8}}}", "{type: object}"},
      {"{enum: [{a: 1}, 1]}", "{enum: [1]}"},
      {"{type: array, maxItems: 2, items: {type: boolean}}",
       "{enum: [[], [true], [false], [true, true], [true, false], [false, true], [false, false]]}"},
      {"{type: object, properties: {b: {type: boolean}, a: {type: 'null'}}, required: [b]}",
       "{additionalProperties: true, enum: [{b: true}, {b: false}, {a: null, b: true}, {b: false, a: null}]}"},
  };
  for (const auto& [before, after] : equals) expect_breaks(before, after, Breaks::none);
}

TEST(SchemaDiff, KnowsWhatOpenAndClosedObjectsHold) {
  const std::string open = "{type: object, additionalProperties: true";
  expect_breaks(open + "}", open + ", properties: {a: {type: string}}}", Breaks::backward);
  // Objects are closed under `{}`, and in arrays without `items`.
  expect_breaks(open + "}", open + ", properties: {a: {}}}", Breaks::backward);
  expect_breaks(open + "}", open + ", properties: {a: {additionalProperties: true}}}", Breaks::backward);
  expect_breaks("{type: array}", "{type: array, items: {additionalProperties: true}}", Breaks::forward);
  expect_breaks(open + ", properties: {extra: {type: 'null'}}}", "{properties: {extra: {}, extra2: {}}}", Breaks::both);
  // An undeclared secret name holds only the marker, so declaring it as a flag both adds and takes away.
  expect_breaks(open + "}", open + ", properties: {has_token: {type: boolean}}}", Breaks::both);
  expect_breaks(open + ", required: [token]}", open + ", required: [token], enum: [{token: x}]}", Breaks::backward);
  EXPECT_EQ(diff_of(open + ", required: [token]}", "{type: string}").backward.witness, R"({"token":"[REDACTED]"})");
}

TEST(SchemaDiff, CountsTheLimitsOnEachValue) {
  expect_breaks("{type: string}", "{type: string, maxLength: 8192}", Breaks::none);
  expect_breaks("{type: string}", "{type: string, maxLength: 8191}", Breaks::backward);
  expect_breaks("{type: array}", "{type: array, maxItems: 20000}", Breaks::none);
  expect_breaks("{type: array}", "{type: array, maxItems: 19999}", Breaks::backward);
  expect_breaks("{type: number}", "{type: number, maximum: 9007199254740991, minimum: -1.0e300}", Breaks::none);
  expect_breaks("{type: number}", "{type: number, minimum: -9007199254740990}", Breaks::backward);
  expect_breaks("{enum: [1, 9007199254740992]}", "{enum: [1]}", Breaks::none);
  expect_breaks(inside_arrays(20, "{type: string}"), inside_arrays(20, "{type: 'null'}"), Breaks::both);
  expect_breaks(inside_arrays(21, "{type: string}"), inside_arrays(21, "{type: 'null'}"), Breaks::none);
  expect_breaks(inside_arrays(19, "{enum: [1, []]}"), inside_arrays(19, "{enum: [1]}"), Breaks::backward);
  expect_breaks(inside_arrays(20, "{enum: [1, []]}"), inside_arrays(20, "{enum: [1]}"), Breaks::none);
  expect_breaks("{additionalProperties: true, required: [" + repeat("k", 8193) + "], type: [object, 'null']}",
                "{type: 'null'}", Breaks::none);
}

TEST(SchemaDiff, AFullObjectHasNoRoomForOptionalProperties) {
  const auto requiring = [](int count, std::string_view more) {
    std::string names;
    for (int index = 0; index < count; ++index) names += (index == 0 ? "\"k" : ",\"k") + std::to_string(index) + "\"";
    return R"({"type":"object","additionalProperties":true,"required":[)" + names + "]" + std::string(more) + "}";
  };
  const std::string_view narrower = R"(,"properties":{"a":{"type":"null"}})";
  EXPECT_TRUE(diff_of(requiring(20000, ""), requiring(20000, narrower)).backward.compatible);
  EXPECT_TRUE(diff_of(requiring(19999, ""), requiring(19999, narrower)).backward.witness);
}

TEST(SchemaDiff, NumbersAreDoubles) {
  expect_breaks("{type: number, minimum: 4503599627370496}", "{type: integer, minimum: 4503599627370496}",
                Breaks::none);
  expect_breaks("{type: number, minimum: 4503599627370495}", "{type: integer, minimum: 4503599627370495}",
                Breaks::backward);
  expect_breaks("{type: number, minimum: 1, maximum: 1.0000000000000004}",
                "{enum: [1, 1.0000000000000002, 1.0000000000000004]}", Breaks::none);
  expect_breaks("{type: number, minimum: 1, maximum: 1.0000000000000004}", "{enum: [1, 1.0000000000000004]}",
                Breaks::backward);
  expect_breaks("{type: number, minimum: -5.0e-324, maximum: 5.0e-324}", "{enum: [0, 5.0e-324]}", Breaks::backward);
}

TEST(SchemaDiff, TheWitnessIsTheSmallestOnOffer) {
  const SchemaDiff difference = diff_of(
      "{type: object, required: [id], properties: {id: {type: integer, minimum: 7}, note: {maxLength: 90}, n: {type: "
      "number}}}",
      "{type: object, required: [id], properties: {id: {type: integer, minimum: 7}, note: {maxLength: 80}, n: {type: "
      "integer}}}");
  EXPECT_EQ(difference.backward.witness, R"({"id":7,"n":0.5})");
}

TEST(SchemaDiff, AWitnessMayPassTheTotalLimitsButNotItsOwn) {
  const auto of = [](std::size_t length, std::string_view bound) {
    return "{type: array, items: {enum: [" + repeat("a", length) + "]}" + std::string(bound) + "}";
  };
  EXPECT_GT(diff_of(of(100, ""), of(100, ", maxItems: 19999")).backward.witness.value().size(), limits::kEnvelopeBytes);
  const Compatibility huge = diff_of(of(8000, ""), of(8000, ", maxItems: 19999")).backward;
  EXPECT_FALSE(huge.compatible || huge.witness);
}

TEST(SchemaDiff, ListsEachChangeWithWhatItBreaks) {
  const SchemaDiff difference = diff_of(
      "{required: [a], properties: {a: {type: boolean}, 'b/c': {items: {maximum: 5}}, gone: {}, e: {enum: [x, y]}}}",
      "{description: New, properties: {a: {enum: [true, false]}, 'b/c': {items: {maximum: 6}}, e: {enum: [z, x]}, f: "
      "{}}}");
  EXPECT_THAT(summary(difference),
              ElementsAre(" description_changed none", "/a required_removed forward", "/a type_changed none",
                          "/a enum_changed none", "/b~1c/* maximum_changed forward", "/gone property_removed backward",
                          "/e enum_changed both", "/f property_added forward"));
}

TEST(SchemaDiff, ReportsDescriptionsAlone) {
  const SchemaDiff difference =
      diff_of("{items: {description: a, enum: [1, 2]}}", "{items: {description: b, enum: [2, 1]}}");
  EXPECT_THAT(summary(difference), ElementsAre("/* description_changed none"));
  EXPECT_THAT(to_text(difference), testing::HasSubstr("Only descriptions changed."));
}

TEST(ExpectedSchema, IsCompatibleOnlyWhenTheServerSendsNothingNew) {
  const auto match = [](std::string_view served) {
    return check_expected(must(Schema::compile("{enum: [a, b]}")), must(Schema::compile(served)));
  };
  EXPECT_EQ(match("{enum: [a, b], description: Letters}").match, SchemaMatch::same);
  EXPECT_EQ(match("{enum: [a]}").match, SchemaMatch::compatible);
  EXPECT_EQ(match("{enum: [a, b, c]}").match, SchemaMatch::breaking);
  EXPECT_THAT(codes(match("{enum: [a, b, c]}").diagnostics), ElementsAre("breaking_schema"));
}

TEST(CatalogDiff, ComparesDeclarations) {
  const std::string base =
      "operations: {a: {result: {protocol: aim_output_v1, schema: a_v1, scope: per_host, required: false, "
      "sensitivity: safe, max_bytes_per_host: 500, schema_file: string}}}";
  const auto catalog = [](const std::string& text) {
    return must(Catalog::parse(text, [](const std::string& type) -> Result<std::string> { return "type: " + type; }));
  };
  const auto expect = [&](const std::string& changed, const Texts& changes, Exit exit) {
    const CatalogDiff difference = diff(catalog(base), catalog(changed));
    EXPECT_EQ(summary(difference.operations.at(0).diff), changes);
    EXPECT_EQ(exit_code(difference, Requirement::backward), exit) << changed;
  };
  expect(edited(base, "per_host,", "global,"), {" scope_changed both"}, Exit::rejected);
  expect(edited(base, "false", "true"), {" report_required_changed backward"}, Exit::rejected);
  expect(edited(base, "500", "499"), {" max_bytes_changed backward"}, Exit::rejected);
  expect(edited(base, "500", "501"), {" max_bytes_changed forward"}, Exit::accepted);
  expect("operations: {}", {" operation_removed both"}, Exit::rejected);
  expect("operations: {a: {result: null}}", {" report_removed both"}, Exit::rejected);
  expect(edited(base, "{a:", "{b: {result: null}, a:"), {" operation_added none"}, Exit::accepted);
  const std::string retyped = edited(base, "string", "integer");
  expect(retyped, {" type_changed both", " schema_name_reused both"}, Exit::rejected);
  expect(edited(retyped, "a_v1", "a_v2"), {" type_changed both", " schema_renamed both"}, Exit::accepted);
  EXPECT_TRUE(diff(catalog(base), catalog(base)).operations.empty());
}

}  // namespace
}  // namespace playproof::test
