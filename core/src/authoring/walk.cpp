#include "authoring/walk.hpp"

#include <algorithm>
#include <utility>

#include "base/codes/authoring.hpp"
#include "base/codes/documents.hpp"
#include "base/codes/general.hpp"
#include "base/text.hpp"

namespace playproof::authoring {
namespace {

constexpr std::size_t kDeepestWalk = 100;
constexpr std::size_t kLongestWalk = 200'000;
constexpr std::size_t kMostVisits = 256;

struct Context {
  Surroundings around;
  Setting setting;
  std::string_view task_folder = "tasks";
  std::vector<std::string> open_files;
  std::size_t depth = 0;
};

class Walker {
 public:
  Walker(const Project& project, Purpose purpose) : project_(project), purpose_(purpose), finder_(project) {}

  void playbook(const Place& file, Context context) {
    const Place folder = under(file, "..");
    context.around = {.playbook_folder = folder, .collection = finder_.collection_around(folder)};
    for (const Place& place : finder_.beside(folder)) cover(place);
    cover_plugins(context.around.collection);
    const std::size_t plays_before = result.plays.size();
    visit(file, std::move(context), &Walker::plays);
    if (result.plays.size() == plays_before || gave_up_) result.has_unread_plays = true;
  }

  Walk result;

 private:
  /// How often a file was walked from the same surroundings, and whether another time could find anything new.
  struct Visits {
    std::size_t count = 0;
    bool exhausted = false;
    bool publishes = false;
  };

  void plays(const std::vector<yaml::Node>& list, const Context& context) {
    for (const yaml::Node& entry : list) {
      const std::vector<yaml::Node> members = entry.children();
      const auto import = std::find_if(members.begin(), members.end(), [](const yaml::Node& member) {
        return short_name(member.key()) == "import_playbook" || short_name(member.key()) == "include";
      });
      if (!may_go_on(entry, context)) return;
      import == members.end() ? play(entry, context) : import_playbook(entry, *import, context);
    }
  }

  void cover(const Place& place) { result.sources.emplace(place.path, place); }

  void cover_plugins(const std::optional<Place>& collection) {
    if (collection && finder_.exists(under(*collection, "plugins"))) cover(under(*collection, "plugins"));
  }

  void add_gap(Gap gap) {
    const Diagnostic& problem = gap.diagnostic;
    const std::string identity =
        text::concat({problem.file.value_or(""), ":", std::to_string(problem.line.value_or(0)), problem.help});
    if (known_gaps_.insert(identity).second) result.gaps.push_back(std::move(gap));
  }

  void add_dynamic(const yaml::Node& place, std::string_view name, bool hides_tasks) {
    add_gap({place.problem(codes::dynamic_include,
                           text::concat({"`", name,
                                         "` is only known at run time, so it was not followed. List the files "
                                         "that it can stand for in the operation's `sources`, or name it literally."})),
             Severity::note, hides_tasks});
  }

  bool may_go_on(const yaml::Node& place, const Context& context) {
    if (++steps_ <= kLongestWalk && context.depth <= kDeepestWalk) return true;
    give_up(place);
    return false;
  }

  void give_up(const yaml::Node& place) {
    if (std::exchange(gave_up_, true)) return;
    add_gap({place.problem(codes::playbook_too_complex,
                           "Includes and blocks nest too deeply or repeat too often here to be followed. List the "
                           "folders in the operation's `sources`."),
             Severity::warning});
  }

  /// The document of a file, which is read once.
  const yaml::Document* parse(const Place& file) {
    const auto [entry, is_new] = result.files.try_emplace(file.path);
    ParsedFile& parsed = entry->second;
    if (!is_new) return parsed.document ? &*parsed.document : nullptr;
    Result<std::string> bytes = project_.read(file.path);
    if (bytes) parsed.text = *bytes;
    if (parsed.text.starts_with("$ANSIBLE_VAULT")) {
      add_gap({{.code = codes::encrypted_file,
                .help = "This file is encrypted, so its tasks were not read. Encrypt only its values, with `!vault`.",
                .file = file.path}});
      return nullptr;
    }
    Result<yaml::Document> document =
        bytes ? yaml::parse(parsed.text, file.path, {.playbook = true}) : bytes.diagnostics();
    if (document) return &parsed.document.emplace(*std::move(document));
    Diagnostic problem = document.diagnostics().front();
    problem.file = file.path;
    const bool only_our_limit = problem.code == codes::input_too_large || problem.code == codes::document_too_complex;
    add_gap({std::move(problem), only_our_limit ? Severity::warning : Severity::error});
    return nullptr;
  }

