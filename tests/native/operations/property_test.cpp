// Whatever the modules return, a normalizer's output passes its bundled schema and its audit, and holds no raw text.
#include <playproof/catalog_file.hpp>

#include <random>

#include "../../core/operations/support.hpp"

namespace playproof::test {
namespace {

/// Makes JSON from a pattern: `<a|b>` is one of the choices, `(a)` is up to three of `a`, and `'` is a quote.
class Generator {
 public:
  std::string expand(std::string_view pattern) {
    std::string out;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      if (pattern[at] != '<' && pattern[at] != '(') {
        out += pattern[at] == '\'' ? '"' : pattern[at];
        continue;
      }
      const bool repeats = pattern[at] == '(';
      const std::vector<std::string_view> choices = read_group(pattern, at);
      Texts parts(repeats ? random_() % 4 : 1);
      for (std::string& part : parts) part = expand(choices[random_() % choices.size()]);
      out += text::join(parts, ",");
    }
    return out;
  }

 private:
  static std::vector<std::string_view> read_group(std::string_view pattern, std::size_t& at) {
    std::vector<std::string_view> choices;
    std::size_t start = ++at;
    for (int depth = 1; depth > 0; ++at) {
      depth += pattern[at] == '<' || pattern[at] == '(' ? 1 : 0;
      depth -= pattern[at] == '>' || pattern[at] == ')' ? 1 : 0;
      if (depth > 1 || (depth == 1 && pattern[at] != '|')) continue;
      choices.push_back(pattern.substr(start, at - start));
      start = at + 1;
    }
    --at;
    return choices;
  }

  std::mt19937 random_{20'260'102};
};

class Normalizers : public ::testing::Test {
 protected:
  /// `make` gives an input. One that the normalizer refuses does not count, and most must be accepted.
  template <class Make>
  void check(const std::string& operation, Make make) {
    const CatalogFile bundled = must(CatalogFile::load(PLAYPROOF_SCENARIOS "/../../catalog.yml"));
    const Contract contract = must(bundled.catalog.find(operation)).contract.value();
    int accepted = 0;
    for (int round = 0; round < 400; ++round) {
      const std::string input = make();
      const Result<std::string> data = normalize(contract.declaration.schema, input);
      if (!data) {
        ASSERT_EQ(codes(data), Texts{"invalid_input"}) << input;
        continue;
      }
      ++accepted;
      ASSERT_EQ(to_text(contract.schema.validate(*data).diagnostics), "") << input;
      ASSERT_EQ(to_text(must(audit_report(contract.declaration.schema, *data)).findings), "") << input;
      ASSERT_EQ(data->find("RAW"), std::string::npos) << input;
    }
    EXPECT_GT(accepted, 200);
  }

  void check_pattern(const std::string& operation, const std::string& pattern) {
    check(operation, [&] { return generator.expand(pattern); });
  }

