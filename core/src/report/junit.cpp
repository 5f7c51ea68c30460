#include <playproof/report.hpp>

#include <algorithm>

#include "base/text.hpp"
#include "json/writer.hpp"
#include "report/escape.hpp"
#include "triage/hosts.hpp"
#include "triage/notes.hpp"
#include "triage/phrases.hpp"
#include "triage/rows.hpp"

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
    tell(message);
  }

  void tell(const std::string& line) { details += xml_text(line) + "\n"; }

  /// `suite` is already escaped.
  std::string xml(std::string_view suite) const {
    const std::string body = failure_type.empty()
                                 ? text::concat({skipped ? "<skipped/>" : "", "<system-out>", details, "</system-out>"})
                                 : text::concat({"<failure type=\"", failure_type, "\" message=\"", xml_text(failure),
                                                 "\">", details, "</failure>"});
    return text::concat({"    <testcase classname=\"", suite, "\" name=\"", xml_text(name), "\">\n      ", body,
                         "\n    </testcase>\n"});
  }
};

void check_entry(const Entry& entry, const RunResult& run, TestCase& test) {
  if (!entry.error || triaging::is_acceptable(entry, run)) return;
  test.fail(text::concat({"report_", name_of(entry.status)}),
            text::concat({"report ", name_of(entry.status), ": ", message_of(*entry.error)}));
}

void tell_failures(const Target& target, const RunCheck& check, TestCase& test) {
  for (const Failure& failure : target.failures) {
    const std::optional<std::string> log = triaging::place_in_log(failure, check);
    test.tell(
        text::concat({"failure: ", name_of(failure.cause), ", ", name_of(failure.handling),
                      failure.task ? ", in " + triaging::describe_task(*failure.task) : "", log ? ", " + *log : ""}));
  }
}

TestCase host_case(const FleetHost& host, const Fleet& fleet) {
  TestCase test{.name = host.name};
  const RunResult& run = fleet.runs()[host.run];
  const Target& target = *host.target;
  const Advice advice = advice_for(target, run);
  const TaskLocation* task = triaging::deciding_task(target);
  const std::optional<Cause> cause = triaging::deciding_cause(target);
  const std::string state =
      text::concat({name_of(target.outcome), task != nullptr ? " in " + triaging::describe_task(*task) : "", ": ",
                    cause ? message_of(*cause) : "", cause ? " " : "", advice.known, " ", advice.action});
  if (triaging::is_gated(target.outcome)) {
    test.fail(name_of(target.outcome), state);
  } else {
    test.tell(state);
    test.skipped = target.outcome == Outcome::not_run || target.outcome == Outcome::skipped;
  }
  if (host.report != nullptr) check_entry(*host.report, run, test);
  if (cause) test.tell(text::concat({"cause: ", name_of(*cause)}));
  if (target.impact) test.tell(text::concat({"impact: ", name_of(*target.impact)}));
  if (const auto* groups = triaging::groups_of(host); groups != nullptr && !groups->empty())
    test.tell("groups: " + text::join(*groups, ", "));
  tell_failures(target, fleet.checks()[host.run], test);
  for (const Appearance& other : host.others) {
    if (other.replaced) continue;
    test.tell(text::concat({"also ", name_of(other.target->outcome), " in run ", std::to_string(other.run + 1)}));
    if (triaging::has_own_report_problem(other, fleet.runs()[other.run]))
      check_entry(*other.report, fleet.runs()[other.run], test);
  }
  return test;
}

/// The hosts whose standing a run gives, and what else went wrong in it.
class TestSuite {
 public:
  TestSuite(const Fleet& fleet, std::size_t index)
      : run_(&fleet.runs()[index]),
        check_(&fleet.checks()[index]),
        name_(xml_text(run_->operation.value_or("ansible"))) {
    bool told_elsewhere = false;  // Another suite has the last word on a host that accounts for this run's failure.
    for (const auto& [name, target] : run_->targets.hosts) {
      const FleetHost& host = *fleet.find(name);
      if (host.run == index) add(host_case(host, fleet));
      told_elsewhere |= host.run != index && (triaging::fell_out(target.outcome) || triaging::has_trouble(target) ||
                                              run_->stage == Stage::result_validation);
    }
    if (!fleet.superseded(index)) add_run_cases(told_elsewhere);
    if (check_->holds) return;
    TestCase test{.name = "(check)"};
    test.fail("check", text::concat({triaging::verdict_of(*check_), ": ", triaging::explain_check(*check_)}));
    add(test);
  }

