import { resultContract, resultText } from "./fixtures.js";

/** The main job, which every way of loading the package must be able to do. */
export function job(pp) {
  const contract = pp.contract(resultContract);
  const { web1, web2 } = contract.read(resultText).result.operation_result.hosts;
  const tampered = contract.verify(resultText.replace('"web"', '"mail"')).consistent ? "accepted" : "refused";
  return `web1 has ${web1.data.cpu_count} CPUs; web2 is ${web2.status}; a tampered copy is ${tampered}`;
}
