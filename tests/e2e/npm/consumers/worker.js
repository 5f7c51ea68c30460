import { load } from "playproof";
import { job } from "./job.js";

load().then((pp) => postMessage(job(pp)));
