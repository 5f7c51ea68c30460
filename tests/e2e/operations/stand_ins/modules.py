"""Stand-ins for the modules that cannot run on the test machine. Each returns the shape that the real one documents."""

from __future__ import annotations

import base64
from pathlib import Path
from typing import Any

Data = dict[str, Any]


def failure(message: str) -> Data:
    return {"failed": True, "msg": message}


def setup(host: Data, _: Data) -> Data:
    family = host["family"]
    linux = family not in ("Windows", "FreeBSD")
    facts = {
        "os_family": family,
        "system": "Linux" if linux else family,
        "distribution": family,
        "distribution_version": "9.4",
        "service_mgr": "systemd" if linux else "other",
        "pkg_mgr": "dnf",
        "date_time": {"iso8601_basic_short": "20260102T030405"},
    }
    return {"ansible_facts": {f"ansible_{name}": value for name, value in facts.items()}}


def restart(host: Data) -> None:
    host["boots"] = host.get("boots", 0) + 1
    host["reboot_pending"] = host.get("stays_pending", False)
    host["kernels"] = []


def win_reboot(host: Data, _: Data) -> Data:
    if host.get("reboot_fails"):
        return {**failure("Timed out waiting for RAW-TEXT"), "rebooted": True, "elapsed": 600}
    restart(host)
    return {"changed": True, "rebooted": True, "elapsed": 23.2}


def win_reg_stat(host: Data, args: Data) -> Data:
    if host.get("registry_fails"):
        return failure("RAW-TEXT")
    return {"exists": bool(host.get("reboot_pending")) and args["path"].endswith("RebootRequired")}


def win_updates(host: Data, args: Data) -> Data:
    installs = args["state"] == "installed" and not host["check_mode"]
    wave = host["waves"].pop(0) if installs else host.get("search", {})
    host["lost"] = wave.get("loses_host", False)
    host["reboot_pending"] = host.get("reboot_pending") or wave.get("reboot", False)
    updates = {}
    for name, outcome in wave.get("updates", {}).items():
        record = {"id": name, "title": f"Update {name}", "kb": ["5000001"], "categories": ["Security Updates"]}
        record.update(downloaded=installs, installed=outcome is True)
        if not isinstance(outcome, bool):
            record.update(failure_hresult_code=outcome, failure_msg="RAW-TEXT")
        updates[name] = record
    installed = sum(record["installed"] for record in updates.values())
    failed = sum("failure_msg" in record for record in updates.values())
    return {
        "changed": installed > 0,
        "reboot_required": bool(host["reboot_pending"]),
        "rebooted": False,
        "updates": updates,
        "filtered_updates": {},
        "found_update_count": len(updates),
        "installed_update_count": wave.get("installed_count", installed),
        "failed_update_count": failed,
        **({**failure("RAW-TEXT"), "exception": "RAW-TEXT"} if failed or wave.get("fails") else {}),
        **({"unreachable": True, "msg": "RAW-TEXT"} if host["lost"] else {}),
    }


def observe_services(host: Data) -> list[Data] | None:
    host["queries"] = host.get("queries", 0) + 1
    if host["queries"] == 1:
        return list(host["services"])
    if host.get("second_query_fails"):
        return None
    later = [{**service, "state": service.get("later", service["state"])} for service in host["services"]]
    return [service for service in later if service["state"] != "gone"]


def win_service_info(host: Data, _: Data) -> Data:
    services = observe_services(host)
    if services is None:
        return failure("RAW-TEXT")
    documented = ("name", "state", "start_mode", "win32_exitcode")
    rows = [{key: service[key] for key in documented if key in service} for service in services]
    return {"exists": bool(rows), "services": [{"path": "RAW-TEXT", **row} for row in rows]}


def win_service(host: Data, args: Data) -> Data:
    service = next(service for service in host["services"] if service["name"] == args["name"])
    if "error" in service:
        return failure(service["error"])
    service.setdefault("later", "started" if host["family"] == "Windows" else "active")
    return {"changed": True}


systemd = win_service


