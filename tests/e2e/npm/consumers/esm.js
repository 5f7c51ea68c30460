import { load } from "playproof";
import { job } from "./job.js";

console.log(job(await load()));
