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

TEST(SecretsFile, IsRefusedWhereItsSecretsWouldNeverMatch) {
  EXPECT_EQ(codes(read_secrets_file("$ANSIBLE_VAULT;1.1;AES256\n6162\n")), Texts{"encrypted_secrets"});
  EXPECT_EQ(codes(read_secrets_file("caf\xE9\n")), Texts{"not_text"});
  EXPECT_EQ(codes(read_secrets_file("a: one\na: two\n")), Texts{"duplicate_key"});
  EXPECT_EQ(codes(read_secrets_file("a: one\nb: \"two\n")), Texts{"malformed_yaml"});
}

TEST(SecretVariables, AreThoseWithSecretNames) {
  EXPECT_EQ(must(secrets_in_variables(
                R"({"user": "ann", "use_token": true, "db": {"password": 1234}, "tokens": ["a", "b"]})")),
            (Texts{"1234", "a", "b"}));
}

}  // namespace
}  // namespace playproof::test
