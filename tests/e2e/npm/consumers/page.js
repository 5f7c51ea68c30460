import { load } from "playproof";
import { job } from "./job.js";

document.querySelector("#page").textContent = job(await load());

new Worker(new URL("./worker.js", import.meta.url), { type: "module" }).onmessage = ({ data }) => {
  document.querySelector("#worker").textContent = data;
};
