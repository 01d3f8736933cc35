// The shapes that the page's modules share. The namespace `wire` is generated from the protocol's schema.

type Sections = Required<Omit<wire.View, "sheet">>;

/** The page's copy of its view of the table. */
interface View extends Sections {
  seq: number;
  sheet: wire.SheetRow[];
}

/** Which game is under review, and from which seat, as the address has it. "-" leaves one to the server. */
type Source = [code: string, game: string, seat: string];

// biome-ignore lint/suspicious/noExplicitAny: a message's fields depend on its type
type Message = { type: string; [field: string]: any };

type Child = Node | string | number | false | null | undefined | Child[];

/** What the router shows. */
interface Page {
  element: HTMLElement;
  title: string;
  /** Puts the focus where it belongs: on arrival, and whenever it would otherwise be lost. */
  focus(): void;
  update?(view: View, update: wire.Update): void;
  destroy?(): void;
  commands?: Command[];
  /** The key of the label that opens the keys dialog, where the table's own does not apply. */
  help?: string;
  /** A lost connection is no news here. */
  worksOffline?: boolean;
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
  update(view: View, update?: wire.Update): void;
  destroy?(): void;
}

/** The set-up or the game. */
interface Area {
  element: HTMLElement;
  commands: Command[];
  update(view: View, update: wire.Update): void;
  focus(): void;
  destroy?(): void;
}

/** A game that can be picked: a preset, or house rules as the text of their file. */
interface Offer {
  name: string;
  /** For each size of table that it allows. */
  minutes: Record<string, number>;
  preset?: string;
  about?: string;
  toml?: string;
  link?: string;
}
