import type { Diagnostic } from "playproof";
import type { Progress } from "../data/model";
import type { Session } from "./session";

export type Method = keyof Session;

export interface Request {
  id: number;
  method: Method;
  parameters: unknown[];
}

export type Message = { id: number; answer: unknown } | { id: number; problems: Diagnostic[] } | { progress: Progress };
