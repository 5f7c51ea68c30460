#include <playproof/report.hpp>

#include "base/text.hpp"
#include "report/escape.hpp"
#include "report/wording.hpp"

namespace playproof {
namespace {

using reporting::xml_text;

/// Passes unless it has a failure or is skipped.
struct TestCase {
  std::string_view name;
  std::string failure_type;
  std::string failure;
  std::string details;
  bool skipped = false;

  /// The first failure is the headline: execution comes before reports.
  void fail(std::string_view type, const std::string& message) {
    if (failure_type.empty()) {
      failure_type = type;
      failure = message;
    }
    details += xml_text(message) + "\n";
  }
};

void check_entry(const Entry& entry, const RunResult& run, TestCase& test) {
  if (!entry.error) return;
  if (entry.status == EntryStatus::missing && run.operation_result && !run.operation_result->required) return;
  test.fail(text::concat({"report_", name_of(entry.status)}),
            text::concat({"report ", name_of(entry.status), ": ", message_of(*entry.error)}));
}

TestCase host_case(const FleetHost& host, const RunResult& run) {
  TestCase test{.name = host.name};
  const Outcome outcome = host.target->outcome;
  const Advice advice = advice_for(outcome, run.check_mode == true);
  const auto& task = host.target->failed_task;
  const std::string state = text::concat(
      {name_of(outcome), task ? " in " + reporting::describe_task(*task) : "", ": ", advice.known, " ", advice.action});
  if (outcome != Outcome::not_run && outcome <= Outcome::stopped) {
    test.fail(name_of(outcome), state);
  } else {
    test.details = xml_text(state) + "\n";
    test.skipped = outcome == Outcome::not_run || outcome == Outcome::skipped;
  }
  if (host.report != nullptr) check_entry(*host.report, run, test);
  return test;
}

/// The hosts that a run has the last word on, and what else went wrong in it.
class TestSuite {
 public:
  explicit TestSuite(const RunResult& run) : run_(&run), name_(xml_text(run.operation.value_or("ansible"))) {}

  void add(const TestCase& test) {
    ++tests;
    cases_ += text::concat({"    <testcase classname=\"", name_, "\" name=\"", xml_text(test.name), "\">\n      "});
    if (!test.failure_type.empty()) {
      ++failures;
      cases_ += text::concat({"<failure type=\"", test.failure_type, "\" message=\"", xml_text(test.failure), "\">",
                              test.details, "</failure>"});
    } else {
      skipped += test.skipped ? 1 : 0;
      cases_ += text::concat({test.skipped ? "<skipped/>" : "", "<system-out>", test.details, "</system-out>"});
    }
    cases_ += "\n    </testcase>\n";
  }

  std::string finish() {
    if (run_->operation_result && run_->operation_result->global) {
      TestCase test{.name = "(global report)"};
      check_entry(*run_->operation_result->global, *run_, test);
      add(test);
    }
    const std::string verdict = reporting::describe_verdict(*run_);
    const bool superseded = tests < run_->targets.hosts.size();
    if (run_->status == RunStatus::cancelled || run_->targets.hosts.empty() ||
        (run_->status == RunStatus::failed && failures == 0 && !superseded)) {
      TestCase test{.name = "(run)"};
      test.fail("run", text::concat(
                           {"The run: ", verdict, ", with ", text::count_of(run_->targets.hosts.size(), "host"), "."}));
      add(test);
    }
    return text::concat({"  <testsuite name=\"", name_, "\"", totals(tests, failures, skipped), ">\n    <properties>\n",
                         property("verdict", verdict), property("evidence", name_of(run_->evidence)),
                         run_->revision ? property("revision", *run_->revision) : "", "    </properties>\n", cases_,
                         "  </testsuite>\n"});
  }

  static std::string totals(std::size_t tests, std::size_t failures, std::size_t skipped) {
    return text::concat({" tests=\"", std::to_string(tests), "\" failures=\"", std::to_string(failures),
                         R"(" errors="0" skipped=")", std::to_string(skipped), "\""});
  }

  std::size_t tests = 0;
  std::size_t failures = 0;
  std::size_t skipped = 0;

 private:
  static std::string property(std::string_view name, std::string_view value) {
    return text::concat({"      <property name=\"", name, "\" value=\"", xml_text(value), "\"/>\n"});
  }

  const RunResult* run_;
  std::string name_;
  std::string cases_;
};

}  // namespace

std::string to_junit(const Fleet& fleet) {
  std::string suites;
  std::size_t tests = 0;
  std::size_t failures = 0;
  std::size_t skipped = 0;
  for (const RunResult& run : fleet.runs()) {
    TestSuite suite(run);
    for (const auto& [name, target] : run.targets.hosts) {
      const FleetHost* host = fleet.find(name);
      if (host->target == &target) suite.add(host_case(*host, run));
    }
    suites += suite.finish();
    tests += suite.tests;
    failures += suite.failures;
    skipped += suite.skipped;
  }
  return text::concat({"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"playproof\"",
                       TestSuite::totals(tests, failures, skipped), ">\n", suites, "</testsuites>\n"});
}

}  // namespace playproof
