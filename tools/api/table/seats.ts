// Who plays each side. A save may say so under `seats`, which the game itself knows nothing of.
import { isObject } from "../../../runtime/core/index.js";
import type { Save } from "../../../runtime/play/index.js";
import type { Seating } from "../games/players.js";

export type Seat = "person" | "random" | "search";
/** By side. A side that is not listed is a person's. */
export type Seats = Readonly<Record<string, Seat>>;

const isBot = (seat: unknown): boolean => seat === "random" || seat === "search";

export function seatingOf(seats: Seats): Seating {
  const seated = (seat: Seat): string[] => Object.keys(seats).filter((side) => seats[side] === seat);
  return { random: seated("random"), search: seated("search"), others: false };
}

/** A sort of bot that this release does not know leaves its side to a person. */
export function seatsIn(save: Save): Seats {
  const { seats } = save as { seats?: unknown };
  return Object.fromEntries(
    Object.entries(isObject(seats) ? seats : {}).filter(([, seat]) => isBot(seat)),
  ) as Seats;
}
