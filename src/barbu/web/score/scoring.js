// What a sheet comes to, from the server's plan. Tests hold each function equal to Python's `Scoresheet`.

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {Plan} plan */
export const seatsOf = (plan) => [...Array(plan.players).keys()];

/** @param {Plan} plan @param {string} id */
export const contractOf = (plan, id) =>
  /** @type {wire.ContractPlan} */ (plan.contracts.find((contract) => contract.id === id));

/** @param {Plan} plan */
export const isForEachPlayer = (plan) => plan.schedule === "rotating" || plan.schedule === "blocks";

/** @param {Sheet} sheet */
export const isOver = ({ plan, rows }) => rows.length === plan.choosers.length;

/** Of the next round. @param {Sheet} sheet */
export const chooserOf = ({ plan, first, rows }) => (first + (plan.choosers[rows.length] ?? 0)) % plan.players;

/** The sheet as it stood before a round. @param {Sheet} sheet @param {number} index @returns {Sheet} */
export const before = (sheet, index) => ({ ...sheet, rows: sheet.rows.slice(0, index) });

/** @param {Sheet} sheet */
export const totalsOf = ({ plan, rows }) => rows.at(-1)?.totals ?? seatsOf(plan).map(() => 0);

/** @param {Pick<Round, "doubles">} round @param {number} by @param {number} of */
export const hasDoubled = ({ doubles = [] }, by, of) => doubles.some(([one, other]) => one === by && other === of);

/** @param {Round} round @param {number} one @param {number} other */
export const stakeOf = (round, one, other) => +hasDoubled(round, one, other) + +hasDoubled(round, other, one);

/** @param {wire.ContractPlan} contract @param {Pick<Round, "shared" | "doubles">} round */
export const isUnplayed = ({ auction, shares }, { shared, doubles }) =>
  auction ? Boolean(shared) : shares.length > 0 && !doubles?.length;

/** @param {Content} content @param {Plan} plan @returns {Sheet} */
export function sheetOf({ names, first, rounds }, plan) {
  /** @type {Sheet} */
  const sheet = { plan, names, first, rows: [] };
  for (const round of rounds) sheet.rows.push(rowOf(sheet, round));
  return sheet;
}

/** As the sheet's next round. @param {Sheet} sheet @param {Round} round @returns {Row} */
export function rowOf(sheet, round) {
  const [contract, chooser] = [contractOf(sheet.plan, round.contract), chooserOf(sheet)];
  const score = scoreOf(contract, seatsOf(sheet.plan), chooser, round);
  const totals = totalsOf(sheet).map((total, seat) => total + score.scores[seat]);
  return { ...score, round, contract, chooser, totals };
}

/** @param {wire.ContractPlan} contract @param {number[]} seats @param {number} chooser @param {Round} round @returns {Score} */
function scoreOf(contract, seats, chooser, round) {
  const { auction, places, shares } = contract;
  if (isUnplayed(contract, round)) return { scores: seats.map((seat) => shares[+(seat !== chooser)]), isShared: true };
  if (auction) return auctionScore(contract, auction, chooser, round);
  const order = [...new Set([...(round.order ?? []), ...seats])];
  const played = places.length
    ? { scores: seats.map((seat) => places[order.indexOf(seat)]) }
    : trickScore(contract, seats, round);
  if (!round.doubles?.length) return played;
  const raw = played.scores;
  const gains = (/** @type {number} */ seat) =>
    seats.map((other) => stakeOf(round, seat, other) * (raw[seat] - raw[other]));
  return { ...played, raw, scores: seats.map((seat) => raw[seat] + sum(gains(seat))) };
}

/** @param {wire.ContractPlan} contract @param {number[]} seats @param {Round} round @returns {Score} */
function trickScore(contract, seats, { taken = {} }) {
  const points = seats.map((seat) => sum(contract.units.map((unit) => unit.points * taken[unit.key][seat])));
  const slam = contract.slam ? points.indexOf(sum(points)) : -1;
  return slam < 0 ? { scores: points } : { scores: points.map((each) => 0 - each), slam };
}

/** @param {wire.ContractPlan} contract @param {wire.AuctionPlan} auction @param {number} owner @param {Round} round @returns {Score} */
function auctionScore({ units: [tricks] }, auction, owner, { taken = {}, nulos = false, buyer, bid }) {
  const [start, each] = nulos ? [auction.nulos_start, auction.nulos_trick] : [0, tricks.points];
  const raw = taken[tricks.key].map((count) => start + each * count);
  const sale = auction.bids.find((offer) => offer.count === bid && offer.nulos === nulos);
  if (!sale) return { scores: raw };
  return { raw, scores: raw.map((points, seat) => points + sale.price * (+(seat === owner) - +(seat === buyer))) };
}

/** The best first; equal totals share a place. @param {Sheet} sheet */
export function rankingOf(sheet) {
  const totals = totalsOf(sheet);
  const ahead = (/** @type {number} */ own) =>
    totals.filter((other) => (sheet.plan.highest_wins ? other > own : other < own)).length;
  return totals.map((total, seat) => ({ place: ahead(total) + 1, seat, total })).sort((a, b) => a.place - b.place);
}

/** Under a fixed schedule, these are the rounds to come. @param {Sheet} sheet @param {number} seat */
export function contractsLeft({ plan, rows }, seat) {
  if (plan.order.length) return plan.order.slice(rows.length).map((id) => contractOf(plan, id));
  const own = rows.filter(({ chooser }) => chooser === seat || !isForEachPlayer(plan));
  return plan.contracts.filter((contract) => !own.some((row) => row.contract === contract));
}

/** To the next chooser. @param {Sheet} sheet @param {number} seat */
export function doublesOwed(sheet, seat) {
  const chooser = chooserOf(sheet);
  const made = sheet.rows.filter((row) => row.chooser === chooser && hasDoubled(row.round, seat, chooser));
  return seat === chooser ? 0 : Math.max(0, sheet.plan.doubles_owed - made.length);
}

/** @param {Sheet} sheet @param {number} seat */
export function mustDouble(sheet, seat) {
  const owed = doublesOwed(sheet, seat);
  return owed > 0 && owed >= contractsLeft(sheet, chooserOf(sheet)).filter(({ auction }) => !auction).length;
}

/** The rounds in which a contract was chosen again, each after that of its first time, from 1. @param {Sheet} sheet */
export function repeatsOf({ plan, rows }) {
  if (plan.order.length) return [];
  /** @param {Row} row */
  const firstLike = ({ contract, chooser }) =>
    rows.findIndex((row) => row.contract === contract && (row.chooser === chooser || !isForEachPlayer(plan)));
  return rows.map((row, index) => [firstLike(row) + 1, index + 1]).filter(([first, second]) => first !== second);
}
