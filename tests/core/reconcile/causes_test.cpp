#include "reconcile/causes.hpp"

#include <gtest/gtest.h>

#include <string>

namespace playproof::reconciler {
namespace {

/// The cause, and `+` when the module may have begun its work.
std::string diagnosed(const Symptoms& symptoms) {
  const Diagnosis diagnosis = diagnose(symptoms);
  return std::string(name_of(diagnosis.cause)) + (diagnosis.began ? "+" : "");
}

std::string lost_with(const std::string& reason) {
  return diagnosed({.message = "Failed to connect to the host via ssh: " + reason, .unreachable = true});
}

TEST(Causes, AConnectionThatWasNeverMadeBeganNothing) {
  EXPECT_EQ(lost_with("ssh: Could not resolve hostname a: Name or service not known"), "name_not_resolved");
  EXPECT_EQ(lost_with("ssh: connect to host a port 22: Connection refused"), "connection_refused");
  EXPECT_EQ(lost_with("ssh: connect to host a port 22: Operation timed out"), "connection_timeout");
  EXPECT_EQ(lost_with("ssh: connect to host a port 22: No route to host"), "no_route");
  EXPECT_EQ(diagnosed({.message = "the host is offline", .unreachable = true}), "other");
  EXPECT_EQ(lost_with("Host key verification failed."), "host_key_rejected");
  EXPECT_EQ(lost_with("ann@a: Permission denied (publickey)."), "login_refused");
  EXPECT_EQ(lost_with("kex_exchange_identification: Connection closed by remote host"), "connection_lost");
}

TEST(Causes, AConnectionThatEndsMayHaveCutWorkShort) {
  EXPECT_EQ(lost_with(""), "connection_lost+");
  EXPECT_EQ(lost_with("Connection to a closed by remote host."), "connection_lost+");
  EXPECT_EQ(lost_with("ssh: connect to host b port 22: Connection refused\nShared connection to a closed."),
            "connection_lost+");
  EXPECT_EQ(lost_with("words that nobody has seen"), "other+");
}

TEST(Causes, AProgramThatComplainsOfItsArgumentsHasRun) {
  EXPECT_EQ(diagnosed({.message = "missing required arguments: name"}), "bad_arguments");
  EXPECT_EQ(diagnosed({.message = "stdout: Collecting a\n:stderr: Missing required arguments: b"}).back(), '+');
  EXPECT_EQ(diagnosed({.message = "Missing required arguments: b", .rc = 2}).back(), '+');
}

TEST(Causes, TheUsersOwnWordsDecideNothing) {
  for (const char* words : {"Connection refused", "'x' is undefined", "Missing sudo password", "Permission denied"}) {
    EXPECT_EQ(diagnosed({.action = "shell", .message = "non-zero return code", .output = words, .rc = 1}),
              "command_failed+");
    EXPECT_EQ(diagnosed({.action = "ansible.builtin.fail", .message = words}), "assertion_failed");
  }
  EXPECT_EQ(
      diagnosed({.action = "assert", .message = "Task failed: Error while evaluating conditional: 'x' is undefined"}),
      "undefined_variable");
}

TEST(Causes, AnExpressionThatFollowsTheModuleMayHaveLeftWork) {
  Symptoms symptoms{.message = "The conditional check 'x' failed. The error was: 'x' is undefined"};
  EXPECT_EQ(diagnosed(symptoms), "undefined_variable");
  symptoms.module_may_have_run = true;
  EXPECT_EQ(diagnosed(symptoms), "undefined_variable+");
}

TEST(Causes, TheReasonMayStandAtEitherEndOfALongText) {
  const std::string padding(10 * kExcerptBytes, '.');
  EXPECT_EQ(lost_with(padding + "Host key verification failed."), "host_key_rejected");
  EXPECT_EQ(lost_with("Host key verification failed." + padding), "host_key_rejected");
}

TEST(Causes, TheCodeIsAnHttpStatusOrAReturnCodeAndNeverThatOfANoLogTask) {
  EXPECT_EQ(diagnose({.http_status = 503}).code, 503);
  EXPECT_EQ(diagnose({.http_status = -1}).code, std::nullopt);
  EXPECT_EQ(diagnose({.rc = -9}).code, -9);
  EXPECT_EQ(diagnose({.message = "non-zero return code", .rc = 3, .no_log = true}), Diagnosis{.cause = Cause::hidden});
}

TEST(Causes, AModulesWordsShowThatItRan) {
  EXPECT_TRUE(diagnose({.action = "slurp", .message = "File not found: /a"}).from_module);
  EXPECT_TRUE(diagnose({.action = "my.own.module", .message = "The widget is stuck."}).from_module);
  EXPECT_FALSE(diagnose({.action = "copy", .message = "Could not find or access 'a'"}).from_module);
  EXPECT_FALSE(
      diagnose({.action = "ping", .message = "Task failed: the connection plugin 'a' was not found"}).from_module);
  EXPECT_FALSE(
      diagnose({.action = "wait_for_connection", .message = "timed out waiting for ping module test"}).from_module);
}

TEST(RunCauses, TheLastErrorOutsideATaskDecides) {
  EXPECT_EQ(diagnose_run("[WARNING]: a\nERROR! Decryption failed (no vault secrets were found)\n"),
            RunCause::vault_password);
  EXPECT_EQ(diagnose_run("\x1b[0;31m[ERROR]: Attempting to decrypt but no vault secrets found.\x1b[0m"),
            RunCause::vault_password);
  EXPECT_EQ(diagnose_run("ERROR! Specified inventory, host pattern and/or --limit leaves us with no hosts to target."),
            RunCause::inventory_error);
  EXPECT_EQ(diagnose_run("[ERROR]: Task failed: Decryption failed\n[ERROR]: The requested handler 'a' was not found"),
            RunCause::playbook_error);
  EXPECT_EQ(diagnose_run("[ERROR]: YAML parsing failed.\nOrigin: a.yml:3:1\n\n3 name: Ask for the vault password"),
            RunCause::playbook_error);
  for (const char* text : {"", "[WARNING]: No inventory was parsed", "[ERROR]: Task failed: Action failed",
                           "echo ERROR! a", "ERROR! Unexpected Exception, this is probably a bug"}) {
    EXPECT_EQ(diagnose_run(text), std::nullopt) << text;
  }
}

TEST(Actions, OnlyAnsiblesOwnReadersAndNamesThatSaySoChangeNothing) {
  for (const char* action : {"setup", "ansible.legacy.stat", "ansible.windows.win_stat", "a.b.vm_info", "debug"}) {
    EXPECT_FALSE(can_change_host(action)) << action;
  }
  for (const char* action : {"", "shell", "my.own.setup", "info"}) EXPECT_TRUE(can_change_host(action)) << action;
}

}  // namespace
}  // namespace playproof::reconciler
