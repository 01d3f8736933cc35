// The parts of the protocol (barbu/protocol) that the page reads, and the shapes that its modules share.

type Phase = "setup" | "choosing" | "playing" | "between" | "finished";

interface ContractInfo {
  contract: string;
  name: string;
  description: string;
  family: string;
  bonus: boolean;
  reversed: boolean;
  needs_trump: boolean;
}
interface SeatInfo {
  name: string;
  player: string | null;
  level: string | null;
  present: boolean;
  stand_in: boolean;
  votes: number;
  text: string;
  avatar: string | null;
  wins: number;
}
interface Spectator {
  name: string;
  player: string;
  asks_for: number | null;
}
interface TableOptions {
  mode: string;
  contracts: number;
  slam: boolean;
  pace: number;
  clock: number;
  gap: number | null;
  public: boolean;
  hints: boolean;
}
interface TableInfo {
  code: string;
  game: number;
  master: string;
  options: TableOptions;
  paused: boolean;
  practice: boolean;
  lesson?: number | null;
  seats: SeatInfo[];
  spectators: Spectator[];
  silenced: string[];
  summary: string;
  advice: string;
  problem: string | null;
  owner: string;
  visitors: { name: string; player: string }[];
  series: string | null;
}
interface You {
  player: string;
  seat: number | null;
  master: boolean;
  stand_in: boolean;
  muted: string[];
  commands: string[];
  to_answer: string[];
}
interface MenuRow {
  contract: ContractInfo;
  on: boolean;
  text: string;
  help: string;
}
interface MenuInfo {
  rows: MenuRow[];
  list: string;
  can_undo: boolean;
  additions: ContractInfo[];
}
interface RoundInfo {
  number: number;
  of: number;
  chooser: number;
  contract: ContractInfo | null;
  trump: string | null;
  banned_suit: string | null;
  slam: boolean;
  lists: string[][];
  rules: string;
  contracts_left: string;
  others_left: string[];
}
interface HeldCard {
  card: string;
  name: string;
  points: number;
  value: string;
}
interface PlayedCard {
  seat: number;
  card: string;
  points: number;
  text: string;
}
interface TurnInfo {
  phase: Phase;
  step: number;
  seat: number | null;
  text: string;
  on_table: string;
  winning_text: string;
  trick?: PlayedCard[];
  winning?: number;
  legal?: string[];
  restriction?: string;
  choices?: ContractInfo[];
  ready?: number[];
  gap_held?: boolean;
  seconds?: number;
}
interface LastTrick {
  plays: PlayedCard[];
  winner: number;
  points: number;
}
interface Tally {
  tricks_played: number;
  tricks_in_round: number;
  last_trick: LastTrick | null;
  tricks_won: number[];
  taken: number[];
  totals: number[];
  places: number[];
  scores: string;
  last_trick_text: string;
  fallen: string[][];
  fallen_text: string;
}
interface SheetRow {
  number: number;
  chooser: number;
  contract: string;
  name: string;
  scores: number[];
  totals: number[];
  slam: number | null;
  text: string;
}
interface Sections {
  table: TableInfo;
  you: You;
  menu: MenuInfo | null;
  round: RoundInfo | null;
  hand: HeldCard[];
  turn: TurnInfo;
  tally: Tally | null;
}

/** The page's copy of its view of the table. */
interface View extends Sections {
  seq: number;
  sheet: SheetRow[];
}
interface Line {
  kind: string;
  text: string;
  seat?: number;
  card?: string;
  points?: number;
  row?: number;
  player?: string;
  private?: boolean;
  reaction?: string;
}
interface Update {
  type: "update";
  seq: number;
  lines: Line[];
  view: Partial<Sections> & { sheet?: { start: number; rows: SheetRow[] } };
  whole?: boolean;
}
interface Welcome {
  type: "welcome";
  player: string;
  name: string;
  lang: string;
  levels: { level: string; name: string }[];
  default_level: string;
  token?: string;
  share_url?: string;
  owner?: boolean;
  avatar?: string;
}
interface LobbyEntry {
  code: string;
  status: string;
  names: string[];
  seats: number;
  round: number;
  rounds: number;
  updated: number;
  text: string;
  game: string;
  progress: string;
  has_free_seat: boolean;
}

// biome-ignore lint/suspicious/noExplicitAny: a message's fields depend on its type
type Message = { type: string; [field: string]: any };

type Child = Node | string | number | false | null | undefined | Child[];

/** What the router shows. */
interface Page {
  element: HTMLElement;
  title: string;
  /** Puts the focus where it belongs: on arrival, and whenever it would otherwise be lost. */
  focus(): void;
  update?(view: View, update: Update): void;
  destroy?(): void;
  commands?: Command[];
  /** The key of the label that opens the keys dialog, where the table's own does not apply. */
  help?: string;
}

/** Something that a key does. It has a button in the keys dialog. */
interface Command {
  /** As `keyName` gives them: "C", "Shift+S", "Alt+M", "F3". */
  keys: string[];
  /** The key of its label. */
  label: string;
  run(key: string): void;
  when?(): boolean;
  /** Works outside the game area too. Never for a key that types a character. */
  anywhere?: boolean;
  /** Also has a button under the hand. */
  toolbar?: boolean;
}

/** A part of the table's screen. */
interface Part {
  element: HTMLElement;
  update(view: View, update?: Update): void;
  destroy?(): void;
}

interface Suggestion {
  card?: string | null;
  contract?: string | null;
  trump?: string | null;
}

/** The set-up or the game. */
interface Area {
  element: HTMLElement;
  commands: Command[];
  update(view: View, update: Update): void;
  focus(): void;
  destroy?(): void;
}
