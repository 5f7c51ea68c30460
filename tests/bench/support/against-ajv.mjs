// The contest that Node and Chromium share.
import Ajv from "ajv";
import { secrets } from "./secrets.mjs";

export function contenders(pp, { contract, peerSchema }) {
  const compiled = pp.contract(contract);
  const validate = new Ajv({ allowUnionTypes: true }).compile(peerSchema);
  const decoder = new TextDecoder();
  return {
    playproof: (bytes) => compiled.verify(bytes, { secrets }).consistent,
    ajv: (bytes) => validate(JSON.parse(decoder.decode(bytes))),
  };
}
