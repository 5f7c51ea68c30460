#include "launch/arguments.hpp"

#include <gmock/gmock.h>

#include "launch/extra_vars.hpp"

namespace playproof::launching {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

TEST(AnsibleArguments, AValueIsFoundInEverySpellingThatArgparseTakes) {
  const Arguments parsed = Arguments::parse(
      {"-e", "a=1", "-eb=2", "-e=c=3", "--extra-vars", "d=4", "--extra-vars=e=5", "--extra", "f=6", "-bve", "g=7"});
  EXPECT_THAT(parsed.values_of(Flag::extra_vars), ElementsAre("a=1", "b=2", "c=3", "d=4", "e=5", "f=6", "g=7"));
  EXPECT_THAT(parsed.playbooks, IsEmpty());
}

TEST(AnsibleArguments, AClusterGivesUpItsPromptsAndKeepsTheRest) {
  const Arguments parsed = Arguments::parse({"-bKvC"});
  EXPECT_TRUE(parsed.has(Flag::ask_become_pass));
  EXPECT_TRUE(parsed.has(Flag::check));
  EXPECT_THAT(parsed.options.back().words, ElementsAre("-bv"));
}

TEST(AnsibleArguments, AValueIsNeitherAnOptionNorAPlaybook) {
  const Arguments parsed = Arguments::parse({"-uKirk", "--start-at-task", "a.yml", "--ssh-extra-args=-C", "site.yml"});
  EXPECT_FALSE(parsed.has(Flag::ask_become_pass));
  EXPECT_FALSE(parsed.has(Flag::check));
  EXPECT_THAT(parsed.playbooks, ElementsAre("site.yml"));
}

TEST(AnsibleArguments, AnUnknownOrAmbiguousOptionIsLeftForAnsible) {
  const Arguments parsed = Arguments::parse({"--future", "value", "--ask", "--limit"});
  ASSERT_EQ(parsed.options.size(), 3U);
  EXPECT_THAT(parsed.options[0].words, ElementsAre("--future", "value"));
  EXPECT_EQ(parsed.options[1].flag, Flag::other);
  EXPECT_THAT(parsed.options[2].words, ElementsAre("--limit"));
}

ExtraVarsSecrets found_in(const std::string& value) {
  return secrets_in_extra_vars(Arguments::parse({"-e", value}), {});
}

TEST(ExtraVars, OnlyValuesWithSecretNamesCount) {
  EXPECT_THAT(found_in("user=ann db_password=s3=t api_token='two words' bypass=x").values,
              ElementsAre("s3=t", "two words"));
  EXPECT_THAT(found_in(R"({"db": {"password": "deep"}, "name": "plain"})").values, ElementsAre("deep"));
}

TEST(ExtraVars, BooleansAreNoSecrets) {
  EXPECT_THAT(found_in("reset_password=true use_token=No secret=").values, IsEmpty());
  EXPECT_THAT(found_in(R"({"reset_password": true})").values, IsEmpty());
}

TEST(ExtraVars, EscapesCountAsWrittenAndAsAnsibleDecodesThem) {
  EXPECT_THAT(found_in(R"(password="a\"b \x41\u00e9\q")").values,
              UnorderedElementsAre(R"(a\"b \x41\u00e9\q)", "a\"b A\u00e9\\q"));
}

TEST(ExtraVars, WhatCannotBeSearchedIsSaidWithoutItsContent) {
  const ExtraVarsSecrets found = found_in(R"({"password": "marker-77")");
  ASSERT_EQ(found.unread.size(), 1U);
  EXPECT_THAT(found.unread[0].help, testing::Not(testing::HasSubstr("marker-77")));
}

}  // namespace
}  // namespace playproof::launching
