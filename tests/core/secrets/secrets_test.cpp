#include <algorithm>
#include <random>

#include "support/values.hpp"

namespace playproof::test {
namespace {

TEST(SecretNames, AreJudgedByWord) {
  for (const char* name : {"password",
                           "db_passwd",
                           "PWD",
                           "sshPassphrase",
                           "client-secret",
                           "secrets",
                           "authToken",
                           "tokens",
                           "credentials",
                           "snmp.community",
                           "api_key",
                           "APIKey",
                           "apikey",
                           "privateKey",
                           "aws_access_key_id",
                           "ansible_become_pass",
                           "pass",
                           "dbpassword",
                           "dbpass",
                           "password2",
                           "accesstoken",
                           "PassWord",
                           "token_type"}) {
    EXPECT_TRUE(is_secret_name(name)) << name;
  }
  for (const char* name : {"passed", "bypass", "compass", "pass_rate", "secretary", "tokenizer", "key", "public_key",
                           "api_version", "keyboard", ""}) {
    EXPECT_FALSE(is_secret_name(name)) << name;
  }
}

TEST(SecretMatcher, AgreesWithPlainSearch) {
  std::mt19937 random(2);  // NOLINT(cert-msc51-cpp): seeded on purpose.
  const auto word = [&random](std::size_t size) {
    std::string made;
    while (made.size() < size) made += "ab\xC3"[random() % 3];
    return made;
  };
  int hits = 0;
  for (int round = 0; round < 400; ++round) {
    Texts values(random() % 5 + 1);
    for (std::string& value : values) value = word(round % 40 + 1 + random() % 4);
    const Secrets secrets(values);
    for (int sample = 0; sample < 20; ++sample) {
      std::string text = word(random() % 40);
      text += values[0].substr(random() % 2);
      text += word(random() % 3);
      const bool expected = std::any_of(values.begin(), values.end(), [&](const std::string& value) {
        return text.find(value) != std::string::npos;
      });
      hits += expected ? 1 : 0;
      ASSERT_EQ(secrets.occur_in(text), expected) << text;
    }
  }
  EXPECT_LT(hits, 7000);
}

TEST(SecretMatcher, AgreesWithPlainSearchAmongManyThatOverlap) {
  std::mt19937 random(3);  // NOLINT(cert-msc51-cpp): seeded on purpose.
  int hits = 0;
  for (int round = 0; round < 60; ++round) {
    // Pieces of one text begin, end and contain each other.
    std::string source;
    while (source.size() < 300) source += "ab"[random() % (round % 2 == 0 ? 2 : 9) == 0 ? 0 : 1];
    const auto piece = [&](std::size_t least, std::size_t spread) {
      const std::size_t start = random() % 150;
      std::string made = source.substr(start, least + random() % spread);
      made[random() % made.size()] = "abc"[random() % 3];
      return made;
    };
    Texts values(40);
    for (std::string& value : values) value = piece(round + 8, 60);
    const Secrets secrets(values);
    for (const std::string& value : values) ASSERT_TRUE(secrets.occur_in(value)) << value;
    for (int sample = 0; sample < 50; ++sample) {
      const std::string text = piece(round + 1, 50);
      const bool expected = std::any_of(values.begin(), values.end(), [&](const std::string& value) {
        return text.find(value) != std::string::npos;
      });
      hits += expected ? 1 : 0;
      ASSERT_EQ(secrets.occur_in(text), expected) << text;
    }
  }
  EXPECT_THAT(hits, testing::AllOf(testing::Gt(200), testing::Lt(2800)));
}

TEST(SecretMatcher, IgnoresEmptyValues) { EXPECT_FALSE(Secrets(Texts{""}).occur_in("anything")); }

TEST(SecretsFile, GivesItsLinesHoweverItWasSaved) {
  EXPECT_EQ(must(read_secrets_file("\xEF\xBB\xBFone \r\n\r\n#two\r\n*thr'ee: x")),
            (Texts{"one", "#two", "*thr'ee: x"}));
  EXPECT_EQ(must(read_secrets_file("ends-in-colon:\n")), Texts{"ends-in-colon:"});
}

TEST(SecretsFile, GivesTheStringsOfAMapping) {
  EXPECT_EQ(must(read_secrets_file(
                "---\nuser: ann\nport: 22\nenabled: yes\npin_pass: 007\nnested:\n  - key: |\n      one\n")),
            (Texts{"ann", "007", "one"}));
}

TEST(SecretsFile, GivesTheSecretInEveryFormThatPeopleWrite) {
  for (const char* file : {R"(["other", "hunt er2"])",
                           "[\n  \"hunt er2\",\n]",
                           "---\n- other\n- hunt er2\n",
                           "- 'hunt er2'\n- *no-yaml",
                           "- DB=hunt er2",
                           "// Mine\n[\"hunt er2\"]",
                           "```yaml\ndb: hunt er2\n```",
                           "db:\u00A0hunt er2",
                           "other\n\"hunt er2\"\n",
                           "'hunt er2',\r\n'other'",
                           R"("other", "hunt er2")",
                           "'hunt er2' 'other' # both",
                           "'it''s', 'hunt er2']",
                           R"("other", hunt er2)",
                           "DB=hunt er2",
                           "db = hunt er2 # the old one",
                           "# comment\nexport DB=\"hunt er2\"  # comment\n",
                           "export A=\"x: y\"\nexport DB='hunt er2';",
                           "export A=first DB=hunt\\ er2",
                           "export A=\"first\" DB=\"hunt er2\"",
                           "$env:DB = \"hunt er2\"",
                           "$Env:DB = \"hunt er2\"",
                           "SET DB=hunt er2",
                           "set \"DB=hunt er2\"",
                           "readonly DB='hunt er2'",
                           "declare -rx DB=\"hunt er2\"",
                           "env = hunt er2",
                           "export DB=$'hunt er2'",
                           "DB='hunt er2'; export DB",
                           "export A=first && export DB='hunt er2'",
                           "\uFEFFA=first\n\uFEFFDB=hunt er2\n",
                           R"({"db": "hunt er2", "cn=admin": "other"})",
                           "\"cn=admin,dc=example\": hunt er2\ndb_password: other\n",
                           "export declare -x DB='hunt er2'",
                           "Server=db01; Password=hunt er2; Database=main",
                           "KEY=\"\nhunt er2\"\n",
                           "bare\npassword: hunt er2",
                           "db: \"hunt er2"}) {
    EXPECT_THAT(must(read_secrets_file(file)), testing::Contains("hunt er2")) << file;
  }
}

TEST(SecretsFile, ReadsQuotesAndBackslashesAsAnyOfTheirReadersWould) {
  const auto expect = [](const char* file, const char* secret) {
    EXPECT_TRUE(Secrets(must(read_secrets_file(file))).occur_in(secret)) << file;
  };
  expect(R"(A="pa\$\$ \"word")", R"(pa$$ "word)");
  expect(R"(A='it'\''s mine')", "it's mine");
  expect(R"(A="tab\tbed")", "tab\tbed");
  expect(R"(A="C:\temp\x")", R"(C:\temp\x)");
  expect("A=don't", "don't");
  expect("- other\n- #hash\n- !bang", "#hash");
  expect("- other\n- #hash\n- !bang", "!bang");
  for (const char* secret : {"#hash", "!bang", "&and"})
    expect("a: other\nb_password: #hash\nc_password: !bang\nd_password: &and\n", secret);
  for (const char* secret : {"#hash", "#two words", "!bang"})
    expect("a_password: #hash # prod\nb_password: #two words\nc_password: !bang\n", secret);
  expect("[4815, 1_623]", "1623");
}

TEST(SecretsFile, KeepsWholeAPasswordThatOnlyLooksLikeAnAssignment) {
  EXPECT_EQ(must(read_secrets_file("c2VjcmV0==\nXk3=a\n\"a\"bc")), (Texts{"c2VjcmV0==", "Xk3=a", "\"a\"bc"}));
}

TEST(SecretsFile, TakesNothingFromCommentsAnchorsOrHarmlessParts) {
  for (const char* file : {"PASSWORD=hunter2 # old; token=a", "ssl: true\ndb: #1\n  password: hunter2\nnote: #1\n",
                           "passwords: &a\n  db: hunter2\nempty:\n", "Server=db01; Database=main; Password=hunter2"}) {
    const Secrets secrets(must(read_secrets_file(file)));
    EXPECT_TRUE(secrets.occur_in("hunter2")) << file;
    EXPECT_FALSE(secrets.occur_in("a #1 &a db01 main")) << file;
  }
}

TEST(SecretsFile, WarnsOfAKeyThatReadsAsAnAssignment) {
  EXPECT_EQ(codes(must(read_secrets("cn=admin,dc=example: hunter2\n")).warnings), Texts{"ineffective_secrets"});
  EXPECT_EQ(codes(must(read_secrets("export NOTE=\"mind: this\"\n")).warnings), Texts{});
}

TEST(SecretsFile, TakesAPinAndWarnsOfOtherNumbers) {
  for (const char* file : {"door_pin: 4815\nport: 5432\n", "DOOR_PIN=4815\nPORT=5432\nDEBUG=true"}) {
    const FoundSecrets found = must(read_secrets(file));
    EXPECT_TRUE(Secrets(found.values).equal_number(4815));
    EXPECT_FALSE(Secrets(found.values).occur_in("5432 true"));
    ASSERT_EQ(codes(found.warnings), Texts{"ineffective_secrets"});
    EXPECT_EQ(found.warnings[0].line, 2U);
  }
  EXPECT_FALSE(is_secret_name("pin"));
}

TEST(SecretsFile, OpensWhatIsEncryptedOnlyWithAReader) {
  const VaultReader decrypt = [](const Texts& encrypted) {
    Texts plain;
    for (const std::string& text : encrypted) plain.push_back(text.substr(text.find('\n') + 1));
    return plain;
  };
  for (const char* file :
       {"$ANSIBLE_VAULT;1.1;AES256\npassword: opened\n", "db: !vault |\n  $ANSIBLE_VAULT;1.1;AES256\n  opened\n",
        R"({"db": {"__ansible_vault": "$ANSIBLE_VAULT;1.1;AES256\nopened"}})"}) {
    EXPECT_EQ(must(read_secrets(file, {}, decrypt)).values, Texts{"opened"});
    EXPECT_EQ(must(secrets_in_variables(file, {}, decrypt)), Texts{"opened"});
    EXPECT_EQ(codes(read_secrets(file)), Texts{"encrypted_secrets"});
    EXPECT_EQ(codes(read_secrets(file, {}, [](const Texts&) { return std::nullopt; })), Texts{"encrypted_secrets"});
  }
}

TEST(SecretNumbers, MatchAnEqualNumberHoweverItIsWritten) {
  const Schema schema = must(Schema::compile("{type: array, items: {type: number}}"));
  const auto findings = [&](const std::string& number) {
    // Far from the end of the text the scanner takes a quicker path.
    return codes(
        schema.validate("[" + number + repeat(",1", 40) + "]", Secrets({"48151623", "2.5", "0e12"})).diagnostics);
  };
  for (const char* number : {"48151623", "48151623.0", "4.8151623e7", "2.5"})
    EXPECT_EQ(findings(number), Texts{"supplied_secret"}) << number;
  for (const char* number : {"481516230", "-48151623", "12.5", "0"}) EXPECT_EQ(findings(number), Texts{}) << number;
}

TEST(SecretsFile, IsRefusedWhereItsSecretsWouldNeverMatch) {
  EXPECT_EQ(codes(read_secrets_file("$ANSIBLE_VAULT;1.1;AES256\n6162\n")), Texts{"encrypted_secrets"});
  EXPECT_EQ(codes(read_secrets_file("caf\xE9\n")), Texts{"not_text"});
  EXPECT_EQ(codes(read_secrets_file("a: one\na: two\n")), Texts{"duplicate_key"});
  EXPECT_EQ(codes(read_secrets_file("a: one\nb: \"two\n")), Texts{"malformed_yaml"});
  EXPECT_EQ(codes(read_secrets_file(R"(["one", "two")")), Texts{"malformed_yaml"});
  EXPECT_EQ(codes(read_secrets_file("['one', 'two'")), Texts{"malformed_yaml"});
}

TEST(SecretVariables, AreThoseWithSecretNames) {
  EXPECT_EQ(must(secrets_in_variables(
                R"({"user": "ann", "use_token": true, "db": {"password": 1234}, "tokens": ["a", "b"]})")),
            (Texts{"1234", "a", "b"}));
}

}  // namespace
}  // namespace playproof::test
