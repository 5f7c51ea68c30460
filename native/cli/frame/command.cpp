#include "frame/command.hpp"

#include <algorithm>
#include <new>

#include "base/codes/general.hpp"
#include "base/text.hpp"
#include "files/files.hpp"
#include "frame/mixups.hpp"
#include "frame/options.hpp"

namespace playproof::cli {
namespace {

constexpr std::string_view kAbout = "Typed, checked, per-host results from Ansible runs.";
constexpr std::string_view kExitCodes = "Exit codes: 0 accepted, 1 rejected, 2 could not check.";

std::vector<Registration::Details>& registry() {
  static std::vector<Registration::Details> registered;
  return registered;
}

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

/// One example for each command of a group, or of the whole program.
std::string first_examples(std::string_view group) {
  std::string examples;
  for (const Registration::Details& details : registry()) {
    if (details.make != nullptr && details.name.starts_with(group))
      examples += text::concat({first_line(details.examples), "\n"});
  }
  return examples;
}

std::string footer_with(std::string_view examples) {
  std::string footer = "Examples:\n";
  while (!examples.empty()) {
    const std::string_view line = first_line(examples);
    footer += text::concat({"  ", line, "\n"});
    examples.remove_prefix(std::min(examples.size(), line.size() + 1));
  }
  return text::concat({footer, "\n", kExitCodes});
}

/// Every registered command, as a tree of CLI11 parsers.
class CommandLine {
 public:
  CommandLine() : root_(std::string(kAbout), "playproof") {
    root_.allow_extras()->require_subcommand(0, 1);
    root_.set_version_flag("--version", text::concat({"playproof ", version()}), "Print the version and exit");
    root_.get_formatter()->column_width(28);
    std::sort(registry().begin(), registry().end(), [](const auto& a, const auto& b) { return a.name < b.name; });
    for (const Registration::Details& details : registry()) add(details);
    root_.footer(footer_with(first_examples("")));
  }

  Result<Exit> run(std::vector<std::string> arguments) {
    if (!arguments.empty() && arguments.front() == "help") {
      arguments.erase(arguments.begin());
      arguments.emplace_back("--help");
    }
    divert_passed_through(arguments);
    std::reverse(arguments.begin(), arguments.end());
    try {
      root_.parse(arguments);
    } catch (const CLI::CallForVersion& request) {
      return answer(text::concat({request.what(), "\n"}));
    } catch (const CLI::CallForHelp&) {
      return answer(chosen().help(parent_name()));
    } catch (const CLI::ParseError& error) {
      return unexpected_argument().value_or(misuse(text::concat({error.what(), "."})));
    }
    if (std::optional<Diagnostic> unexpected = unexpected_argument()) return *unexpected;
    if (Command* command = command_of(chosen())) return explained(command->run());
    return misuse(text::concat({"Name a command: ", text::join(command_names(), ", "), "."}));
  }

  bool wants_json() {
    const CLI::Option* json = chosen().get_option_no_throw("--json");
    return json != nullptr && json->count() > 0;
  }

 private:
  void add(const Registration::Details& details) {
    const std::size_t space = details.name.find(' ');
    const bool grouped = space != std::string_view::npos;
    CLI::App* parent = grouped ? root_.get_subcommand(std::string(details.name.substr(0, space))) : &root_;
    CLI::App* app = parent->add_subcommand(std::string(grouped ? details.name.substr(space + 1) : details.name),
                                           std::string(details.summary));
    app->group("Commands")
        ->footer(footer_with(details.make != nullptr ? std::string(details.examples) : first_examples(details.name)));
    if (details.make == nullptr) return;
    commands_.emplace_back(app, details.make()).second->declare(*app);
  }

  Result<Exit> explained(const Result<Exit>& exit) {
    if (exit) return exit;
    Diagnostics refusal = exit.diagnostics();
    add_likely_cause(refusal.front(), chosen());
    return refusal;
  }

