// The signers that the user asked this browser to remember.
import { store, stored } from "./storage";

export const rememberedSigners = (): string | null => stored("signers") || null;

/** Null forgets them. False when the browser keeps nothing. */
export const rememberSigners = (text: string | null): boolean => store("signers", text ?? "");