  /// All that decides which files the names in a file stand for, and how grave a missing one is.
  static std::string surroundings_of(const Context& context) {
    const Surroundings& around = context.around;
    std::vector<std::string> parts{around.playbook_folder.path,
                                   around.role ? around.role->path : "",
                                   around.collection ? around.collection->path : "",
                                   text::join(around.collections, ","),
                                   std::string(context.task_folder),
                                   context.setting.whens > 0 ? "conditional" : ""};
    const auto fixed = static_cast<std::ptrdiff_t>(parts.size());
    for (const Place& folder : around.file_folders) {
      if (std::find(parts.begin() + fixed, parts.end(), folder.path) == parts.end()) parts.push_back(folder.path);
    }
    return text::join(parts, "\n");
  }

  /// Walks the plays or tasks of a file. Files that each include the next twice would take time without end, so one is
  /// walked again only for lint, and only when it may publish or stop a host, which each way to it counts for.
  void visit(const Place& file, Context context, void (Walker::*walk)(const std::vector<yaml::Node>&, const Context&)) {
    if (std::find(context.open_files.begin(), context.open_files.end(), file.path) != context.open_files.end()) {
      ++left_out_;
      return;
    }
    context.open_files.push_back(file.path);
    context.around.file_folders.insert(context.around.file_folders.begin(), under(file, ".."));
    ++context.depth;
    Visits& visits = visits_[text::concat({file.path, "\n", surroundings_of(context)})];
    if (visits.exhausted) return;
    const std::vector<yaml::Node> entries = entries_of(file);
    if (++visits.count > kMostVisits) {
      ++left_out_;
      if (visits.publishes) give_up(entries.front());
      return;
    }
    const auto met = [this] { return result.stats_tasks.size() + result.stops.size() + left_out_; };
    const std::size_t met_before = met();
    const std::size_t publishers_before = result.stats_tasks.size();
    (this->*walk)(entries, context);
    visits.exhausted = purpose_ == Purpose::sources || met() == met_before;
    visits.publishes = visits.publishes || result.stats_tasks.size() > publishers_before;
  }

  std::vector<yaml::Node> entries_of(const Place& file) {
    const yaml::Document* document = parse(file);
    if (document == nullptr || document->value.is_null()) return {};
    if (document->value.is_array()) return document->root().children();
    add_gap({document->root().problem(codes::invalid_playbook,
                                      "This file is not a list of plays or tasks. Start each with `- `."),
             Severity::error});
    return {};
  }

  struct Reference {
    std::string_view name;
    std::string_view subfolder;
    std::optional<Severity> if_missing;  ///< Absent where that is no fault.
    bool holds_tasks = false;
  };

  /// Covers every file that the name may stand for, and gives the one that Ansible takes.
  std::optional<Place> resolve(const yaml::Node& place, const Reference& reference, const Context& context) {
    if (reference.name.empty()) return std::nullopt;
    std::optional<Places> found = finder_.files(reference.name, reference.subfolder, context.around);
    if (!found) {
      add_dynamic(place, reference.name, reference.holds_tasks);
      return std::nullopt;
    }
    for (const Place& file : *found) cover(file);
    if (!found->empty()) return std::move(found->front());
    if (reference.if_missing) {
      add_gap(
          {place.problem(codes::missing_file,
                         text::concat({"`", reference.name, "` was not found. Correct the name, or add the file."})),
           *reference.if_missing, reference.holds_tasks});
    }
    return std::nullopt;
  }

  void import_playbook(const yaml::Node& entry, const yaml::Node& import, Context context) {
    const std::string_view name = text::trim(text_of(import.value()));
    context.setting.inherit_control(entry);
    std::optional<Place> file = finder_.collection_playbook(name, context.around);
    const bool is_path = name.find('/') != std::string_view::npos || name.ends_with(".yml") || name.ends_with(".yaml");
    if (!file) file = resolve(import, {name, ".", is_path ? Severity::error : Severity::warning, true}, context);
    if (!file) {
      result.has_unread_plays = true;
      return;
    }
    cover(*file);
    playbook(*file, std::move(context));
  }