  Command* command_of(const CLI::App& app) const {
    for (const auto& [parser, command] : commands_) {
      if (parser == &app) return command.get();
    }
    return nullptr;
  }

  // CLI11 would take `[a,b]` for a list and `++` for a separator, so it never sees these arguments.
  void divert_passed_through(std::vector<std::string>& arguments) const {
    const auto separator = std::find(arguments.begin(), arguments.end(), "--");
    if (separator == arguments.end()) return;
    for (const auto& [parser, command] : commands_) {
      if (parser->get_name() != arguments.front() || command->passed_through() == nullptr) continue;
      command->passed_through()->assign(separator + 1, arguments.end());
      arguments.erase(separator, arguments.end());
      return;
    }
  }

  CLI::App& chosen() {
    CLI::App* app = &root_;
    while (!app->get_subcommands().empty()) app = app->get_subcommands().front();
    return *app;
  }

  std::string parent_name() {
    std::string name;
    for (const CLI::App* app = chosen().get_parent(); app != nullptr; app = app->get_parent()) {
      name = name.empty() ? app->get_name() : text::concat({app->get_name(), " ", name});
    }
    return name;
  }

  std::vector<std::string> command_names() {
    std::vector<std::string> names;
    for (const CLI::App* app : chosen().get_subcommands(nullptr)) names.push_back(app->get_name());
    return names;
  }

  /// Names only the first stray argument, and never its value: it may be a password meant for Ansible.
  std::optional<Diagnostic> unexpected_argument() {
    std::vector<std::string> stray = root_.remaining(true);
    std::erase(stray, "--");
    if (stray.empty()) return std::nullopt;
    const bool short_option = stray.front().starts_with('-') && !stray.front().starts_with("--");
    const std::string word = stray.front().substr(0, short_option ? 2 : stray.front().find('='));
    Command* command = command_of(chosen());
    std::vector<std::string> known = command_names();
    for (const CLI::Option* option : chosen().get_options()) known.push_back(option->get_name());
    std::string_view kind = command == nullptr ? "Unknown command " : "Unexpected argument ";
    if (word.starts_with('-')) kind = "Unknown option ";
    std::string help = text::concat({kind, word, "."});
    if (const auto near = text::nearest(word, {known.begin(), known.end()}); near && !short_option) {
      help += text::concat({" Did you mean ", *near, "?"});
    }
    for (const Registration::Details& details : registry()) {
      if (command == nullptr && details.name.ends_with(" " + word))
        help += text::concat({" Did you mean ", details.name, "?"});
    }
    if (command != nullptr && command->passed_through() != nullptr) help += " Ansible's own arguments go after `--`.";
    return misuse(help);
  }

  Diagnostic misuse(std::string_view problem) {
    const std::string name(text::trim(text::concat({parent_name(), " ", chosen().get_name()})));
    return {.code = codes::usage, .help = text::concat({problem, " See `", name, " --help`."})};
  }

  static Result<Exit> answer(std::string_view text) { return Output().write(text, Exit::accepted); }

  CLI::App root_;
  std::vector<std::pair<CLI::App*, std::unique_ptr<Command>>> commands_;
};

Result<Exit> run_within_memory(CommandLine& command_line, std::vector<std::string> arguments) {
  try {
    return command_line.run(std::move(arguments));
  } catch (const std::bad_alloc&) {
    return Diagnostic{.code = codes::out_of_memory,
                      .help = "There is not enough memory. Allow more, or split the input."};
  }
}

}  // namespace

Registration::Registration(const Details& details) noexcept { registry().push_back(details); }

int run_command_line(std::vector<std::string> arguments) {
  CommandLine command_line;
  const Result<Exit> exit = run_within_memory(command_line, std::move(arguments));
  if (exit) return static_cast<int>(*exit);
  tell(exit.diagnostics());
  if (command_line.wants_json()) {
    os::write(os::Stream::output, text::concat({"{\"diagnostics\":", to_json(exit.diagnostics()), "}\n"}));
  }
  return static_cast<int>(Exit::could_not_check);
}

}  // namespace playproof::cli
