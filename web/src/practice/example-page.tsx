import { ArrowRight } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { Board } from "../board/board";
import { openingFrames } from "../chess/ply";
import { filterQuery } from "../filters/query";
import { Banner } from "../solve/banner";
import { last, lineOf } from "../solve/lines";
import { Moves, Stepper } from "../solve/moves";
import { Reasons } from "../solve/reasons";
import { Viewer } from "../solve/viewer";
import { themeNamed, themes } from "../state/themes";
import { Loaded, useLoad } from "../ui/load";
import { Page, useTitle } from "../ui/page";
import { t } from "../words/words";
import { loadPath, StepLevel } from "./path";

function Practise({ theme }: { theme: string }) {
  const path = useLoad(loadPath).data;
  const place = path?.steps.findIndex((step) => step.theme === theme) ?? -1;
  const [step, following] = [path?.steps[place], path?.steps[place + 1]];
  const puzzles = themes.value.find(({ name }) => name === theme)?.puzzles ?? 0;
  return (
    <section class="card stack trainer-about" aria-label={t("page.practice.example.your_turn_heading")}>
      <h2>{t("page.practice.example.your_turn_heading")}</h2>
      {path && step && <StepLevel step={step} needed={path.solves_a_step} />}
      {puzzles > 0 ? (
        <a class="button primary" href={`/puzzle${filterQuery({ themes: [theme] })}`}>
          {t("page.practice.example.solve_puzzles_button")} <ArrowRight />
        </a>
      ) : (
        <p class="muted">{t("page.practice.example.no_puzzles_yet")}</p>
      )}
      {following && (
        <a href={`/practice/${following.theme}`}>
          {t("page.practice.next_step_button", { title: themeNamed(following.theme).title })}
        </a>
      )}
    </section>
  );
}

function Example({ theme, example }: { theme: string; example: Schema["WorkedExample"] }) {
  const { title, description } = themeNamed(theme);
  useTitle(title);
  const [{ opening, line, viewer }] = useState(() => {
    const frames = openingFrames(example.fen, example.setup);
    const solution = lineOf(example.line, frames);
    return { opening: frames, line: solution, viewer: new Viewer(solution.steps, frames.length - 1) };
  });
  useEffect(() => () => viewer.close(), [viewer]);
  const side = last(opening).position.turn;
  const shown = viewer.shown.value;
  const message = {
    title: t("page.practice.example.worked_example_title", { side }),
    detail: description,
  };
  return (
    <div class="trainer">
      <section class="card trainer-head" aria-label={t("page.play_on.mode_spoken")}>
        <div class="trainer-title">
          <h1>{title}</h1>
          <a class="button quiet" href="/practice">
            {t("page.practice.practice_title")}
          </a>
        </div>
      </section>
      <div class="trainer-board">
        <Board frame={shown} orientation={side} shapes={viewer.arrows.value} />
      </div>
      <section class="card panel trainer-side" aria-label={message.title}>
        <Banner message={message} color={side} ply={shown.ply} />
        <div class="panel-body stack">
          <Reasons
            viewer={viewer}
            reasons={example.reasons}
            before={opening}
            label={t("page.solve.panel.explanation_spoken")}
          />
          {!viewer.demonstration.value && (
            <Moves solver={viewer} line={line} label={t("page.practice.example.solution_spoken")} />
          )}
        </div>
        <div class="board-controls">
          <Stepper solver={viewer} />
        </div>
      </section>
      <Practise theme={theme} />
    </div>
  );
}

/** A step of the path: its worked example, and the way to its puzzles. */
export function ExamplePage({ id: theme }: { id: string }) {
  const example = useLoad(() => unwrap(api.GET("/api/v1/path/{theme}", { params: { path: { theme } } })));
  const loaded = <Loaded from={example}>{(found) => <Example theme={theme} example={found} />}</Loaded>;
  if (!example.error) return loaded;
  return (
    <Page title={t("page.practice.practice_title")} width="form">
      {loaded}
    </Page>
  );
}