  std::string xml() const {
    const auto& start = run_->started_at;
    const auto& finish = run_->finished_at;
    std::string times = start ? text::concat({" timestamp=\"", format_timestamp(*start), "\""}) : "";
    if (start && finish && *start <= *finish) {
      const std::chrono::duration<double> seconds = *finish - *start;
      times += text::concat({" time=\"", json::format_number(seconds.count()), "\""});
    }
    return text::concat(
        {"  <testsuite name=\"", name_, "\"", totals(tests, failures), " skipped=\"", std::to_string(skipped_), "\"",
         times, ">\n    <properties>\n", property("verdict", triaging::describe_verdict(*run_)),
         property("evidence", name_of(run_->evidence)), run_->revision ? property("revision", *run_->revision) : "",
         property("check", triaging::verdict_of(*check_)),
         check_->acceptance.is_worth_telling() ? property("signature", describe(check_->acceptance.signature)) : "",
         run_->cause ? property("cause", name_of(*run_->cause)) : "",
         finish ? property("finished_at", format_timestamp(*finish)) : "", "    </properties>\n", cases_,
         "  </testsuite>\n"});
  }

  /// The attributes that JUnit's schema allows on `testsuites` too. `skipped` is not among them.
  static std::string totals(std::size_t tests, std::size_t failures) {
    return text::concat(
        {" tests=\"", std::to_string(tests), "\" failures=\"", std::to_string(failures), R"(" errors="0")"});
  }

  std::size_t tests = 0;
  std::size_t failures = 0;

 private:
  void add(const TestCase& test) {
    ++tests;
    failures += test.failure_type.empty() ? 0 : 1;
    skipped_ += test.failure_type.empty() && test.skipped ? 1 : 0;
    cases_ += test.xml(name_);
  }

  void add_run_cases(bool told_elsewhere) {
    if (run_->operation_result && run_->operation_result->global) {
      TestCase test{.name = "(global report)"};
      check_entry(*run_->operation_result->global, *run_, test);
      add(test);
    }
    const bool unexplained = run_->status == RunStatus::failed && failures == 0 && !told_elsewhere;
    if (run_->status != RunStatus::cancelled && !run_->targets.hosts.empty() && !unexplained) return;
    TestCase test{.name = "(run)"};
    const std::string why =
        run_->cause ? text::concat({" ", message_of(*run_->cause), " ", remedy_of(*run_->cause)}) : "";
    test.fail("run", text::concat({"The run: ", triaging::describe_verdict(*run_), ", with ",
                                   text::count_of(run_->targets.hosts.size(), "host"), ".", why}));
    add(test);
  }

  static std::string property(std::string_view name, std::string_view value) {
    return text::concat({"      <property name=\"", name, "\" value=\"", xml_text(value), "\"/>\n"});
  }

  const RunResult* run_;
  const RunCheck* check_;
  std::string name_;
  std::string cases_;
  std::size_t skipped_ = 0;
};

std::string checks_suite(const std::vector<Triage::Check>& checks, std::size_t failures) {
  std::string cases;
  for (const Triage::Check& check : checks) {
    TestCase test{.name = check.name};
    check.passed ? test.tell(check.help) : test.fail("check", check.help);
    for (const std::string& row : triaging::describe_check(check)) test.tell(row);
    cases += test.xml("checks");
  }
  return text::concat({"  <testsuite name=\"checks\"", TestSuite::totals(checks.size(), failures), " skipped=\"0\">\n",
                       cases, "  </testsuite>\n"});
}

}  // namespace

std::string to_junit(const Fleet& fleet) { return to_junit(fleet, {}); }

std::string to_junit(const Fleet& fleet, const std::vector<Triage::Check>& checks) {
  std::string suites;
  std::size_t tests = 0;
  std::size_t failures = 0;
  for (std::size_t run = 0; run < fleet.runs().size(); ++run) {
    const TestSuite suite(fleet, run);
    suites += suite.xml();
    tests += suite.tests;
    failures += suite.failures;
  }
  const auto broken = static_cast<std::size_t>(
      std::count_if(checks.begin(), checks.end(), [](const Triage::Check& check) { return !check.passed; }));
  if (!checks.empty()) suites += checks_suite(checks, broken);
  tests += checks.size();
  failures += broken;
  return text::concat({"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"playproof\"",
                       TestSuite::totals(tests, failures), ">\n", suites, "</testsuites>\n"});
}

}  // namespace playproof