  void play(const yaml::Node& written, Context context) {
    context.setting.enter_play(written, result.plays.size() + 1);
    const std::string_view title = text_at(written, "name");
    result.plays.emplace_back(title.empty() ? context.setting.hosts : title);
    // A number or a boolean is named as Python prints it.
    if (result.plays.back().empty() || (title.empty() && written.find("name"))) result.has_unread_plays = true;
    roles_run_.clear();
    for (const yaml::Node& name : list_at(written, "collections"))
      context.around.collections.emplace_back(text_of(name.value()));
    for (const yaml::Node& entry : list_at(written, "vars_files")) {
      // Of a list of alternatives, only one needs to exist.
      for (const yaml::Node& choice : entry.children()) resolve(choice, {text_of(choice.value()), "vars"}, context);
      resolve(entry, {text_of(entry.value()), "vars", Severity::warning}, context);
    }
    tasks(list_at(written, "pre_tasks"), context);
    for (const yaml::Node& entry : list_at(written, "roles")) listed_role(entry, context);
    tasks(list_at(written, "tasks"), context);
    tasks(list_at(written, "post_tasks"), context);
    context.task_folder = "handlers";
    handlers(list_at(written, "handlers"), context);
  }

  /// An entry of `roles` or of `dependencies`. Ansible runs equal entries once a play.
  void listed_role(const yaml::Node& entry, Context context) {
    std::string_view name = text_of(entry.value());
    if (name.empty()) name = text_at(entry, entry.find("role") ? "role" : "name");
    context.setting.inherit(entry);
    const std::string parameters = entry.value().size() > 1 ? json::canonical(entry.value()) : "";
    role(entry, {.name = name, .once_for = parameters}, std::move(context));
  }

  struct RoleCall {
    std::string_view name;
    std::string_view tasks_from = "main";
    std::string_view handlers_from = "main";
    std::optional<std::string> once_for;  ///< Its parameters, where a repeat with the same ones is dropped.
  };

  void role(const yaml::Node& place, const RoleCall& call, Context context) {
    const std::optional<Finder::Role> found = finder_.role(call.name, context.around);
    if (!found && is_template(call.name)) return add_dynamic(place, call.name, true);
    if (!found) {
      return add_gap({place.problem(codes::missing_role, text::concat({"The role `", call.name,
                                                                       "` was not found, so it was not "
                                                                       "followed. Install it, or correct its name."})),
                      Severity::warning});
    }
    cover(found->folder);
    cover_plugins(found->collection);
    context.around.role = found->folder;
    context.around.collection = found->collection;
    context.around.file_folders.clear();
    ++context.depth;
    const std::optional<Place> meta_file = finder_.role_file(found->folder, "meta", "main");
    const yaml::Document* meta = meta_file ? parse(*meta_file) : nullptr;
    const Json* repeats = meta != nullptr ? json::find(meta->value, "allow_duplicates") : nullptr;
    const bool first_use = roles_run_.insert(found->folder.path).second;
    const bool repeated =
        !roles_run_.insert(text::concat({found->folder.path, "\n", call.once_for.value_or("")})).second;
    if (call.once_for && repeated && (repeats == nullptr || flag_of(*repeats) != Flag::yes)) {
      ++left_out_;
      return;
    }
    if (meta != nullptr) {
      for (const yaml::Node& dependency : list_at(meta->root(), "dependencies")) {
        if (may_go_on(dependency, context)) listed_role(dependency, context);
      }
    }
    role_tasks(place, call.tasks_from, context);
    if (first_use) role_handlers(call.handlers_from, context);
  }

  void role_tasks(const yaml::Node& place, std::string_view name, Context context) {
    if (is_template(name)) return add_dynamic(place, name, true);
    context.task_folder = "tasks";
    if (const auto file = finder_.role_file(context.around.role.value(), "tasks", name)) {
      visit(*file, std::move(context), &Walker::tasks);
    } else if (name != "main") {
      add_gap({place.problem(codes::missing_file,
                             text::concat({"The role has no task file `", name, "`. Correct `tasks_from`."})),
               Severity::error});
    }
  }

  void role_handlers(std::string_view name, Context context) {
    context.task_folder = "handlers";
    context.setting.loop.reset();  // A handler runs once, however often it is notified.
    if (const auto file = finder_.role_file(context.around.role.value(), "handlers", name))
      visit(*file, std::move(context), &Walker::handlers);
  }

  void handlers(const std::vector<yaml::Node>& list, const Context& outer) {
    for (const yaml::Node& handler : list) {
      Context context = outer;
      context.setting.depend_on("notified " + std::to_string(steps_));
      tasks({handler}, context);
    }
  }

  void tasks(const std::vector<yaml::Node>& list, const Context& context) {
    for (const yaml::Node& written : list) {
      if (!may_go_on(written, context)) return;
      if (const std::string_view name = text_at(written, "register"); !name.empty()) result.registered.emplace(name);
      if (written.find("block")) {
        block(written, context);
      } else if (std::optional<Action> action = action_of(written)) {
        task(written, *std::move(action), context);
      }
    }
  }

