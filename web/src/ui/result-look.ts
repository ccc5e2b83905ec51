import { Check, type LucideIcon, Minus, X } from "lucide-preact";
import type { Schema } from "../api/client";
import { isNeutral, succeeded } from "./format";

/** How an attempt's result is shown. The tone serves as a text's class, and as a badge's. */
export function lookOf(result: Schema["Result"]): { tone: "good" | "muted" | "bad"; Icon: LucideIcon } {
  if (succeeded(result)) return { tone: "good", Icon: Check };
  return isNeutral(result) ? { tone: "muted", Icon: Minus } : { tone: "bad", Icon: X };
}
