#pragma once

/// The whole core library. It touches no file, clock, environment, locale or socket.

#include <playproof/acceptance.hpp>
#include <playproof/api.hpp>
#include <playproof/authoring.hpp>
#include <playproof/catalog.hpp>
#include <playproof/collector.hpp>
#include <playproof/columns.hpp>
#include <playproof/compare.hpp>
#include <playproof/contract.hpp>
#include <playproof/drafting.hpp>
#include <playproof/duration.hpp>
#include <playproof/evolution.hpp>
#include <playproof/fleet.hpp>
#include <playproof/import.hpp>
#include <playproof/intake.hpp>
#include <playproof/limits.hpp>
#include <playproof/operations.hpp>
#include <playproof/query.hpp>
#include <playproof/report.hpp>
#include <playproof/result_view.hpp>
#include <playproof/retry.hpp>
#include <playproof/run_result.hpp>
#include <playproof/schema.hpp>
#include <playproof/secrets.hpp>
#include <playproof/triage.hpp>
#include <playproof/verify.hpp>