  void block(const yaml::Node& written, Context context) {
    context.setting.inherit(written);
    ++context.depth;
    const std::string failure = "failure " + std::to_string(steps_);
    std::vector<yaml::Node> body = list_at(written, "block");
    Context branch = context;
    // Whoever gets through the last task of a block is not rescued.
    if (written.find("rescue") && !body.empty()) {
      const yaml::Node last = body.back();
      body.pop_back();
      branch.setting.survives_failure = true;
      branch.setting.depend_on("before " + failure);
      tasks(body, branch);
      branch.setting.depend_on(failure, false);
      tasks({last}, branch);
      branch = context;
      branch.setting.depend_on(failure);
      tasks(list_at(written, "rescue"), branch);
    } else {
      tasks(body, context);
    }
    tasks(list_at(written, "always"), context);
  }

  void task(const yaml::Node& written, Action action, Context context) {
    const std::string_view module = short_name(action.name);
    const bool is_dynamic = module == "include_tasks" || module == "include_role";
    is_dynamic ? context.setting.inherit_control(written) : context.setting.inherit(written);
    if (const auto apply = action.arguments.find("apply"); is_dynamic && apply != action.arguments.end())
      context.setting.inherit(apply->second.place);

    if (module == "set_stats") {
      result.stats_tasks.push_back({written, std::move(action), std::move(context.setting), result.stops.size()});
    } else if (module == "import_role" || module == "include_role") {
      const auto file = [&action](std::string_view key) {
        return action.arguments.contains(key) ? action.target({key}) : "main";
      };
      role(action.place, {action.target({"name", "role"}), file("tasks_from"), file("handlers_from")},
           std::move(context));
    } else if (module == "import_tasks" || module == "include_tasks" || module == "include") {
      const bool may_be_skipped = is_dynamic && context.setting.whens > 0;
      const Reference reference{action.target({"file"}), context.task_folder,
                                may_be_skipped ? Severity::warning : Severity::error, true};
      if (const auto file = resolve(action.place, reference, context)) visit(*file, std::move(context), &Walker::tasks);
    } else {
      other_task(action, context);
    }
  }

  void other_task(const Action& action, const Context& context) {
    const std::string_view module = short_name(action.name);
    if (is_template(module)) {
      add_gap({action.place.problem(
          codes::dynamic_action,
          "This task's module is only known at run time. Name it literally to have it checked.")});
    } else if (module == "include_vars") {
      resolve(action.place, {action.target({"file", "dir"}), "vars", Severity::warning}, context);
    } else if (module == "set_fact") {
      const Setting& setting = context.setting;
      for (const auto& [name, argument] : action.arguments) {
        std::vector<Fact>& values = result.facts[name];
        if (setting.never_runs || (argument.word && !is_template(text_of(*argument.word)))) continue;
        values.push_back({argument.place, result.stats_tasks.size(), setting.conditions.empty() && !setting.loop});
      }
    } else if (module == "fail" || module == "meta") {
      if (module == "fail" || action.free_form.starts_with("end_"))
        result.stops.push_back({context.setting.conditions, module == "fail" && context.setting.survives_failure});
    } else if (!action.arguments.contains("remote_src")) {
      // A file outside the project, or with a computed name, is the run's data and not its code.
      std::string_view name = action.target({"src", "cmd"});
      if (module == "script" && !name.starts_with("{{")) name = name.substr(0, name.find(' '));
      const std::string_view subfolder = module.ends_with("template") ? "templates" : "files";
      if (name.empty() || name.starts_with('/')) return;
      for (const Place& file : finder_.files(name, subfolder, context.around).value_or(Places{})) {
        if (project_.kind_of(file.path) == Project::Kind::file) cover(file);
      }
    }
  }

  const Project& project_;
  Purpose purpose_;
  Finder finder_;
  std::map<std::string, Visits> visits_;
  std::size_t left_out_ = 0;  ///< Files and roles that were passed over this time, and may not be the next.
  std::set<std::string> known_gaps_;
  std::set<std::string> roles_run_;
  std::size_t steps_ = 0;
  bool gave_up_ = false;
};

}  // namespace

Walk walk(const Project& project, const std::string& playbook, Purpose purpose) {
  const std::string path = normal_path(playbook);
  Walker walker(project, purpose);
  walker.playbook({path, path.substr(path.rfind('/') + 1)}, {});
  walker.result.sources.erase(path);
  return std::move(walker.result);
}

}  // namespace playproof::authoring
