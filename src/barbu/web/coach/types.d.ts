// The coach's replies (barbu/protocol), as far as the page reads them.

interface CoachOption extends Suggestion {
  name: string;
  points: number;
  behind: number;
}
interface Mistake {
  round: number;
  trick: number;
  played: CoachOption;
  better: CoachOption;
  cost: number;
  text: string;
}
interface Review {
  names: string[];
  seat: number;
  rounds: { number: number; name: string; score: number; text: string; slam: number | null }[];
  text: string;
}
interface ShownTrick {
  number: number;
  plays: { seat: number; card: string; points: number }[];
  winner: number;
  points: number;
  taken: number[];
  text: string;
  hands_text: string[];
  remark: string;
}
interface RoundReview {
  number: number;
  seat: number;
  chooser: number;
  name: string;
  text: string;
  hands: string[][];
  tricks: ShownTrick[];
  mistakes: Mistake[];
  lost: number;
  verdict: string;
}
interface FamilyLoss {
  name: string;
  rounds: number;
  mistakes: number;
  lost: number;
}
interface GameReview {
  lost: number;
  text: string;
  families: FamilyLoss[];
  costliest: Mistake[];
  lost_by_round: number[];
}
interface FinishedGame {
  code: string;
  game: number;
  finished: number;
  place: number;
  text: string;
}
interface MyGames {
  played: number;
  won: number;
  text: string;
  games: FinishedGame[];
  contracts: { name: string; players: number; rounds: number; average: number; par: number }[];
}

/** Which game is under review, and from which seat, as the address has it. "-" leaves one to the server. */
type Source = [code: string, game: string, seat: string];
