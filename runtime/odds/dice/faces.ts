import { Key, KeyTable } from "../exact/keys.js";

/** The score of a die that is set aside. It sorts below all others. */
export const DROPPED = -Infinity;

/** The scores that a die may have, highest first, as a chain so that all but the highest is at hand. */
export interface Faces {
  readonly id: number;
  readonly score: number;
  readonly weight: number;
  readonly rest: Faces | undefined;
  /** Of the whole chain. */
  readonly total: number;
  readonly lowest: number;
}

export type Face = Pick<Faces, "score" | "weight">;

export function listed(faces: Faces): Faces[] {
  const all: Faces[] = [];
  for (let face: Faces | undefined = faces; face; face = face.rest) all.push(face);
  return all;
}

/** Makes each chain once, so that like dice are seen to be alike. */
export class FaceChains {
  private readonly key = new Key();
  private readonly known = new KeyTable<Faces>();

  linked(score: number, weight: number, rest: Faces | undefined): Faces {
    const { key, known } = this;
    key.length = 0;
    key.add(score);
    key.add(weight);
    key.add(rest?.id ?? -1);
    return (
      known.get(key) ??
      known.add(key, {
        id: known.size,
        score,
        weight,
        rest,
        total: weight + (rest?.total ?? 0),
        lowest: rest?.lowest ?? score,
      })
    );
  }

  /** A face of one chain, at the head of another. */
  before(face: Faces, rest: Faces | undefined): Faces {
    return face.rest === rest ? face : this.linked(face.score, face.weight, rest);
  }

  /** From faces in any order. Those of one score become one. */
  of(faces: readonly Face[]): Faces | undefined {
    let chain: Faces | undefined;
    for (const { score, weight } of faces.toSorted((a, b) =>
      a.score < b.score ? -1 : Number(a.score > b.score),
    ))
      chain =
        chain?.score === score
          ? this.linked(score, weight + chain.weight, chain.rest)
          : this.linked(score, weight, chain);
    return chain;
  }
}
