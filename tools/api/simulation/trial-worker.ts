import { decodeCall } from "../../../runtime/codec/index.js";
import type { Schema } from "../../../runtime/core/index.js";
import { Policy } from "../../../runtime/odds/index.js";
import { loadExported, type Batch, type Compiled, type Counts } from "./batch.js";
import { runTrials } from "./trial-loop.js";

export default async function runBatch({ experiment, ...batch }: Batch): Promise<Counts> {
  const schema = {
    ...((await import(experiment.schemaUrl)) as { schema: Schema }).schema,
    ...experiment.schema,
  };
  const [rule, ...watchers] = (await Promise.all(
    [experiment.rule, ...experiment.watchers].map(loadExported),
  )) as [Compiled, ...Compiled[]];
  const call = decodeCall(experiment.given, experiment.parameters, schema);
  return runTrials({ ...experiment, ...call, schema, rule, watchers, policy: new Policy(experiment) }, batch);
}
