import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { Diagram } from "../board/diagram";
import { modes } from "../modes/registry";
import { clockTime, fromNow, resultNames } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card } from "../ui/page";
import { RatingChange } from "../ui/parts";
import { lookOf } from "../ui/result-look";
import { t } from "../words/words";

function Entry({ attempt }: { attempt: Schema["History"]["attempts"][number] }) {
  const { result, skipped, rating_change: change } = attempt;
  return (
    <li>
      <Diagram fen={attempt.fen} setup={attempt.setup} />
      <div>
        <p class="row spread">
          <a href={`/attempt/${attempt.attempt}`} class={skipped ? "muted" : lookOf(result).tone}>
            {skipped ? t("page.profile.history.skipped_link") : resultNames[result]}
          </a>
          {change !== undefined && <RatingChange points={change} />}
        </p>
        <p class="muted small">
          {modes[attempt.mode].name} · {clockTime(attempt.time_ms)} ·{" "}
          {t("page.profile.history.puzzle_rating", { rating: Math.round(attempt.puzzle_rating) })}
        </p>
        <p class="muted small">{fromNow(attempt.at)}</p>
      </div>
    </li>
  );
}

/** One page of attempts, followed by the next once that is asked for. */
function HistoryFrom({ before }: { before?: string }) {
  const [more, setMore] = useState(false);
  const page = useLoad(() =>
    unwrap(api.GET("/api/v1/me/attempts", { params: { query: { before, limit: 12 } } })),
  );
  return (
    <Loaded from={page}>
      {({ attempts, next }) => (
        <>
          <ul class="history">
            {attempts.map((attempt) => (
              <Entry key={attempt.attempt} attempt={attempt} />
            ))}
          </ul>
          {next && more && <HistoryFrom before={next} />}
          {next && !more && (
            <button type="button" class="button" onClick={() => setMore(true)}>
              {t("page.profile.history.show_earlier_attempts_button")}
            </button>
          )}
        </>
      )}
    </Loaded>
  );
}

export function History() {
  return (
    <Card title={t("page.profile.history.history_title")}>
      <HistoryFrom />
    </Card>
  );
}
