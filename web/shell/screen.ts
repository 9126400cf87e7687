/** What a screen is, and what it is opened with. */
import type { TemplateResult } from "lit-html";
import type { PackInfo } from "../engine/types.ts";

export interface Screen {
  title: string;
  /** Whose colours it wears. */
  pack?: PackInfo;
  draw(): TemplateResult;
}

export interface Visit {
  asked: URLSearchParams;
  /** Aborted when the player leaves, which may be before the screen is ready. */
  signal: AbortSignal;
  /** Show something while the screen itself is being made ready. */
  meanwhile(screen: Screen): void;
  /** Open another address in place of this one. */
  instead(address: string): Promise<Screen>;
}
