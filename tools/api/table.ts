// A game as a screen shows it: one player's view at a time, with what an action would do.
export type { Forecast, Ghost } from "./table/foresight.js";
export type { Fact, Piece } from "./table/pieces.js";
export { reopenTable, startTable, type Seated, type Setup } from "./table/open.js";
export { Table, type Draft, type Offered, type Scene, type Seat, type Seats } from "./table/table.js";
