// The shapes that the score sheet's modules share.

type Plan = wire.SheetPlan;
type Round = Omit<wire.CountedRound, "doubles"> & { doubles?: [number, number][] };
type Content = Omit<wire.KeptSheet, "names" | "rounds"> & { names: string[]; rounds: Round[] };

/** With the sheet's sign. `raw` is from before doubles or a sale. */
interface Score {
  scores: number[];
  slam?: number;
  raw?: number[];
  isShared?: boolean;
}

/** A round that has been entered, with all that follows from it. */
interface Row extends Score {
  round: Round;
  contract: wire.ContractPlan;
  chooser: number;
  totals: number[];
}

/** A sheet, worked out. */
interface Sheet {
  plan: Plan;
  names: string[];
  first: number;
  rows: Row[];
}

/** A round in the form, as far as it has been filled in. Counts are as they were typed. */
interface Draft {
  contract: string;
  counts: Record<string, string[]>;
  order: number[];
  doubles: [number, number][];
  how: "tricks" | "nulos" | "shared";
  buyer: number | null;
  bid: number;
  /** What stood in its place when it was begun. */
  was: Round | null;
}

/** What this browser stores of one sheet. Later releases must read it. */
interface Kept {
  id: string;
  content: Content;
  plan: Plan;
  /** What the content was before this device last changed it, and the server's version then. */
  saved: { version: number; content: Content } | null;
  /** The request whose answer has not come. */
  sending: Message | null;
  conflict: { version: number; texts: string[]; content: Content } | null;
  /** Why the server will not save it. */
  refusal: string;
  /** The player under whom it was last saved. */
  keeper: string;
  /** By the index of their round. */
  drafts: Record<number, Draft>;
  editing: number | null;
  /** For undoing, the latest last. */
  steps: { index: number; was: Round | null; now: Round }[];
  /** In seconds since 1970. */
  updated: number;
}
