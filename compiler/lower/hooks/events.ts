// Each event that has hooks becomes one rule, which the rule of the event calls. The evaluators know nothing of hooks.
import type { Block, Expression, Heading, Rule, Site } from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import { NOTHING } from "../../tree/types.js";
import { triggerName } from "../actions/helpers.js";
import * as build from "../base/build.js";
import type { Frame, NewFrame } from "../base/frame.js";
import { offerReactions } from "./reactions.js";

type Hooks = { [Kind in typed.Hook["kind"]]: typed.Hook & { kind: Kind } };
type Runner<Kind extends keyof Hooks> = (
  hooks: readonly Hooks[Kind][],
  given: readonly Expression[],
  site: Site,
  frame: Frame,
) => Block;

/**
 * How each kind of hook runs at one event, given the values of the event's rule. They run in this order.
 * Reactions stay last, because they leave the event's rule when nobody may react.
 */
const KINDS: { [Kind in keyof Hooks]: Runner<Kind> } = { reaction: offerReactions };

function eventRule(
  of: Heading,
  when: typed.HookEvent["when"],
  hooks: readonly typed.Hook[],
  frame: Frame,
): Rule {
  const given = of.parameters.map(({ name, type }) => build.read(frame.local(name, type)));
  const run = <Kind extends keyof Hooks>(kind: Kind): Block => {
    const alike = hooks.filter((hook): hook is Hooks[Kind] => hook.kind === kind);
    return alike.length > 0 ? KINDS[kind](alike, given, of.site, frame) : [];
  };
  const body = (Object.keys(KINDS) as (keyof Hooks)[]).flatMap(run);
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
