// Shows the latest run of examples/demo, as examples/server gives it. The page takes nothing on trust:
// `contract.read` checks the result in WebAssembly before any of it is shown.
import { load, type RunResult } from "playproof";
import { type ReactNode, useActionState } from "react";
import { createRoot } from "react-dom/client";

/** `playproof schema types` writes such a type from a schema. */
interface MachineFacts {
  distribution: string;
  kernel: string;
  architecture: string;
  cpu_count: number | null;
  memory_mb: number | null;
}

async function fetchResult(token: string): Promise<RunResult<MachineFacts>> {
  const get = async (path: string) => {
    const response = await fetch(path, { headers: { authorization: `Bearer ${token}` } });
    if (!response.ok) throw new Error((await response.json()).diagnostics[0].help);
    return response;
  };
  const [pp, prepared, result] = await Promise.all([
    load(),
    get("/operations/machine_facts").then((response) => response.json()),
    get("/operations/machine_facts/result").then((response) => response.text()),
  ]);
  const read = pp.contract(prepared.result_contract).read<MachineFacts>(result);
  if (!read.ok) throw new Error(`The result breaks its contract. ${read.diagnostics[0]?.help}`);
  return read.result;
}

function Hosts({ result }: { result: RunResult<MachineFacts> }) {
  return (
    <table>
      <caption>Run {result.status}</caption>
      <thead>
        <tr>
          <th>Host</th>
          <th>Outcome</th>
          <th>Report</th>
        </tr>
      </thead>
      <tbody>
        {Object.entries(result.operation_result?.hosts ?? {}).map(([host, entry]) => (
          <tr key={host}>
            <th scope="row">{host}</th>
            <td>{result.targets.hosts[host]?.outcome}</td>
            {/* The types give `data` only where the report is available. */}
            <td>
              {entry.status === "available"
                ? `${entry.data.distribution}, kernel ${entry.data.kernel}`
                : `${entry.status}: ${entry.error.message}`}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

async function answer(_previous: ReactNode, form: FormData): Promise<ReactNode> {
  try {
    return <Hosts result={await fetchResult(String(form.get("token")))} />;
  } catch (error) {
    return <p role="alert">{error instanceof Error ? error.message : String(error)}</p>;
  }
}

function App() {
  const [shown, submit, pending] = useActionState(answer, null);
  return (
    <>
      <h1>Machine facts</h1>
      <form action={submit}>
        <label>
          Token <input name="token" type="password" required />
        </label>
        <button type="submit" disabled={pending}>
          Show the latest run
        </button>
      </form>
      {shown}
    </>
  );
}

createRoot(document.getElementById("root") as HTMLElement).render(<App />);
