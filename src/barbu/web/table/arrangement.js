// Where the other seats and the cards of the trick lie on a cloth of a given size, in pixels.
// The seats are placed first and the cards are sized to the room that is left, so a card never covers a seat.

/**
 * @typedef {object} Arrangement
 * @property {"ring" | "stacked" | "flat"} shape of the seats: large, with the picture above the name, or beside it
 * @property {number[]} plate the width and height of a seat
 * @property {number[][]} seats the centre of each seat, clockwise from the one after the viewer's
 * @property {number} card a card's width
 * @property {number[][]} cards the centre of each card, clockwise from the viewer's
 */

/** A card's height, in widths. */
const TALL = 1.4;
/** What a card's tilt and glow add to its height and width, in widths. */
const SLACK = 0.14;
/** A card of a Domino with the gap beside it, in widths. */
const GAPPED = 1.05;

/**
 * For each size of table: the seats of a ring, from 0 to 1 across and down, and the cards before them, in card widths
 * from the middle. The viewer's own card comes first.
 * @type {Record<number, Record<"x" | "y" | "cardX" | "cardY", number[]>>}
 */
const RING = {
  3: { x: [0.02, 0.98], y: [0.25, 0.25], cardX: [0, -1.15, 1.15], cardY: [0.5, -0.4, -0.4] },
  4: { x: [0, 0.5, 1], y: [0.55, 0, 0.55], cardX: [0, -1.18, 0, 1.18], cardY: [0.76, 0, -0.76, 0] },
  5: {
    x: [0, 0.26, 0.74, 1],
    y: [0.65, 0, 0, 0.65],
    cardX: [0, -1.7, -0.58, 0.58, 1.7],
    cardY: [0.78, 0.2, -0.78, -0.78, 0.2],
  },
  6: {
    x: [0, 0.01, 0.5, 0.99, 1],
    y: [0.82, 0.27, 0, 0.27, 0.82],
    cardX: [0, -1.2, -1.2, 0, 1.2, 1.2],
    cardY: [0.84, 0.76, -0.76, -0.84, -0.76, 0.76],
  },
  7: {
    x: [0, 0, 0.3, 0.7, 1, 1],
    y: [0.85, 0.35, 0, 0, 0.35, 0.85],
    cardX: [0, -1.16, -1.74, -0.58, 0.58, 1.74, 1.16],
    cardY: [0.84, 0.76, -0.72, -0.84, -0.84, -0.72, 0.76],
  },
};

/** The others sit round the cloth. @param {number} width @param {number} height @param {number} count @returns {Arrangement} */
function ring(width, height, count) {
  const plate = [Math.min(176, width / 4.4), 56];
  const { x, y, cardX, cardY } = RING[count];
  const [across, down] = [Math.max(...cardX), cardY[0]];
  // The backs of a seat's cards hang under it.
  const top = y.includes(0) ? plate[1] + 34 : 40;
  const card = Math.min(
    124,
    (width * 0.96 - 2 * plate[0]) / (2 * across + 1 + SLACK),
    (height - top) / (2 * down + TALL + SLACK),
  );
  return {
    shape: "ring",
    plate,
    seats: x.map((_, index) => [
      plate[0] / 2 + x[index] * (width - plate[0]),
      plate[1] / 2 + y[index] * (height - plate[1]),
    ]),
    card,
    cards: cardX.map((_, index) => [width / 2 + cardX[index] * card, (top + height) / 2 + cardY[index] * card]),
  };
}