  Generator generator;
  const std::string flag = "<true|false>";
  const std::string mode = "'check_mode':<true|false|false>";
  const std::string fate = "'msg':'RAW'<||||,'failed':true|,'unreachable':true|,'skipped':true>";
  const std::string number = "<0|1|500|1000|-1|9007199254740991|1e300|1.5|null|'7'|'RAW'>";
  const std::string name = "'<a|b|c|é>'";
  const std::string services =
      "{'services':[({'name':'<a|b|NTDS|CheckMkService>','path':'RAW','win32_exitcode':" + number +
      ",'state':'<started|stopped|paused|RAW>','start_mode':'<auto|manual>'})]}";
  const std::string packages =
      "<{" + fate + ",'stdout':'<|installed check-mk-agent <1|2> all\\n>installed <a|b> <1|2> <all|i386>'}|" +
      "{'ansible_facts':{'packages':{" + name +
      ":[({'version':'<1|2>','epoch':<null|1>,'arch':<null|'x'>,'origin':'RAW'})]}}}>";
};

TEST_F(Normalizers, Capabilities) { check_pattern("host_capabilities", "{'services':" + services + "}"); }

TEST_F(Normalizers, Filesystems) {
  check_pattern("filesystem_usage",
                "{'mounts':[({'mount':" + name + ",'options':'RAW','size_total':" + number +
                    ",'size_available':" + number + "})]," +
                    "'df':{'stdout':'<x|x y> <ext4|tmpfs> <9|0|-> <-3|5|10> <-1|9|10> <5%|-> /<| z>'}," +
                    "'disks':[({'partitions':[({'drive_letter':<'C'|null>,'volumes':[({'label':'RAW','size':" + number +
                    ",'size_remaining':" + number + "})]})]})]}");
}

TEST_F(Normalizers, EventLogs) {
  check_pattern("event_log_export",
                "{" + mode + ",'channels':['a/b'," + name + "],'max_age_days':<1|36500|'7'|36501>," +
                    "'directory':'D:','stamp':'T','exports':{'results':[({'item':{'channel':" + name + "},'rc':<0|5>," +
                    fate + "})]}}");
}

TEST_F(Normalizers, Cleanup) {
  const std::string item = "{'item':" + name + ",";
  check_pattern("managed_cleanup_preview", "{" + mode + ",'names':['a','b'," + name + "],'before':{'results':[(" +
                                               item + "'stat':{'isreg':" + flag + "}})]},'removals':{'results':[(" +
                                               item + "'changed':true," + fate + "})]},'after':{'results':[(" + item +
                                               "'stat':{'exists':" + flag + "}})]}}");
}

TEST_F(Normalizers, ServiceStarts) {
  check_pattern(
      "service_start_summary",
      "{" + mode + ",'exclude':[('<c|N*>')],'before':{'services':[{'name':'a','state':'stopped','start_mode':'auto'}," +
          "{'name':'<b|c|NTDS>','state':'<stopped|stopped|started>','start_mode':'<auto|delayed|manual>'}]}," +
          "'starts':{'results':[({'item':'<a|a|a|a|b>'," + fate + "})]},'after':<" + services + "|{'failed':true}>}");
}

TEST_F(Normalizers, Patching) {
  const std::string record = "{'title':'T','kb':[('1')],'installed':" + flag +
                             "<|||,'failure_msg':'RAW','failure_hresult_code':<-2145124330|" + number + ">>}";
  const std::string outcome = "','result':{<'msg':'RAW'|" + fate +
                              ">,'rebooted':true,'installed_update_count':<0|1>,'updates':{<|" + name + ":" + record +
                              ">}},'probe':{'registry':{'results':[<{'exists':" + flag +
                              "}|{'exists':false}|{'exists':true}|{}>]}}}";
  check("patch_summary", [&] {
    std::string input = generator.expand("{'platform':'<windows|windows|debian|redhat>'," + mode + ",'reboot':" + flag +
                                         ",'rescan_after_reboot':" + flag +
                                         ",'reboot_delay_minutes':<0|1440>,'packages_before':" + packages +
                                         ",'packages_after':" + packages + ",'steps':[");
    for (const char* separator = "";; separator = ",") {
      const std::string step = must(json::parse(must(plan("patch_summary_v1", input + "]}")))).at("step");
      if (named<PatchStep>(step) >= PatchStep::finished) return input + "]}";
      input += generator.expand(text::concat({separator, "{'step':'", step, outcome}));
    }
  });
}

TEST_F(Normalizers, UserConfig) {
  const std::string leaf =
      "<1|.nan|1e99|null|[]|yes|'text'|'[REDACTED]'|'https://u:RAW@h'|'token=RAW'|{'dbPassword':<'RAW'|['RAW']|true>}>";
  const std::string key = "'<a|b/c|~|mrpe|args|secret|sections|pwd=RAW>'";
  const std::string content =
      key + ": <" + leaf + "|[(" + leaf + ")]|{" + key + ": [({" + key + ": " + leaf + "})]}>\nz: " + leaf;
  check("checkmk_user_config", [&] { return "{" + user_config(generator.expand(content)) + "}"; });
}

TEST_F(Normalizers, Agent) {
  const std::string copy = "{'changed':" + flag + "," + fate + ",'item':{'kind':'<check|config>','dest':'/x/";
  const std::string input = "{" + mode + "," + user_config("a: RAW\nb: 1") +
                            ",'sections':'<|a: RAW|b: RAW\\nc: 1>','write':{" + fate + "},'copies':{'results':[" +
                            copy + "a'}}," + copy + "<b|c>'}}]},'install':{'changed':" + flag +
                            "},'packages':" + packages + ",'services':" + services + "}";
  check_pattern("checkmk_agent_config", input);
  check_pattern("checkmk_agent_state", input);
}

}  // namespace
}  // namespace playproof::test
