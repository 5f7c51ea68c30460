import { load } from "playproof";
import wasm from "playproof/playproof.wasm";
import { job } from "./job.js";

load({ wasm }).then((pp) => {
  document.querySelector("#page").textContent = job(pp);
});
