import type { VNode } from "preact";
import type { Chart } from "../../../api/odds.js";
import { eventLines, showAction, showOption, type ActionAnswer } from "../../../api/play.js";
import type { Draft, Offered, Scene } from "../../../api/table.js";
import { withMainUnit, type Wording } from "../../../api/values.js";
import { say } from "../browser/sentences.js";
import { useAnswer } from "../browser/use-answer.js";
import { engines } from "../browser/workers.js";
import { ChartTable } from "../parts/chart.js";
import { Form, Select, TextField } from "../parts/controls.js";
import { PRESSED_OFTEN } from "../parts/double-press.js";
import { Options, promptOf, QuestionForm } from "../parts/question.js";
import { Lines } from "../parts/lines.js";
import { Reports } from "../parts/reports.js";
import { nudged, spotOf } from "./aiming.js";
import type { Session } from "./session.js";
import { BotTurn } from "./thinking.js";
import type { Orders } from "./use-orders.js";

interface OrdersProps {
  readonly session: Session;
  readonly scene: Scene;
  readonly orders: Orders;
  readonly words: Wording;
}

function AimField({ name, scene: { schema }, orders, words }: OrdersProps & { name: string }): VNode {
  const { wanted, aim, setAim, movers, stage } = orders;
  const kind = wanted?.open?.kind;
  const leader = movers[0]?.position ?? spotOf(aim, schema);
  const turn = (key: string): void => leader && setAim(nudged(key, false, aim, leader, schema) ?? aim);
  const options = wanted?.options.filter((option) => option !== null).map(String) ?? [];
  const isDragged = movers.length > 0 && (!stage || stage.carries !== undefined);
  const hint =
    kind === "position"
      ? isDragged
        ? "dragHint"
        : "aimHint"
      : kind === "length" && stage?.carries && "lengthHint";
  return (
    <>
      <div class="row aim" {...PRESSED_OFTEN}>
        <TextField name={name} value={aim} onChange={setAim} />
        {kind === "position" && (
          <button type="button" aria-label={say("turnLeft")} disabled={!leader} onClick={() => turn("<")}>
            ↺
          </button>
        )}
        {kind === "position" && (
          <button type="button" aria-label={say("turnRight")} disabled={!leader} onClick={() => turn(">")}>
            ↻
          </button>
        )}
      </div>
      {options.length > 0 && (
        <Select
          name={say("suggestions")}
          value={options.includes(aim) ? aim : ""}
          options={["", ...options]}
          label={(option) => (option === "" ? `${say("suggestions")}…` : showOption(option, words))}
          onPick={setAim}
        />
      )}
      {hint && aim === "" && <p class="hint">{say(hint)}</p>}
    </>
  );
}

const roughly = (share: number): string => `≈${Math.max(1, Math.round(share * 100))}%`;

function ForecastChart({ answer, scene }: { answer: ActionAnswer; scene: Scene }): VNode {
  const { value, isBusy } = useAnswer(
    (signal) => engines.game.ask("odds", [answer], signal),
    [JSON.stringify(answer), scene],
    200,
  );
  if (isBusy || !value) return <div aria-busy={isBusy} />;
  const chartOf = (subject: string): Chart => ({
    kind: "bars",
    title: subject,
    headers: [],
    bars: value.effects.flatMap((effect) =>
      effect.subject === subject
        ? [
            {
              label: effect.text,
              share: effect.share,
              notes: [value.trials === undefined ? effect.percent : roughly(effect.share)],
            },
          ]
        : [],
    ),
    footer: "",
  });
  return (
    <div class="forecast">
      <p class="hint">
        {value.isLater ? say("oddsLater", { rule: value.rule }) : say("oddsNow")}{" "}
        {value.trials !== undefined && say("estimate", { trials: value.trials })}
      </p>
      {[...new Set(value.effects.map(({ subject }) => subject))].map((subject) => (
        <ChartTable chart={chartOf(subject)} fullBar={1} />
      ))}
    </div>
  );
}

