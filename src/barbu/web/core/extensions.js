// What optional modules, such as the coach, add to the screens.

export const extensions = {
  /** `label` and `description` are keys of labels. @type {{label: string, description: string, icon?: string, href: string}[]} */
  homeEntries: [],
  /** @type {Command[]} */
  commands: [],
  /** On the round's result ("between") and on the ranking ("finished"). @type {{label: string, primary?: boolean, when(view: View): boolean, run(view: View): void}[]} */
  panelButtons: [],
  /** Shown between the cloth and the hand. `suggest` selects a move without making it.
   * @type {((game: {suggest(move: Suggestion): void}) => Part)[]} */
  gameParts: [],
};
