const { load } = require("playproof");

Promise.all([load(), import("./job.js")]).then(([pp, { job }]) => console.log(job(pp)));