function Building({ stage, ...props }: OrdersProps & { stage: Draft }): VNode {
  const { session, scene, orders, words } = props;
  const { tried, isChecking } = orders;
  const { next } = stage;
  const isDeadEnd = tried?.next?.options.length === 0 && !tried.next.open;
  const isLegal = tried && !tried.refusal && !isDeadEnd && !isChecking;
  const goOn = (): void => void (isLegal && (tried.next ? orders.push(tried) : session.answer(tried.answer)));
  const back = (
    <button type="button" onClick={orders.back}>
      {say("back")}
    </button>
  );
  if (next && !next.open)
    return (
      <>
        <h3>{showAction(stage.answer, words)}</h3>
        <p class="hint">{words.name(next.parameter)}</p>
        <Options options={next.options} words={words} onPick={orders.pick} />
        <div>{back}</div>
      </>
    );
  return (
    <Form onSubmit={goOn}>
      <h3>{showAction(stage.answer, words)}</h3>
      {next && <AimField {...props} name={words.name(next.parameter)} />}
      <div class="row">
        <button class="primary" disabled={!isLegal}>
          {say(tried?.next ? "next" : "confirm")}
        </button>
        {back}
      </div>
      <div role="alert" aria-busy={isChecking}>
        <Reports reports={tried?.refusal ? [tried.refusal] : []} />
        {isDeadEnd && <p class="bad">{say("deadEnd")}</p>}
      </div>
      {isLegal && !tried.next && <ForecastChart answer={tried.answer} scene={scene} />}
    </Form>
  );
}

function Choosing({ offered, session, orders, words }: OrdersProps & { offered: Offered }): VNode {
  const { selected, actors, offers } = orders;
  const canAct = selected !== undefined && actors.includes(selected);
  return (
    <>
      <h3>{actors.length === 1 && canAct ? `${offered.player}: ${selected}` : offered.player}</h3>
      {actors.length > (canAct ? 1 : 0) && (
        <Select
          name={say("unit")}
          value={canAct ? selected : ""}
          options={["", ...actors]}
          label={(name) => name || `${say("chooseUnit")}…`}
          onPick={(name) => name && orders.tap(name)}
        />
      )}
      {selected !== undefined && !canAct && <p class="hint">{say("cannotAct", { unit: selected })}</p>}
      <div class="row options" aria-busy={!offers}>
        {offers?.map((offer) => (
          <button key={offer.answer.action} onClick={() => orders.push(offer)}>
            {words.name(offer.answer.action)}
          </button>
        ))}
      </div>
      {offered.mayPass && offers && (
        <div>
          <button onClick={() => session.answer("done")}>{say("done")}</button>
        </div>
      )}
    </>
  );
}

export function OrdersPanel(props: OrdersProps): VNode {
  const { session, scene, orders, words } = props;
  const { question, result, schema } = scene;
  if (scene.botOnTurn !== undefined) return <BotTurn session={session} player={scene.botOnTurn} />;
  if (!question)
    return (
      <div class="ending">
        <Lines lines={result ? eventLines([{ kind: "end", ...result }], words) : []} />
      </div>
    );
  if (question.kind === "action")
    return orders.stage ? (
      <Building {...props} stage={orders.stage} />
    ) : (
      <Choosing {...props} offered={question} />
    );
  if (question.kind === "choice" && question.open?.kind === "position")
    return (
      <Form onSubmit={() => session.answer(withMainUnit(orders.aim, { kind: "position" }, schema))}>
        <h3>{promptOf(question, words)}</h3>
        <AimField {...props} name={say("position")} />
        <div class="row">
          <button class="primary" disabled={orders.aim === ""}>
            {say("confirm")}
          </button>
          {question.options.includes(null) && (
            <button type="button" onClick={() => session.answer(null)}>
              {words.value(null)}
            </button>
          )}
        </div>
      </Form>
    );
  return (
    <QuestionForm
      key={scene.save.answers.length}
      question={question}
      words={words}
      schema={schema}
      onAnswer={(answer) => session.answer(answer)}
    />
  );
}