def service_facts(host: Data, _: Data) -> Data:
    return {"ansible_facts": {"services": {row["name"]: {"source": "systemd", **row} for row in host["services"]}}}


def package_facts(host: Data, _: Data) -> Data:
    packages: Data = {}
    for name, epoch, version, release, arch in host["packages"]:
        row = {"name": name, "epoch": epoch, "version": version, "release": release, "arch": arch, "source": "rpm"}
        packages.setdefault(name, []).append(row)
    return {"ansible_facts": {"packages": packages}}


def dnf(host: Data, _: Data) -> Data:
    if not host["check_mode"]:
        host.update(host.get("transaction", {}))
    return failure("RAW-TEXT") if host.get("transaction_fails") else {"changed": "transaction" in host}


apt = dnf


def run_program(host: Data, program: str, arguments: list[str]) -> tuple[int, str]:
    if program == "dnf" and arguments == ["needs-restarting", "-r"] and host.get("needs_restarting", True):
        return (1, "Reboot is required to fully utilize these updates.") if host.get("reboot_pending") else (0, "")
    if program == "rpm":
        return 0, "".join(f"kernel-{kernel}   Fri 02 Jan 2026\n" for kernel in [*host.get("kernels", []), "5.14.0-1"])
    if program == "uname":
        return 0, "5.14.0-1"
    if program == "dpkg-query":
        return 0, "".join(f"installed {row[0]} {row[2]} {row[4]}\n" for row in host["packages"])
    if program == "apt-get" and "update" in arguments:
        return (100 if host.get("refresh_fails") else 0), ""
    if program == "apt-get":
        return (100 if dnf(host, {}).get("failed") else 0), "Unpacking RAW-TEXT"
    if program == "systemctl" and (services := observe_services(host)) is not None:
        unit = "Type={type}\nId={name}\nActiveState={state}\nUnitFileState={enabled}\nConditionResult=yes\n"
        return 0, "\n".join(unit.format_map({"type": "simple", "enabled": "enabled", **row}) for row in services)
    if program == "wevtutil.exe":
        return (0 if arguments[1] in host["channels"] else 15007), ""
    return 2, ""


def command(host: Data, args: Data) -> Data:
    if host["check_mode"]:
        return {"skipped": True}
    code, output = run_program(host, args["argv"][0], args["argv"][1:])
    return {"changed": True, "rc": code, "stdout": output, "stderr": "", **(failure("RAW-TEXT") if code else {})}


win_command = command


def stat(host: Data, _: Data) -> Data:
    return {"stat": {"exists": bool(host.get("reboot_pending"))}}


def find(*_: Data) -> Data:
    """The `reboot` action looks for the shutdown program."""
    return {"files": [{"path": "/sbin/shutdown"}]}


def win_disk_facts(host: Data, _: Data) -> Data:
    return {"ansible_facts": {"ansible_disks": host["disks"]}}


def win_stat(host: Data, args: Data) -> Data:
    content = host["files"].get(args["path"])
    if content is None:
        return {"stat": {"exists": False}}
    return {"stat": {"exists": True, "isreg": True, "islnk": False, "nlink": 1, "size": len(content.encode())}}


def slurp(host: Data, args: Data) -> Data:
    content = base64.b64encode(host["files"][args["src"]].encode()).decode()
    return {"content": content, "encoding": "base64"}


def win_file(host: Data, args: Data) -> Data:
    if args["path"] in host.get("locked", []):
        return failure("RAW-TEXT")
    if args["state"] == "absent" and not host["check_mode"]:
        del host["files"][args["path"]]
    return {"changed": True}


def win_copy(host: Data, args: Data) -> Data:
    content = args["content"] if "content" in args else Path(args["src"]).read_text()
    changed = host["files"].get(args["dest"]) != content
    if not host["check_mode"]:
        host["files"][args["dest"]] = content
    return {"changed": changed, "dest": args["dest"]}


def win_package(host: Data, args: Data) -> Data:
    return {**dnf(host, args), "reboot_required": False}


def win_powershell(host: Data, args: Data) -> Data:
    return {"output": host["volumes" if "Win32_Volume" in args["script"] else "programs"], "error": []}
