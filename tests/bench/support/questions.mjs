/**
 * What is asked of each workload: how many hosts fill a page, a column to add up, and a condition that few rows meet,
 * each also as JavaScript and the condition as jq. `rowsOf` gives the rows of a report.
 */
export const questions = {
  small: {
    page: 50,
    rowsOf: (report) => [report],
    column: "is_dc",
    numberOf: (row) => Number(row.is_dc),
    where: "is_dc and is_dhcp_server",
    select: "is_hyperv_host",
    meets: (row) => row.is_dc && row.is_dhcp_server,
    jq: "select(.is_dc and .is_dhcp_server)",
  },
  medium: {
    page: 50,
    rows: "filesystems",
    rowsOf: (report) => report.filesystems,
    column: "used_bytes",
    numberOf: (row) => row.used_bytes ?? 0,
    where: "used_percent > 95",
    select: "mount",
    meets: (row) => row.used_percent > 95,
    jq: ".filesystems[]? | select(.used_percent > 95)",
  },
  large: {
    page: 1,
    rows: "updates",
    rowsOf: (report) => report.updates,
    column: "new_versions | length",
    numberOf: (row) => row.new_versions.length,
    where: "action == 'removed'",
    select: "name",
    meets: (row) => row.action === "removed",
    jq: '.updates[]? | select(.action == "removed")',
  },
};
