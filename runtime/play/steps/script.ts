import type { Site } from "../../core/data/places.js";
import type { Flow } from "../../referee/game-rules.js";

type FlowOf<Kind> = Flow<object> & { kind: Kind };

/** The sequence laid out flat, so that a game's place in it is one number. */
export type Instruction = { readonly phase: string | undefined } & (
  | FlowOf<"do" | "offer" | "turn">
  | (Omit<FlowOf<"phase">, "body" | "kind"> & { readonly kind: "phase" })
  | { readonly kind: "unless"; readonly test: FlowOf<"if">["test"]; target: number }
  | { readonly kind: "jump"; target: number; readonly site?: Site }
);

const LAID_OUT = new WeakMap<object, Instruction[]>();

export function layOut(sequence: readonly Flow<object>[]): readonly Instruction[] {
  const script = LAID_OUT.get(sequence) ?? [];
  if (script.length > 0) return script;
  LAID_OUT.set(sequence, script);
  const add = <Added extends Instruction>(instruction: Added): Added => (
    script.push(instruction),
    instruction
  );
  const lay = (
    flows: readonly Flow<object>[],
    phase: string | undefined,
    exits: { target: number }[],
  ): void => {
    for (const flow of flows) {
      if (flow.kind === "if") {
        const skip = add({ kind: "unless", test: flow.test, target: 0, phase });
        lay(flow.then, phase, exits);
        const leave = add({ kind: "jump", target: 0, phase });
        skip.target = script.length;
        lay(flow.otherwise, phase, exits);
        leave.target = script.length;
      } else if (flow.kind === "while") {
        const start = script.length;
        const leaving = [add({ kind: "unless", test: flow.test, target: 0, phase })];
        lay(flow.body, phase, leaving);
        add({ kind: "jump", target: start, site: flow.site, phase });
        for (const exit of leaving) exit.target = script.length;
      } else if (flow.kind === "phase") {
        add({ kind: "phase", name: flow.name, side: flow.side, phase: flow.name });
        lay(flow.body, flow.name, exits);
      } else if (flow.kind === "stop") exits.push(add({ kind: "jump", target: 0, phase }));
      else add({ ...flow, phase });
    }
  };
  lay(sequence, undefined, []);
  return script;
}