/** The others sit in an arch along the far edge, each above their card. @param {number} width @param {number} height @param {number} count @returns {Arrangement} */
function arch(width, height, count) {
  const others = count - 1;
  const column = (width - 4) / others;
  const flat = column >= 130 || (column >= 110 && height < 240);
  const plate = flat ? [Math.min(column - 6, 150), 42] : [Math.min(column - 2, 92), height < 200 ? 54 : 66];
  const top = 8 + plate[1] + 4;
  const room = height - top;
  const middle = (others - 1) / 2;
  const offsets = Array.from({ length: others }, (_, index) => index - middle);
  /** From 0 at the top of the arch to 1 at its ends. @param {number} offset */
  const sag = (offset) => (others > 2 ? (offset ** 2 - (middle % 1) ** 2) / (middle ** 2 - (middle % 1) ** 2) : 0);
  // Where height is short, the viewer's card lies beside the others or over their feet, leaving every index clear.
  const leastDrop = others === 2 ? 0.3 : 0.9;
  const card = Math.max(16, Math.min(100, column / 1.1, width / 3.7, room / (TALL + SLACK + leastDrop)));
  const drop = Math.min(room - card * (TALL + SLACK), card * (1.4 + others / 16));
  const spare = room - drop - card * (TALL + SLACK);
  const step = Math.min(column, card * 1.14);
  const parted = others === 2 && drop < card * 1.2 ? step / 2 : 0;
  const first = top + spare * 0.45 + (card * (TALL + SLACK)) / 2;
  const dip = Math.min(drop * 0.4, spare * 0.45 + drop * 0.2);
  return {
    shape: flat ? "flat" : "stacked",
    plate,
    seats: offsets.map((offset) => [
      width / 2 + offset * column,
      8 + plate[1] / 2 + sag(offset) * Math.min(dip, spare * 0.45),
    ]),
    card,
    cards: [
      [width / 2, first + drop],
      ...offsets.map((offset) => [width / 2 + offset * step + Math.sign(offset) * parted, first + sag(offset) * dip]),
    ],
  };
}

/** For a low cloth: the viewer's card, then each other seat with its card beside it. @param {number} width @param {number} height @param {number} count @returns {Arrangement} */
function row(width, height, count) {
  const others = count - 1;
  const plate = [Math.min(84, Math.max(52, width / count / 2)), Math.min(66, height - 16)];
  const slot = Math.min((width - 8 - others * plate[0]) / count, ((height - 8) / (TALL + SLACK)) * (1 + SLACK));
  const gap = (width - 8 - count * slot - others * plate[0]) / count;
  const y = height / 2 + 3;
  const cards = Array.from({ length: count }, (_, away) => [4 + (gap + slot) / 2 + away * (gap + plate[0] + slot), y]);
  const seats = cards.slice(1).map(([x]) => [x - (slot + plate[0]) / 2, y]);
  return { shape: "stacked", plate, seats, card: slot / (1 + SLACK), cards };
}

/** @param {number} width @param {number} height @param {number} count of seats */
export function arrange(width, height, count) {
  if (width >= 640 && height >= 300) return ring(width, height, count);
  const [arched, inRow] = [arch(width, height, count), row(width, height, count)];
  // The arch looks more like a real table, so it is kept unless another layout allows much larger cards.
  return height < 200 && inRow.card > arched.card * 1.2 ? inRow : arched;
}

/** @typedef {{card: number, columns: number, centre: number[]}} DominoArrangement the width of a card, and how many rows lie side by side */

/**
 * The seats keep to the edge, and the four rows get all the room that is left.
 * @param {number} width @param {number} height @param {number} count of seats @param {number} ranks in a row
 * @returns {[Arrangement, DominoArrangement]}
 */
export function arrangeDomino(width, height, count, ranks) {
  const isRing = width >= 900 && height >= 340;
  const seated = isRing ? ring(width, height, count) : arch(width, height, count);
  const [plateWidth, plateHeight] = seated.plate;
  const seats = isRing ? seated.seats : seated.seats.map(([x]) => [x, 8 + plateHeight / 2]);
  const top = isRing ? (RING[count].y.includes(0) ? plateHeight + 34 : 36) : plateHeight + 12;
  const [across, down] = [width - (isRing ? 2 * plateWidth + 16 : 10), height - top - 4];
  const fit = (/** @type {number} */ columns) =>
    Math.min(84, across / (columns * (ranks * GAPPED + 0.3)), (down * columns) / (4 * (TALL + 0.1)));
  const columns = fit(2) > fit(1) * 1.1 ? 2 : 1;
  return [
    { ...seated, seats },
    { card: Math.max(10, fit(columns)), columns, centre: [width / 2, top + down / 2] },
  ];
}

/** How many seats clockwise from the viewer, who sits at the bottom. @param {View} view @param {number} seat */
export function distance({ table, you }, seat) {
  return (seat - (you.seat ?? 0) + table.seats.length) % table.seats.length;
}

/** @param {HTMLElement} element @param {number[]} centre */
export function placeAt(element, [x, y]) {
  element.style.setProperty("--x", `${x.toFixed(1)}px`);
  element.style.setProperty("--y", `${y.toFixed(1)}px`);
}
