#pragma once

#include <playproof/api.hpp>
#include <playproof/api/fields.hpp>

#include <tuple>

/// Every request, by the names that other languages know it by. The Embind bindings, the npm package's checks of its
/// arguments and their TypeScript types all follow from this file. tests/parity/README.md says what to run after a
/// change.
namespace playproof::api {

template <>
inline constexpr const char* kHandle<Secrets> = "Secrets";
template <>
inline constexpr const char* kHandle<Schema> = "Schema";
template <>
inline constexpr const char* kHandle<Contract> = "Contract";
template <>
inline constexpr const char* kHandle<Catalog> = "Catalog";
template <>
inline constexpr const char* kHandle<Project> = "Project";
template <>
inline constexpr const char* kHandle<Intake> = "Intake";
template <>
inline constexpr const char* kHandle<Admission> = "Admission";
template <>
inline constexpr const char* kHandle<ResultQueue> = "ResultQueue";
template <>
inline constexpr const char* kHandle<Fleet> = "Fleet";
template <>
inline constexpr const char* kHandle<Collector> = "Collector";

// checking.hpp
template <>
inline constexpr auto kFields<SecretsOption> = std::tuple{Field<&SecretsOption::secrets>{"secrets"}};
template <>
inline constexpr auto kFields<CompileSecrets> = std::tuple{Field<&CompileSecrets::values>{"values"}};
template <>
inline constexpr auto kFields<CompileSchema> = std::tuple{Field<&CompileSchema::source>{"source"}};
template <>
inline constexpr auto kFields<CompileContract> = std::tuple{Field<&CompileContract::source>{"source"}};
template <>
inline constexpr auto kFields<CompileJsonSchema> = std::tuple{Field<&CompileJsonSchema::source>{"source"}};
template <>
inline constexpr auto kFields<CompileJsonContract> = std::tuple{Field<&CompileJsonContract::source>{"source"}};
template <>
inline constexpr auto kFields<ShowSchema> = std::tuple{Field<&ShowSchema::schema>{"schema"}};
template <>
inline constexpr auto kFields<SchemaDigest> = std::tuple{Field<&SchemaDigest::schema>{"schema"}};
template <>
inline constexpr auto kFields<SchemaWarnings> = std::tuple{Field<&SchemaWarnings::schema>{"schema"}};
template <>
inline constexpr auto kFields<ShowContract> = std::tuple{Field<&ShowContract::contract>{"contract"}};
template <>
inline constexpr auto kFields<ContractSchema> = std::tuple{Field<&ContractSchema::contract>{"contract"}};
template <>
inline constexpr auto kFields<Validate> = std::tuple{Field<&Validate::schema>{"schema"}, Field<&Validate::data>{"data"},
                                                     Field<&Validate::options>{"options"}};
template <>
inline constexpr auto kFields<VerifyBySchema> =
    std::tuple{Field<&VerifyBySchema::schema>{"schema"}, Field<&VerifyBySchema::result>{"result"},
               Field<&VerifyBySchema::options>{"options"}};
template <>
inline constexpr auto kFields<VerifyByContract> =
    std::tuple{Field<&VerifyByContract::contract>{"contract"}, Field<&VerifyByContract::result>{"result"},
               Field<&VerifyByContract::options>{"options"}};
template <>
inline constexpr auto kFields<ReadByContract> =
    std::tuple{Field<&ReadByContract::contract>{"contract"}, Field<&ReadByContract::result>{"result"},
               Field<&ReadByContract::options>{"options"}};
template <>
inline constexpr auto kFields<CheckExpected> = std::tuple{
    Field<&CheckExpected::contract>{"contract"}, Field<&CheckExpected::expected>{"expected"},
    Field<&CheckExpected::digest>{"digest"}, Field<&CheckExpected::ignores_added_properties>{"ignoreAddedProperties"}};

// views.hpp
template <>
inline constexpr const char* kHandle<ResultView> = "ResultView";
template <>
inline constexpr auto kFields<ChooseContract> =
    std::tuple{Field<&ChooseContract::contract>{"contract"}, Field<&ChooseContract::previous>{"previous"},
               Field<&ChooseContract::result>{"result"}};
template <>
inline constexpr auto kFields<OpenResult> =
    std::tuple{Field<&OpenResult::contract>{"contract"}, Field<&OpenResult::previous>{"previous"},
               Field<&OpenResult::result>{"result"}, Field<&OpenResult::options>{"options"}};
template <>
inline constexpr auto kFields<ShowView> = std::tuple{Field<&ShowView::view>{"view"}};
template <>
inline constexpr auto kFields<Page> = std::tuple{Field<&Page::offset>{"offset"}, Field<&Page::limit>{"limit"}};
template <>
inline constexpr auto kFields<ViewEntries> =
    std::tuple{Field<&ViewEntries::view>{"view"}, Field<&ViewEntries::options>{"options"}};
template <>
inline constexpr auto kFields<ViewEntry> = std::tuple{Field<&ViewEntry::view>{"view"}, Field<&ViewEntry::host>{"host"}};
template <>
inline constexpr auto kFields<RowsOption> = std::tuple{Field<&RowsOption::rows>{"rows"}};
template <>
inline constexpr auto kFields<ViewColumn> = std::tuple{
    Field<&ViewColumn::view>{"view"}, Field<&ViewColumn::field>{"field"}, Field<&ViewColumn::options>{"options"}};
template <>
inline constexpr auto kFields<CellsOptions> = std::tuple{Field<&CellsOptions::rows>{"rows"}};
template <>
inline constexpr auto kFields<ViewCells> = std::tuple{
    Field<&ViewCells::view>{"view"}, Field<&ViewCells::fields>{"fields"}, Field<&ViewCells::options>{"options"}};
template <>
inline constexpr auto kFields<QueryView> =
    std::tuple{Field<&QueryView::view>{"view"}, Field<&QueryView::options>{"options"}};

// accepting.hpp
template <>
inline constexpr const char* kHandle<Acceptance> = "Acceptance";
template <>
inline constexpr auto kFields<CompileAcceptance> =
    std::tuple{Field<&CompileAcceptance::signature>{"signature"}, Field<&CompileAcceptance::signers>{"signers"},
               Field<&CompileAcceptance::revision>{"revision"}, Field<&CompileAcceptance::max_age>{"maxAge"},
               Field<&CompileAcceptance::now>{"now"}};
template <>
inline constexpr auto kFields<AcceptOptions> =
    std::tuple{Field<&AcceptOptions::secrets>{"secrets"}, Field<&AcceptOptions::acceptance>{"acceptance"}};
template <>
inline constexpr auto kFields<AcceptResult> =
    std::tuple{Field<&AcceptResult::result>{"result"}, Field<&AcceptResult::consistent>{"consistent"},
               Field<&AcceptResult::options>{"options"}};
template <>
inline constexpr auto kFields<ShowSigners> = std::tuple{Field<&ShowSigners::source>{"source"}};

// catalogs.hpp
template <>
inline constexpr auto kFields<NamedInput> =
    std::tuple{Field<&NamedInput::name>{"name"}, Field<&NamedInput::bytes>{"content"}};
template <>
inline constexpr auto kFields<CompileCatalog> =
    std::tuple{Field<&CompileCatalog::source>{"source"}, Field<&CompileCatalog::schemas>{"schemas"}};
template <>
inline constexpr std::tuple<> kFields<BundledCatalog>;
template <>
inline constexpr auto kFields<ShowCatalog> = std::tuple{Field<&ShowCatalog::catalog>{"catalog"}};
template <>
inline constexpr auto kFields<OperationOf> =
    std::tuple{Field<&OperationOf::catalog>{"catalog"}, Field<&OperationOf::result>{"result"}};
template <>
inline constexpr auto kFields<Definition> =
    std::tuple{Field<&Definition::schema>{"schema"}, Field<&Definition::catalog>{"catalog"}};
template <>
inline constexpr auto kFields<DiffOptions> = std::tuple{Field<&DiffOptions::checks>{"checks"}};
template <>
inline constexpr auto kFields<Diff> =
    std::tuple{Field<&Diff::before>{"before"}, Field<&Diff::after>{"after"}, Field<&Diff::options>{"options"}};
template <>
inline constexpr auto kFields<TypesOptions> = std::tuple{Field<&TypesOptions::name>{"name"}};
template <>
inline constexpr auto kFields<WriteTypes> =
    std::tuple{Field<&WriteTypes::definition>{"definition"}, Field<&WriteTypes::options>{"options"}};
template <>
inline constexpr auto kFields<ExportJsonSchema> = std::tuple{Field<&ExportJsonSchema::definition>{"definition"}};
template <>
inline constexpr auto kFields<ConvertSchema> = std::tuple{Field<&ConvertSchema::source>{"source"}};
template <>
inline constexpr auto kFields<OpenProject> = std::tuple{Field<&OpenProject::files>{"files"}};
template <>
inline constexpr auto kFields<LintOptions> =
    std::tuple{Field<&LintOptions::catalog>{"catalog"}, Field<&LintOptions::operation>{"operation"},
               Field<&LintOptions::playbook>{"playbook"}, Field<&LintOptions::checks>{"checks"}};
template <>
inline constexpr auto kFields<LintProject> =
    std::tuple{Field<&LintProject::project>{"project"}, Field<&LintProject::options>{"options"}};

// operations.hpp
template <>
inline constexpr std::tuple<> kFields<ShowCapabilities>;
template <>
inline constexpr auto kFields<NormalizeOptions> =
    std::tuple{Field<&NormalizeOptions::secrets>{"secrets"}, Field<&NormalizeOptions::plan>{"plan"}};
template <>
inline constexpr auto kFields<Normalize> =
    std::tuple{Field<&Normalize::schema_name>{"schemaName"}, Field<&Normalize::module_output>{"moduleOutput"},
               Field<&Normalize::options>{"options"}};
template <>
inline constexpr auto kFields<AuditResult> = std::tuple{Field<&AuditResult::result>{"result"}};
template <>
inline constexpr auto kFields<AuditOptions> = std::tuple{Field<&AuditOptions::check_mode>{"checkMode"}};
template <>
inline constexpr auto kFields<AuditReport> =
    std::tuple{Field<&AuditReport::schema_name>{"schemaName"}, Field<&AuditReport::data>{"data"},
               Field<&AuditReport::options>{"options"}};
template <>
inline constexpr auto kFields<VerifyAndAudit> =
    std::tuple{Field<&VerifyAndAudit::contract>{"contract"}, Field<&VerifyAndAudit::result>{"result"},
               Field<&VerifyAndAudit::options>{"options"}};

// admission.hpp
template <>
inline constexpr auto kFields<ParseTime> = std::tuple{Field<&ParseTime::text>{"text"}};
template <>
inline constexpr auto kFields<IntakeOptions> = std::tuple{Field<&IntakeOptions::contract>{"contract"},
                                                          Field<&IntakeOptions::schema>{"schema"},
                                                          Field<&IntakeOptions::catalog>{"catalog"},
                                                          Field<&IntakeOptions::operation>{"operation"},
                                                          Field<&IntakeOptions::secrets>{"secrets"},
                                                          Field<&IntakeOptions::exit_code>{"exitCode"},
                                                          Field<&IntakeOptions::meta>{"meta"},
                                                          Field<&IntakeOptions::time>{"time"},
                                                          Field<&IntakeOptions::result_version>{"resultVersion"},
                                                          Field<&IntakeOptions::last>{"last"},
                                                          Field<&IntakeOptions::acceptance>{"acceptance"}};
template <>
inline constexpr auto kFields<OpenIntake> =
    std::tuple{Field<&OpenIntake::names>{"names"}, Field<&OpenIntake::options>{"options"}};
template <>
inline constexpr auto kFields<NextInput> = std::tuple{Field<&NextInput::intake>{"intake"}};
template <>
inline constexpr auto kFields<FeedInput> =
    std::tuple{Field<&FeedInput::intake>{"intake"}, Field<&FeedInput::bytes>{"bytes"}};
template <>
inline constexpr auto kFields<FailInput> =
    std::tuple{Field<&FailInput::intake>{"intake"}, Field<&FailInput::reason>{"reason"}};
template <>
inline constexpr auto kFields<FinishIntake> = std::tuple{Field<&FinishIntake::intake>{"intake"}};
template <>
inline constexpr auto kFields<ShowAdmission> =
    std::tuple{Field<&ShowAdmission::admission>{"admission"}, Field<&ShowAdmission::with_data>{"withData"}};
template <>
inline constexpr auto kFields<CopyAdmission> = std::tuple{Field<&CopyAdmission::admission>{"admission"}};
template <>
inline constexpr auto kFields<RunPlace> =
    std::tuple{Field<&RunPlace::admission>{"admission"}, Field<&RunPlace::index>{"index"}};
template <>
inline constexpr auto kFields<PickRuns> = std::tuple{Field<&PickRuns::runs>{"runs"}};
template <>
inline constexpr auto kFields<ViewRun> = std::tuple{Field<&ViewRun::run>{"run"}};
template <>
inline constexpr auto kFields<AuditRun> = std::tuple{Field<&AuditRun::run>{"run"}};
template <>
inline constexpr auto kFields<ImportRuns> = std::tuple{Field<&ImportRuns::admission>{"admission"}};
template <>
inline constexpr auto kFields<TakeResult> = std::tuple{Field<&TakeResult::queue>{"queue"}};
template <>
inline constexpr auto kFields<ReadStored> =
    std::tuple{Field<&ReadStored::result>{"result"}, Field<&ReadStored::options>{"options"}};
template <>
inline constexpr auto kFields<Reconcile> =
    std::tuple{Field<&Reconcile::recording>{"recording"}, Field<&Reconcile::options>{"options"}};

// fleets.hpp
template <>
inline constexpr auto kFields<VerifyResults> =
    std::tuple{Field<&VerifyResults::results>{"results"}, Field<&VerifyResults::options>{"options"},
               Field<&VerifyResults::audit>{"audit"}};
template <>
inline constexpr auto kFields<FleetOptions> = std::tuple{Field<&FleetOptions::later_wins>{"laterWins"}};
template <>
inline constexpr auto kFields<OpenFleet> =
    std::tuple{Field<&OpenFleet::admission>{"admission"}, Field<&OpenFleet::options>{"options"}};
template <>
inline constexpr auto kFields<ListColumns> = std::tuple{Field<&ListColumns::admission>{"admission"}};
template <>
inline constexpr auto kFields<TriageOptions> = std::tuple{Field<&TriageOptions::allow>{"allow"},
                                                          Field<&TriageOptions::expect>{"expect"},
                                                          Field<&TriageOptions::expect_hosts>{"expectHosts"},
                                                          Field<&TriageOptions::by>{"by"},
                                                          Field<&TriageOptions::checks>{"checks"},
                                                          Field<&TriageOptions::fail_if>{"failIf"},
                                                          Field<&TriageOptions::rows>{"rows"}};
template <>
inline constexpr auto kFields<Query> =
    std::tuple{Field<&Query::rows>{"rows"}, Field<&Query::where>{"where"},           Field<&Query::select>{"select"},
               Field<&Query::sort>{"sort"}, Field<&Query::descending>{"descending"}, Field<&Query::limit>{"limit"}};
template <>
inline constexpr auto kFields<QueryFleet> =
    std::tuple{Field<&QueryFleet::fleet>{"fleet"}, Field<&QueryFleet::options>{"options"}};
template <>
inline constexpr auto kFields<ListNames> =
    std::tuple{Field<&ListNames::fleet>{"fleet"}, Field<&ListNames::options>{"options"}};
template <>
inline constexpr auto kFields<TriageFleet> =
    std::tuple{Field<&TriageFleet::fleet>{"fleet"}, Field<&TriageFleet::options>{"options"}};
template <>
inline constexpr auto kFields<SelectHosts> =
    std::tuple{Field<&SelectHosts::fleet>{"fleet"}, Field<&SelectHosts::words>{"words"}};
template <>
inline constexpr auto kFields<LimitList> = std::tuple{Field<&LimitList::hosts>{"hosts"}};
template <>
inline constexpr auto kFields<RunId> = std::tuple{Field<&RunId::bytes>{"bytes"}};
template <>
inline constexpr auto kFields<CompareFleets> =
    std::tuple{Field<&CompareFleets::before>{"before"}, Field<&CompareFleets::after>{"after"}};
template <>
inline constexpr auto kFields<ReportOptions> =
    std::tuple{Field<&ReportOptions::format>{"format"}, Field<&ReportOptions::schema>{"schema"},
               Field<&ReportOptions::hosts>{"hosts"},   Field<&ReportOptions::rows>{"rows"},
               Field<&ReportOptions::checks>{"checks"}, Field<&ReportOptions::fail_if>{"failIf"},
               Field<&ReportOptions::select>{"select"}};
template <>
inline constexpr auto kFields<WriteReport> =
    std::tuple{Field<&WriteReport::fleet>{"fleet"}, Field<&WriteReport::options>{"options"}};

// collecting.hpp
template <>
inline constexpr auto kFields<CollectorOptions> = std::tuple{Field<&CollectorOptions::operation>{"operation"},
                                                             Field<&CollectorOptions::revision>{"revision"},
                                                             Field<&CollectorOptions::plays>{"plays"},
                                                             Field<&CollectorOptions::targets>{"targets"},
                                                             Field<&CollectorOptions::check_mode>{"checkMode"},
                                                             Field<&CollectorOptions::meta>{"meta"},
                                                             Field<&CollectorOptions::secrets>{"secrets"},
                                                             Field<&CollectorOptions::started_at>{"startedAt"},
                                                             Field<&CollectorOptions::result_version>{"resultVersion"}};
template <>
inline constexpr auto kFields<OpenCollector> =
    std::tuple{Field<&OpenCollector::contract>{"contract"}, Field<&OpenCollector::options>{"options"}};
template <>
inline constexpr auto kFields<FeedCollector> =
    std::tuple{Field<&FeedCollector::collector>{"collector"}, Field<&FeedCollector::bytes>{"bytes"}};
template <>
inline constexpr auto kFields<RunEnding> =
    std::tuple{Field<&RunEnding::exit_code>{"exitCode"}, Field<&RunEnding::cancelled>{"cancelled"},
               Field<&RunEnding::finished_at>{"finishedAt"}, Field<&RunEnding::error_output>{"errorOutput"}};
template <>
inline constexpr auto kFields<FinishCollector> =
    std::tuple{Field<&FinishCollector::collector>{"collector"}, Field<&FinishCollector::options>{"options"}};

inline constexpr auto kCheckingCalls = std::tuple{
    Call<CompileSecrets>{"compileSecrets"},
    Call<CompileAcceptance>{"compileAcceptance"},
    Call<AcceptResult>{"acceptResult"},
    Call<ShowSchema>{"showSchema"},
    Call<SchemaDigest>{"schemaDigest"},
    Call<SchemaWarnings>{"schemaWarnings"},
    Call<ShowContract>{"showContract"},
    Call<ContractSchema>{"contractSchema"},
    Call<Validate>{"validate"},
    Call<VerifyBySchema>{"verifyBySchema"},
    Call<VerifyByContract>{"verifyByContract"},
    Call<ReadByContract>{"readByContract"},
    Call<CheckExpected>{"checkExpected"},
    Call<ChooseContract>{"chooseContract"},
    Call<OpenResult>{"openResult"},
    Call<ShowView>{"showView"},
    Call<ViewEntries>{"viewEntries"},
    Call<ViewEntry>{"viewEntry"},
    Call<ViewColumn>{"viewColumn"},
    Call<ViewCells>{"viewCells"},
    Call<QueryView>{"queryView"},
};

/// What it takes to verify and read. These reach no YAML parser, importer or bundled report.
inline constexpr auto kVerifyingCalls = std::tuple_cat(
    kCheckingCalls, std::tuple{Call<CompileJsonSchema>{"compileSchema"}, Call<CompileJsonContract>{"compileContract"}});

inline constexpr auto kCalls = std::tuple_cat(kCheckingCalls, std::tuple{
                                                                  Call<CompileSchema>{"compileSchema"},
                                                                  Call<CompileContract>{"compileContract"},
                                                                  Call<CompileCatalog>{"compileCatalog"},
                                                                  Call<BundledCatalog>{"bundledCatalog"},
                                                                  Call<ShowCatalog>{"showCatalog"},
                                                                  Call<OperationOf>{"operationOf"},
                                                                  Call<Diff>{"diff"},
                                                                  Call<WriteTypes>{"writeTypes"},
                                                                  Call<ExportJsonSchema>{"exportJsonSchema"},
                                                                  Call<ConvertSchema>{"convertSchema"},
                                                                  Call<OpenProject>{"openProject"},
                                                                  Call<LintProject>{"lint"},
                                                                  Call<ShowCapabilities>{"capabilities"},
                                                                  Call<Normalize>{"normalize"},
                                                                  Call<AuditResult>{"auditResult"},
                                                                  Call<AuditReport>{"auditReport"},
                                                                  Call<VerifyAndAudit>{"verifyAndAudit"},
                                                                  Call<ParseTime>{"parseTime"},
                                                                  Call<ShowSigners>{"showSigners"},
                                                                  Call<OpenIntake>{"openIntake"},
                                                                  Call<NextInput>{"nextInput"},
                                                                  Call<FeedInput>{"feedInput"},
                                                                  Call<FailInput>{"failInput"},
                                                                  Call<FinishIntake>{"finishIntake"},
                                                                  Call<ShowAdmission>{"showAdmission"},
                                                                  Call<CopyAdmission>{"copyAdmission"},
                                                                  Call<PickRuns>{"pickRuns"},
                                                                  Call<ViewRun>{"viewRun"},
                                                                  Call<AuditRun>{"auditRun"},
                                                                  Call<ImportRuns>{"importRuns"},
                                                                  Call<TakeResult>{"takeResult"},
                                                                  Call<ReadStored>{"readStored"},
                                                                  Call<Reconcile>{"reconcile"},
                                                                  Call<VerifyResults>{"verifyResults"},
                                                                  Call<OpenFleet>{"openFleet"},
                                                                  Call<ListColumns>{"columns"},
                                                                  Call<TriageFleet>{"triage"},
                                                                  Call<QueryFleet>{"query"},
                                                                  Call<ListNames>{"expressionNames"},
                                                                  Call<SelectHosts>{"selectHosts"},
                                                                  Call<LimitList>{"limitList"},
                                                                  Call<RunId>{"runId"},
                                                                  Call<CompareFleets>{"compare"},
                                                                  Call<WriteReport>{"report"},
                                                                  Call<OpenCollector>{"openCollector"},
                                                                  Call<FeedCollector>{"feedCollector"},
                                                                  Call<FinishCollector>{"finishCollector"},
                                                              });

}  // namespace playproof::api
