// Where score sheets lie in this browser's storage. The first screen looks there without loading their code.

export const SHEET_PREFIX = "barbu.sheet.";

export function storedSheetIds() {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(SHEET_PREFIX) ? key.slice(SHEET_PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}
