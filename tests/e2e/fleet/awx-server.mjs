// A stand-in for AWX on the loopback interface, written from its source: it is not the real thing.
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";

/** A runner event as AWX lists it. */
const listed = (job, { runner_ident, pid, ...event }) => ({
  id: job * 100_000 + event.counter,
  type: "job_event",
  job,
  host_name: event.event_data?.host ?? "",
  event_data: {},
  ...event,
});

function paged(rows, url) {
  const size = Math.min(Number(url.searchParams.get("page_size") ?? 25), 200);
  const page = Number(url.searchParams.get("page") ?? 1);
  const following = new URL(url);
  following.searchParams.set("page", page + 1);
  const next = page * size < rows.length ? following.pathname + following.search : null;
  return { count: rows.length, next, previous: null, results: rows.slice((page - 1) * size, page * size) };
}

function answer({ jobs = {}, workflows = {}, prefix = "/api/v2/" }, url) {
  if (!url.pathname.startsWith(prefix)) return undefined;
  const [kind, id, list] = url.pathname.slice(prefix.length).split("/");
  const { events, nodes, ...details } = { jobs, workflow_jobs: workflows }[kind]?.[id] ?? {};
  if (!events && !nodes) return undefined;
  if (list === "workflow_nodes")
    return paged(
      nodes.map((job) => ({ job })),
      url,
    );
  if (list === "job_events") {
    const rows = events.filter(({ counter }) => counter > Number(url.searchParams.get("counter__gt") ?? 0));
    // The default order has ties, so a client must not rely on it.
    const ordered = url.searchParams.get("order_by") === "counter" ? rows : rows.toReversed();
    return paged(
      ordered.map((event) => listed(Number(id), event)),
      url,
    );
  }
  const common = { id: Number(id), status: "successful" };
  if (nodes) return { ...common, type: "workflow_job", is_sliced_job: true, ...details };
  return { ...common, type: "job", job_type: "run", event_processing_finished: true, job_slice_count: 1, ...details };
}

/**
 * Serves `site`, which may change meanwhile, until the test ends. `site.intercept(request, body)` may give
 * `[status, headers, body]` in place of the answer. Resolves to `{ url, requests }`.
 */
export async function serve(context, site) {
  const requests = [];
  const handle = (incoming, response) => {
    const url = new URL(incoming.url, "http://localhost");
    const request = { method: incoming.method, url, authorization: incoming.headers.authorization, at: Date.now() };
    requests.push(request);
    const found = answer(site, url);
    const denied = site.authorization !== undefined && site.authorization !== request.authorization;
    const usual = denied ? [401, {}, { detail: request.authorization }] : [found ? 200 : 404, {}, found ?? {}];
    const [status, headers, body = {}] = site.intercept?.(request, found) ?? usual;
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
  };
  const server = site.tls ? createSecureServer(site.tls, handle) : createServer(handle);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  context.after(() => server.close());
  return { url: `${site.tls ? "https" : "http"}://127.0.0.1:${server.address().port}`, requests };
}
