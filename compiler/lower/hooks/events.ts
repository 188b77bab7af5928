// Each event that has hooks becomes one rule, which the rule of the event calls. The evaluators know nothing of hooks.
import type { Block, Expression, Heading, Rule, Site } from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import { NOTHING } from "../../tree/types.js";
import { triggerName } from "../actions/helpers.js";
import * as build from "../base/build.js";
import type { Frame, NewFrame } from "../base/frame.js";
import { offerReactions } from "./reactions.js";

type HooksOf<Kind extends typed.Hook["kind"]> = readonly (typed.Hook & { kind: Kind })[];

/** How each kind of hook runs at one event, given the values of the event's rule. They run in this order. */
const KINDS: {
  [Kind in typed.Hook["kind"]]: (
    hooks: HooksOf<Kind>,
    given: readonly Expression[],
    site: Site,
    frame: Frame,
  ) => Block;
} = {
  reaction: offerReactions,
};

function eventRule(
  of: Heading,
  when: typed.HookEvent["when"],
  hooks: readonly typed.Hook[],
  frame: Frame,
): Rule {
  const given = of.parameters.map(({ name, type }) => build.read(frame.local(name, type)));
  const body = Object.entries(KINDS).flatMap(([kind, run]) => {
    const alike = hooks.filter((hook) => hook.kind === kind);
    return alike.length > 0 ? run(alike, given, of.site, frame) : [];
  });
  return {
    kind: "routine",
    heading: { ...of, name: triggerName(of.name, when), role: "trigger", returns: NOTHING, citations: [] },
    body,
  };
}

export function eventRules(hooks: readonly typed.Hook[], rules: readonly Rule[], newFrame: NewFrame): Rule[] {
  return rules.flatMap(({ heading }) =>
    (["before", "after"] as const).flatMap((when) => {
      const own = hooks.filter(({ event }) => event.when === when && event.rule === heading.name);
      return own.length > 0 ? [eventRule(heading, when, own, newFrame())] : [];
    }),
  );
}
