// UTF-8 bytes to a verdict in Node: `contract.verify` against Ajv and ata-validator.
import Ajv from "ajv";
import { Validator } from "ata-validator";
import { load } from "playproof";
import { contenders } from "./support/against-ajv.mjs";
import { contests, layouts } from "./support/contests.mjs";
import { printHeading, printRow, race } from "./support/race.mjs";

const pp = await load();
const decoder = new TextDecoder();
const all = contests();

function ata({ peerSchema, inputs }) {
  const validator = new Validator(peerSchema);
  const ways = {
    ataBytes: (bytes) => validator.isValid(bytes),
    ataText: (bytes) => validator.isValidJSON(decoder.decode(bytes)),
  };
  // Its fast path starts after 64 calls.
  for (let call = 0; call < 70; call++) for (const accepts of Object.values(ways)) accepts(inputs[call % 2]);
  return ways;
}

printHeading("How many times faster playproof is, in Node");
for (const [version, title, floor] of [
  ["1.0", "in format 1.0", 8],
  ["1.1", "in format 1.1", 8],
  [null, "on bare reports", 8],
]) {
  const measured = contests({ version }).map((contest) => race(contenders(pp, contest), contest));
  printRow(
    `than TextDecoder + JSON.parse + Ajv, ${title}`,
    measured.map((time) => time.ajv / time.playproof),
    floor,
  );
}

const times = all.map((contest) => race({ playproof: contenders(pp, contest).playproof, ...ata(contest) }, contest));
printRow(
  "than the faster way to call ata-validator",
  times.map((time) => Math.min(time.ataBytes, time.ataText) / time.playproof),
  4,
);

for (const [name, layout] of Object.entries(layouts).slice(1)) {
  const laidOut = contests({ layout }).map((contest) => race(contenders(pp, contest), contest, { rounds: 7 }));
  printRow(
    `than Ajv, on ${name} input`,
    laidOut.map((time) => time.ajv / time.playproof),
    4,
  );
}

const otherJobs = all.map((contest) => {
  const { playproof, ajv } = contenders(pp, contest);
  const validate = new Ajv({ allowUnionTypes: true }).compile(contest.peerSchema);
  const parsed = new Map(
    [...contest.inputs, contest.faulty].map((bytes) => [bytes, JSON.parse(decoder.decode(bytes))]),
  );
  const jobs = {
    ajv,
    read: (bytes) => playproof(bytes) && JSON.parse(decoder.decode(bytes)) !== null,
    ajvObject: (bytes) => validate(parsed.get(bytes)),
    object: (bytes) => playproof(parsed.get(bytes)),
  };
  return race(jobs, contest, { rounds: 7 });
});
printRow(
  "than Ajv, verifying and then parsing",
  otherJobs.map((time) => time.ajv / time.read),
);
printRow(
  "than Ajv, on an object that is already parsed",
  otherJobs.map((time) => time.ajvObject / time.object),
);

const speeds = times.map((time, index) => Math.round(all[index].inputs[0].length / time.playproof / 1000));
console.log(`playproof read ${speeds.join(" / ")} MB/s`);
