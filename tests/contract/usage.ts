// Compiled against openapi-typescript's output. A line after @ts-expect-error must fail to compile.
import type { components, operations } from "./vegas";

type Schemas = components["schemas"];
type Refusal = operations["send_moves"]["responses"][422]["content"]["application/problem+json"];

export const smallest: Schemas["PracticeBody"] = {};
export const terms: Schemas["TournamentBody"] = {
  name: "Friday",
  closes_at: "2030-01-31T21:00:00Z",
  rules: { preset: "vegas3", passes: null },
  deals: [{ seed: "friday night" }, { pysol: "1" }],
};
export const stock = (game: Schemas["Game"]): (string | null)[] => game.board.stock;
export const resumeAt = (refusal: Refusal): number => refusal.game?.move_count ?? refusal.move_index;

// @ts-expect-error
export const misspelt: Schemas["PracticeBody"] = { rules: "vgas" };
// @ts-expect-error
export const drawTwo: Schemas["PracticeBody"] = { rules: { draw: 2 } };
// @ts-expect-error
export const nowhere: Schemas["MovesBody"] = { moves: "D" };
// @ts-expect-error
export const unseen = (game: Schemas["Game"]): string[] => game.board.stock;
