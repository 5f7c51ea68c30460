#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "operations/reports.hpp"

namespace playproof::operations {
namespace {

using Bytes = std::optional<std::int64_t>;

struct Filesystem {
  std::string_view device;
  std::string_view type;
  Bytes total;
  Bytes used;
  Bytes available;
};

using Filesystems = std::map<std::string, Filesystem>;

/// Memory, kernel interfaces and read-only images, which never fill up in a way that an operator can mend.
constexpr std::string_view kNotOperational = "tmpfs devtmpfs ramfs rootfs efivarfs squashfs iso9660 udf autofs nsfs";

/// For a source that gives no figure for the space in use.
Filesystem from_free_space(std::string_view device, std::string_view type, Bytes total, Bytes available) {
  return {device, type, total, total && available ? Bytes(*total - *available) : std::nullopt, available};
}

void read_mount_facts(Value mounts, Filesystems& all) {
  for (const Value mount : mounts.children()) {
    all[std::string(mount["mount"].text())] =
        from_free_space(mount["device"].text(), mount["fstype"].text(), mount["size_total"].integer(),
                        mount["size_available"].integer());
  }
}

/// A line of `df -P -T -B1`. Device and mount point may hold spaces, so the four figures are found first.
void read_df_line(std::string_view line, Filesystems& all) {
  const std::vector<std::string_view> words = split(line, " ");
  const auto offset = [&](std::size_t word) { return static_cast<std::size_t>(words[word].data() - line.data()); };
  const auto is_figure = [&](std::size_t word) { return words[word] == "-" || parse_integer(words[word]); };
  for (std::size_t at = 2; at + 4 < words.size(); ++at) {
    const bool is_percentage = words[at + 3] == "-" || words[at + 3].ends_with('%');
    if (!is_figure(at) || !is_figure(at + 1) || !is_figure(at + 2) || !is_percentage) continue;
    all[std::string(line.substr(offset(at + 4)))] = {text::trim(line.substr(0, offset(at - 1))), words[at - 1],
                                                     parse_integer(words[at]), parse_integer(words[at + 1]),
                                                     parse_integer(words[at + 2])};
    return;
  }
}

/// Its drive letter or else a folder that it is mounted on. Recovery and boot partitions have neither.
std::string mount_of_partition(Value partition) {
  const std::string_view letter = partition["drive_letter"].text();
  if (letter.size() == 1 && letter[0] >= 'A') return text::concat({letter, ":\\"});
  for (const std::string_view path : partition["access_paths"].names()) {
    if (!path.starts_with("\\\\")) return std::string(path);
  }
  return {};
}

void read_disk_facts(Value disks, Filesystems& all) {
  for (const Value disk : disks.children()) {
    for (const Value partition : disk["partitions"].children()) {
      for (const Value volume : partition["volumes"].children()) {
        const std::string_view drive_type = volume["drive_type"].text();
        if (drive_type == "Remote" || drive_type == "Network" || drive_type == "CD-ROM") continue;
        all[mount_of_partition(partition)] = from_free_space(
            volume["path"].text(), volume["type"].text(), volume["size"].integer(), volume["size_remaining"].integer());
      }
    }
  }
}

/// Adds the rows of `Win32_Volume` that the disk facts lack, as those of dynamic disks.
void read_volume_rows(Value rows, Filesystems& all) {
  Names known;
  for (const auto& [mount, filesystem] : all) {
    if (!mount.empty()) known.insert(filesystem.device);
  }
  for (const Value row : rows.children()) {
    const std::string_view mount = row["Name"].text();
    // A volume without a letter or folder is named by its device.
    if (mount.starts_with("\\\\") || known.contains(row["DeviceID"].text())) continue;
    all.try_emplace(std::string(mount), from_free_space(row["DeviceID"].text(), row["FileSystem"].text(),
                                                        row["Capacity"].integer(), row["FreeSpace"].integer()));
  }
}

void write_filesystem(std::string_view mount, const Filesystem& filesystem, json::Writer& out) {
  // A locked volume or a mount that timed out gives zeros, and some file systems give more free space than size.
  const std::int64_t total = filesystem.total.value_or(0);
  const auto known = [total](Bytes bytes) -> Bytes {
    return total > 0 && bytes >= 0 && bytes <= total ? bytes : std::nullopt;
  };
  out.begin_object().member("mount", mount);
  write_text(out, "device", filesystem.device);
  write_text(out, "filesystem_type", filesystem.type);
  out.member("total_bytes", known(total)).member("used_bytes", known(filesystem.used));
  out.member("available_bytes", known(filesystem.available)).end_object();
}

}  // namespace

void normalize_filesystems(Input& input, json::Writer& out) {
  input.expect(input["mounts"].is_array() || input["disks"].is_array() || !input["df"]["stdout"].text().empty(),
               "mounts", "the `ansible_mounts` fact, unless `df` or `disks` is given");
  Filesystems all;
  read_mount_facts(input["mounts"], all);
  for (const std::string_view line : text::lines(input["df"]["stdout"].text())) read_df_line(line, all);
  read_disk_facts(input["disks"], all);
  read_volume_rows(input["volumes"]["output"], all);

  const Names selected = input.option_names("only");
  const std::vector<std::string_view> left_out = split(kNotOperational, " ");
  out.key("filesystems").begin_array();
  for (const auto& [mount, filesystem] : all) {
    const bool operational = std::find(left_out.begin(), left_out.end(), filesystem.type) == left_out.end() &&
                             (filesystem.type != "overlay" || mount == "/");
    if (!mount.empty() && (selected.empty() ? operational : selected.contains(mount))) {
      write_filesystem(mount, filesystem, out);
    }
  }
  out.end_array();
}

}  // namespace playproof::operations
