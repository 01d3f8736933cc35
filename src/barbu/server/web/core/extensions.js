// What optional modules, such as the coach, add to the screens.

export const extensions = {
  /** `label` and `description` are keys of labels. @type {{label: string, description: string, icon?: string, href: string}[]} */
  homeEntries: [],
  /** @type {Command[]} */
  commands: [],
  /** On the round's result ("between") and on the ranking ("finished"). @type {{label: string, when(view: View): boolean, run(view: View): void}[]} */
  panelButtons: [],
};
